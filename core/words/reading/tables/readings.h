#pragma once

#include "core/words/reading/tables/measure.h"

#include <memory>

namespace guesswork::words {

/// One whole way to read a table, and how well it fits.
struct Reading {
    const Cut* cut;
    std::shared_ptr<const Sample> sample; ///< Of the cut's rows.
    std::shared_ptr<const Header> header;
    bool isHeaderLikely;                    ///< False if the first row fits a little better the other way.
    Columns columns;                        ///< The word's may be everyCell.
    std::shared_ptr<const Sample> measured; ///< If every cell is a word, it has a row for each.
    std::shared_ptr<const Measure> measure;
    double cost;

    [[nodiscard]] bool hasHeader() const { return header->row.line > 0; }
    [[nodiscard]] Choices choices() const {
        return {cut->depth, cut->separator, hasHeader(), columns.word, columns.clue};
    }
};

/// The readings that are worth comparing, of those that `chosen` allows. A choice that the table cannot
/// follow is ignored.
std::vector<Reading> readingsOf(const Table& table, const Choices& chosen, bool isAlone);

/// The cheapest reading that agrees with `wanted`. Null if there is none.
const Reading* bestOf(std::span<const Reading> readings, const Choices& wanted);

} // namespace guesswork::words

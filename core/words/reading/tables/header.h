#pragma once

#include "core/words/reading/tables/headers.h"
#include "core/words/reading/tables/sample.h"

namespace guesswork::words {

/// The names of a table's columns. It has no cells if the table has no header.
struct Header {
    Row row; ///< The rows above its line are titles.
    std::vector<Role> roles = {};
    bool namesWordsExactly = false;

    [[nodiscard]] Role roleOf(int column) const {
        return column >= 1 && column <= std::ssize(roles) ? roles[column - 1] : Role::Unnamed;
    }
    [[nodiscard]] bool has(Role role) const { return std::ranges::count(roles, role) > 0; }
    [[nodiscard]] bool namesAnything() const {
        return std::ranges::any_of(roles, [](Role role) { return role != Role::Unnamed; });
    }
};

/// A column that is called the words, but only repeats a few, has another role.
Header headerOf(const Row& row, const Sample& sample);

/// Whether it names both the words and their clues, so that it cannot be an entry.
bool isSureHeader(const Row& row);

/// The row that is most like a header, and what it costs as one and as an entry.
struct HeaderFit {
    const Row* row;
    double asHeader;
    double asEntry;
};

/// None if the sample has no row but headings.
std::optional<HeaderFit> fitHeader(const Sample& sample, int declaredLine);

} // namespace guesswork::words

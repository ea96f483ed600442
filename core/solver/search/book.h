#pragma once

#include "core/solver/search/optimal.h"
#include "core/solver/search/position.h"

#include <string>

namespace guesswork::solver::search {

/// The work that advice may spend on proving a guess optimal. Harder positions are in the opening books.
inline constexpr Work adviceBudget = 10'000'000;

/// An opening book: precomputed best play for positions that are too slow to search interactively.
class Book {
public:
    struct Entry {
        int secrets; ///< How many codes fit the rows.
        BestPlay best;
        memo::Code example; ///< One of those codes; the rows' marks are recomputed from it.
        std::vector<memo::Code> played;
    };

    explicit Book(const memo::Rules& rules) : rules_(rules) {}
    /// Parses the output of text(). Throws if it is malformed.
    Book(const memo::Rules& rules, std::string_view text);

    /// The built-in book for these rules, ignoring `board` and `rows`. Empty for most rules.
    static const Book& builtIn(const memo::Rules& rules);

    /// Looks up `secrets`, matching up to a permutation of places and symbols.
    [[nodiscard]] std::optional<BestPlay> find(Codes secrets) const;
    void add(const Position& position, const BestPlay& best);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] Position positionOf(const Entry& entry) const;
    [[nodiscard]] std::string text() const;

private:
    memo::Rules rules_;
    std::vector<Entry> entries_;
};

/// Builds the opening book: the positions too hard for advice, among those reachable by any `freeRows`
/// guesses followed by best play. The result is the same on every machine.
Book searchForBook(const memo::Rules& rules, int freeRows = 2);

} // namespace guesswork::solver::search

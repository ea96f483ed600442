#pragma once

#include "core/solver/search/optimal.h"
#include "core/solver/search/position.h"

#include <string>

namespace guesswork::solver::search {

/// The work that advice may spend on proving a guess the best. The books cover what would take more.
inline constexpr Work adviceBudget = 10'000'000;

/// The best play in positions that take too long to search while someone waits.
class Book {
public:
    struct Entry {
        int secrets; ///< How many codes fit the rows.
        BestPlay best;
        memo::Code example; ///< One of those codes, which gives each row its marks.
        std::vector<memo::Code> played;
    };

    explicit Book(const memo::Rules& rules) : rules_(rules) {}
    /// Reads what text() wrote, and throws if it cannot.
    Book(const memo::Rules& rules, std::string_view text);

    /// The one built in for these rules, whatever their board and rows; empty for most rules.
    static const Book& builtIn(const memo::Rules& rules);

    /// Finds `secrets` under any order of the places and any names of the symbols.
    [[nodiscard]] std::optional<BestPlay> find(Codes secrets) const;
    void add(const Position& position, const BestPlay& best);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] Position positionOf(const Entry& entry) const;
    [[nodiscard]] std::string text() const;

private:
    memo::Rules rules_;
    std::vector<Entry> entries_;
};

} // namespace guesswork::solver::search

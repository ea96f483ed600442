#pragma once

#include "core/proof/step.h"

namespace guesswork::proof {

/// Exactly `count` of the `facts` are true. All the techniques that need no supposition are counts of this
/// kind.
struct Count {
    Argument argument;
    std::vector<int> rows;
    std::vector<Fact> facts;
    int count;
};

/// Finds the steps that need no supposition.
class Counting {
public:
    /// `rows` must outlive it.
    Counting(const memo::Rules& rules, std::span<const memo::Row> rows);

    /// The step that shows the notes to be impossible, or else the easiest that adds to them. If `onlyRows`
    /// is given, the step cites no others.
    [[nodiscard]] std::optional<Step> next(const Notes& notes,
                                           const std::vector<int>* onlyRows = nullptr) const;

private:
    void countRows();
    void countOtherSymbols(const std::vector<int>& rows);
    void compare(int row, int other);
    [[nodiscard]] std::optional<Step> stepFrom(const Count& count, const Notes& notes) const;
    /// Those of `facts` that one short clause can say.
    [[nodiscard]] std::vector<Fact> oneClause(std::vector<Fact> facts, const std::vector<int>& rows) const;

    memo::Rules rules_;
    std::span<const memo::Row> rows_;
    std::vector<Step> readings_;
    std::vector<Count> counts_; ///< The easiest first.
};

} // namespace guesswork::proof

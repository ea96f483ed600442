#pragma once

#include "core/memo/view.h"

#include <optional>
#include <span>
#include <vector>

namespace guesswork::memo {

/// A game whose secret is only in a person's head: they mark each guess themselves, and may slip.
class MarkedRound {
public:
    explicit MarkedRound(const Rules& rules) : rules_(rules), entered_(rules.pegs) {}

    /// The mark for the next peg or, where marks are only counted, one more of its kind.
    void addMark(Mark mark);
    void takeBackMark();
    /// The marks entered so far; the pegs after them have none.
    [[nodiscard]] Marks enteredMarks() const;
    [[nodiscard]] std::span<const Mark> marksAsEntered() const {
        return {entered_.begin(), entered_.begin() + count_};
    }
    [[nodiscard]] int marksEntered() const { return count_; }

    /// Adds a row of `guess` and the entered marks.
    void confirm(const Code& guess);

    /// Opens an earlier row to be marked afresh.
    void reopen(int row);
    [[nodiscard]] std::optional<int> reopenedRow() const { return reopened_; }
    /// Gives the reopened row the entered marks. Later rows stand, unless this one turns out to be the
    /// secret.
    void confirmCorrection();

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    /// The game cannot end while its marks might clash, since one of them is then wrong.
    [[nodiscard]] View view(bool marksAgree) const;

private:
    void clearMarks();

    Rules rules_;
    std::vector<Row> rows_;
    Marks entered_;
    int count_ = 0;
    std::optional<int> reopened_;
};

} // namespace guesswork::memo

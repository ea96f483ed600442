#pragma once

#include "core/memo/view.h"

#include <optional>
#include <vector>

namespace guesswork::memo {

/// One game of Memo, in colours or digits: a secret, and the rows guessed so far.
class Round {
public:
    /// Throws std::invalid_argument unless `secret` is valid under `rules`.
    Round(const Rules& rules, const Code& secret);

    /// Scores the next row. An invalid guess, or one after the end, has no marks and costs no row.
    std::optional<Marks> guess(const Code& code);

    /// Brings back the secret of a lost digit grid. It does nothing while the game is on.
    void reveal();

    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool hasMoves() const { return !rows_.empty(); }
    [[nodiscard]] View view() const;

private:
    Rules rules_;
    Code secret_;
    std::vector<Row> rows_;
    bool revealed_ = false;
};

} // namespace guesswork::memo

#pragma once

#include "core/play/command.h"

namespace guesswork {

/// A player's notes on a Memo round or a puzzle, and the hint that they are looking at.
/// Notes are only notes: they may be wrong, and a symbol that is crossed out can still be played.
struct Notebook {
    std::vector<proof::Fact> facts;         ///< Where two disagree, the later one shows.
    command::ShowHint hint{HintStep::None}; ///< It is not saved.

    /// Ignores the moves that are not about notes or hints.
    void play(const command::Move& move, const memo::Rules& rules);

private:
    void erase(const proof::Fact& statement);
    void write(const proof::Fact& fact);
    void cycle(const proof::Fact& statement, const memo::Rules& rules);
};

} // namespace guesswork

#pragma once

#include "core/play/board_view.h"

#include <optional>
#include <vector>

namespace guesswork {

/// A player's notes on a Memo round or a puzzle, and the hint that they are looking at.
/// Notes are only notes: they may be wrong, and a symbol that is crossed out can still be played.
class Notebook {
public:
    std::vector<proof::Fact> facts;         ///< The player's own. Where two disagree, the later one shows.
    std::vector<proof::Fact> given;         ///< What a puzzle opens with. It cannot be changed.
    command::ShowHint hint{HintStep::None}; ///< It is not saved.

    [[nodiscard]] proof::Notes notes(const memo::Rules& rules) const;
    /// Ignores the moves that are not about notes or hints.
    void play(const command::Move& move, const memo::Rules& rules);
    /// Puts the hint away, and forgets all that is not saved.
    void resume();

    /// Whether the hint on show needs the notes to be looked at.
    [[nodiscard]] bool needsReasoning() const;
    /// Asks for the next hint, and for a check of the notes.
    void addTo(proof::Query& query) const;
    void addTo(MemoBoardView& view) const;

private:
    void erase(const proof::Fact& statement);
    void write(const proof::Fact& fact);
    void write(const std::vector<proof::Fact>& several);
    void cycle(const proof::Fact& statement, const memo::Rules& rules);
    void edit(const command::Move& move, const memo::Rules& rules);
    void undo();
    /// What a change of the facts means for undo and for the hint.
    void noteChange(const command::Move& move, const std::vector<proof::Fact>& before);

    // These are not saved.
    std::vector<std::vector<proof::Fact>> earlier_; ///< The facts before each change, the latest last.
    std::optional<proof::Reply> reply_;
};

} // namespace guesswork

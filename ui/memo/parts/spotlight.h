#pragma once

#include "core/play/board_view.h"

#include <map>
#include <optional>
#include <vector>

namespace guesswork::ui {

/// The marks that a row would get from a secret that is only supposed.
struct GhostMarks {
    std::vector<std::optional<memo::Mark>> marks; ///< One without a value may be black or white.
    bool agree = false;                           ///< With those that the row has.

    bool operator==(const GhostMarks&) const = default;
};

/// What the board and the notes show of a hint, a proof or a wrong answer, so that the words can be few.
struct Spotlight {
    static Spotlight of(const MemoBoardView& board);

    std::vector<int> rows;            ///< Two are joined.
    bool ringsMarks = false;          ///< Those of these rows.
    proof::Step ringed;               ///< The pegs that it speaks of are ringed.
    std::vector<proof::Fact> boxes;   ///< Ringed in the notes.
    std::vector<proof::Fact> praised; ///< They have just been found.
    std::vector<proof::Fact> doubted;
    std::optional<proof::Pointing> miss;     ///< What was clicked for a wrong answer.
    std::optional<proof::Notes> pretended;   ///< The notes inside a supposition.
    std::optional<memo::Draft::Holes> ghost; ///< It stands in the place of the secret.
    std::map<int, GhostMarks> ghostMarks;    ///< By row.

    [[nodiscard]] bool cites(int row) const;

private:
    void showStep(const proof::Step& step, bool withAnswer);
    void showScene(const proof::Scene& scene, const MemoBoardView& board);
    void showMiss(const proof::Reply& reply, const MemoBoardView& board);
    void compare(const memo::Code& code, int row, const MemoBoardView& board);
};

} // namespace guesswork::ui

#include "ui/memo/coach/hint_move.h"

namespace guesswork::ui {

std::optional<HintMove> HintMove::of(const MemoBoardView& board) {
    using namespace command;
    const ShowHint hint = board.coaching.hint;
    const auto solution = board.notes.solution();
    auto useNotes =
        solution ? std::optional(HintMove{tr("Use my notes"), UseGuess{*solution}}) : std::nullopt;
    if (board.isPraising()) {
        return useNotes.value_or(HintMove{tr("Next hint"), ShowHint{HintStep::Question}});
    }
    if (hint.step == HintStep::None || !board.reasoning) {
        return std::nullopt;
    }
    if (hint.step == HintStep::Guess) {
        return HintMove{tr("Use this guess"), UseGuess{board.reasoning->best->guess}};
    }
    if (const std::vector<proof::Fact> doubted = board.doubtedNotes(); !doubted.empty()) {
        return HintMove{tr("Rub it out"), EraseNotes{doubted}};
    }
    if (hint.step == HintStep::Notes) {
        return HintMove{tr("Go on"), ShowHint{HintStep::None}};
    }
    if (!board.shownScene()) {
        return useNotes;
    }
    if (!board.awaitsAnswer()) {
        return HintMove{tr("Go on"), afterPress(board)};
    }
    return hint.step == HintStep::Question
               ? HintMove{tr("Show me"), afterPress(board), false}
               : HintMove{tr("Write it down"), WriteNotes{board.reasoning->hint->facts}};
}

command::ShowHint HintMove::afterPress(const MemoBoardView& board) {
    const command::ShowHint hint = board.coaching.hint;
    if (hint.step == HintStep::None || board.isPraising()) {
        return {HintStep::Question};
    }
    if (!hint.isAboutAStep()) {
        return {HintStep::None};
    }
    if (hint.step == HintStep::Question && (!board.reasoning || board.awaitsAnswer())) {
        return {HintStep::Answer};
    }
    if (hint.step == HintStep::Question && board.shownScene()) {
        return {HintStep::Question, hint.scene + 1};
    }
    return {board.puzzle ? HintStep::None : HintStep::Guess};
}

} // namespace guesswork::ui

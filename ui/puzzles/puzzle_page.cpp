#include "ui/puzzles/puzzle_page.h"

#include "core/play/homework.h"
#include "ui/memo/memo_board.h"
#include "ui/memo/parts/hint_text.h"
#include "ui/memo/parts/marks_example.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/puzzles/puzzle_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/dialog.h"

#include <QKeyEvent>

namespace guesswork::ui {

PuzzlePage::PuzzlePage(QWidget* parent) : GamePage(BoardId::Puzzles, parent), board_(new MemoBoard(this)) {
    connect(&hintButton(), &Button::clicked, board_, &MemoBoard::pressHint);
}

void PuzzlePage::showView(PageView view) {
    view_ = std::move(std::get<MemoBoardView>(view));
    refresh();
}

Message PuzzlePage::refreshBoard() {
    const auto& homework = frame().homework;
    setAccessibleName(boardName());
    if (!homework) {
        showTitle(PuzzleText::title(view_.puzzle->choice, view_.puzzle->level));
    } else if (!view_.isOver()) {
        const int left = homework->answersLeft;
        showTitle(left == guesswork::homework::answersToAPuzzle
                      ? tr("You can answer %n time(s).", nullptr, left)
                      : tr("You can answer %n more time(s).", nullptr, left));
    }
    if (view_.isOver()) {
        hintButton().hide();
    }
    hintButton().setChecked(view_.coaching.hint.step != HintStep::None);
    board_->showBoard(view_, goingOn(), boardName());
    return nextStep();
}

QString PuzzlePage::goingOn() const {
    if (frame().homework) {
        return nextGameCaption();
    }
    const int* number = std::get_if<int>(&view_.puzzle->choice);
    return number != nullptr && proof::opensChest(*number) ? tr("To the chest!") : tr("Next puzzle");
}

Message PuzzlePage::nextStep() const {
    const MemoBoardView& puzzle = view_;
    if (puzzle.isOver()) {
        return frame().homework ? afterGame() : Message{tr("Press “%1” when you are ready.").arg(goingOn())};
    }
    if (const auto trouble = MemoText::trouble(puzzle)) {
        return *trouble;
    }
    if (const QString forHint = HintText::whatToDo(puzzle); !forHint.isEmpty()) {
        return {forHint};
    }
    if (const auto row = puzzle.contradictedRow) {
        return {tr("Not yet: row %1 would have other marks. Change your answer.").arg(*row + 1), Tone::Bad};
    }
    if (puzzle.draft.code()) {
        return {tr("Press “Check” when you are sure.")};
    }
    // Notes are first needed in the second chapter.
    const int* number = std::get_if<int>(&puzzle.puzzle->choice);
    if (number != nullptr && *number / proof::puzzlesPerChapter == 1 && !puzzle.canUndoNote) {
        return {tr("Work it out in your notes. Click a box once for a cross, and again for a tick.")};
    }
    return {tr("Put the secret in the last row.") + u' ' + HintText::repeatsRule(puzzle.rules())};
}

void PuzzlePage::arrangeBoard(const QRectF& area) {
    place(board_, area);
}

QStringList PuzzlePage::takeNews(const QString& step, bool afresh) {
    return board_->takeNews(afresh) << step;
}

void PuzzlePage::pressKey(const QKeyEvent& event) {
    board_->pressKey(event);
}

void PuzzlePage::showHelp() {
    const memo::Rules& rules = view_.rules();
    const QStringList steps{
        tr("In a puzzle, the guesses have been made for you. Their marks leave only one secret."),
        tr("Work it out in your notes. Click a box once for a cross, and again for a tick."),
        tr("Put your answer in the last row, and press “Check”."),
        tr("You get three stars if you are right first time, with no hint.")};
    (new HelpDialog(steps, new MarksExample(rules.board, rules.marking), MemoText::keys(rules), this))
        ->open();
}

} // namespace guesswork::ui

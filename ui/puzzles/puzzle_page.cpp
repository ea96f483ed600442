#include "ui/puzzles/puzzle_page.h"

#include "ui/memo/memo_board.h"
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
    if (view_.coaching.guides && isPresented(this)) {
        view_.coaching.hint = {HintStep::None};
    }
    view_.coaching.guides = false; // The guide to a first game is not for puzzles.
    refresh();
}

Message PuzzlePage::refreshBoard() {
    const auto& homework = frame().homework;
    setAccessibleName(boardName());
    if (!homework) {
        showTitle(PuzzleText::title(view_.puzzle->choice));
    } else if (!view_.isOver()) {
        showTitle(tr("You can answer %n more time(s).", nullptr, homework->answersLeft));
    }
    if (view_.isOver()) {
        hintButton().hide();
    }
    hintButton().setChecked(view_.coaching.hint.step != HintStep::None);
    board_->showBoard(view_, homework ? nextGameCaption() : tr("Next puzzle"), boardName());
    return nextStep();
}

Message PuzzlePage::nextStep() const {
    const MemoBoardView& puzzle = view_;
    if (puzzle.isOver()) {
        return frame().homework ? afterGame() : Message{tr("Press “Next puzzle” when you are ready.")};
    }
    if (const auto row = puzzle.contradictedRow) {
        return {tr("Not yet. If that were the secret, row %1 would have other marks. Change your answer.")
                    .arg(*row + 1),
                Tone::Bad};
    }
    if (const auto trouble = MemoText::trouble(puzzle)) {
        return *trouble;
    }
    if (puzzle.draft.code()) {
        return {tr("Press “Check” when you are sure.")};
    }
    if (isExample(puzzle.puzzle->choice) && puzzle.coaching.hint.step != HintStep::None) {
        return {tr("This puzzle shows you how. Follow the hints: here they are free.")};
    }
    return {
        puzzle.rules().repeats
            ? tr("Only one secret fits these rows. The same one may be in it twice. Put it in the last row.")
            : tr("Only one secret fits these rows. Nothing is in it twice. Put it in the last row.")};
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

void PuzzlePage::showHelpFor(const memo::Rules& rules, QWidget* parent) {
    const QStringList steps{
        tr("In a puzzle, the guesses have been made for you. Their marks leave only one secret."),
        tr("Work it out in your notes. Click a box once for a cross, and again for a tick."),
        tr("Put your answer in the last row, and press “Check”."),
        tr("You get three stars if you are right first time, with no hint.")};
    (new HelpDialog(steps, new MarksExample(rules.board, rules.marking), MemoText::keys(rules), parent))
        ->open();
}

} // namespace guesswork::ui

#include "ui/puzzles/puzzles_page.h"

#include "ui/memo/memo_board.h"
#include "ui/memo/parts/marks_example.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/puzzles/puzzle_overview.h"
#include "ui/puzzles/puzzle_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/dialog.h"

#include <QKeyEvent>

namespace guesswork::ui {

void PuzzlesPage::makeParts() {
    back_ = new Button("allPuzzles", Button::Look::Plain, this);
    title_ = new Label("puzzleTitle", 1.2, QFont::DemiBold, this);
    overview_ = new PuzzleOverview(this);
    board_ = new MemoBoard(this);
    addToChoices(back_);
    addToChoices(title_);
    sendOn(back_, &Button::clicked, command::ShowOverview());
    connect(&hintButton(), &Button::clicked, board_, &MemoBoard::pressHint);
    connect(overview_, &PuzzleOverview::commanded, this, &GamePage::commanded);
}

void PuzzlesPage::showView(BoardView view) {
    const bool wasOpen = view_.puzzle.has_value();
    view_ = std::move(std::get<PuzzleBoardView>(view));
    if (wasOpen != view_.puzzle.has_value() && !isHidden()) {
        focusBoard();
    }
    refresh();
}

Message PuzzlesPage::refreshBoard() {
    const auto& puzzle = view_.puzzle;
    setAccessibleName(nameOf(BoardId::Puzzles));
    newGameButton().hide();
    workingButton().hide();
    hintButton().setVisible(puzzle && !puzzle->isOver());
    for (QWidget* part : QList<QWidget*>{back_, title_, board_}) {
        part->setVisible(puzzle.has_value());
    }
    overview_->setVisible(!puzzle);
    const auto& homework = frame().homework;
    back_->setVisible(puzzle && !homework);
    if (!puzzle) {
        overview_->showView(view_);
        const auto next = view_.progress.nextPuzzle();
        return {next ? tr("Next: %1. Click its blue circle.").arg(PuzzleText::title(*next))
                     : tr("You have solved the whole course! Try one of the other puzzles.")};
    }
    back_->setCaption(tr("All puzzles"));
    title_->setVisible(!homework || !puzzle->isOver());
    title_->say({homework ? tr("You can answer %n more time(s).", nullptr, homework->answersLeft)
                          : PuzzleText::title(puzzle->puzzle->choice)});
    hintButton().setChecked(puzzle->coaching.hint.step != HintStep::None);
    board_->showBoard(*puzzle, homework ? nextGameCaption() : tr("Next puzzle"), nameOf(BoardId::Puzzles));
    return puzzleStep();
}

Message PuzzlesPage::puzzleStep() const {
    const MemoBoardView& puzzle = *view_.puzzle;
    if (puzzle.isOver()) {
        return frame().homework ? afterGame(puzzle.round.outcome)
                                : Message{tr("Press “Next puzzle” when you are ready.")};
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

void PuzzlesPage::arrangeBoard(const QRectF& area) {
    place(overview_, area);
    place(board_, area);
}

QStringList PuzzlesPage::takeNews(const QString& step, bool afresh) {
    return (view_.puzzle ? board_->takeNews(afresh) : QStringList()) << step;
}

void PuzzlesPage::pressKey(const QKeyEvent& event) {
    if (view_.puzzle) {
        board_->pressKey(event);
    } else if (const auto next = view_.progress.nextPuzzle();
               next && isEnter(event) && !event.isAutoRepeat()) {
        Q_EMIT commanded(command::OpenPuzzle{*next});
    }
}

void PuzzlesPage::showHelp() {
    const memo::Rules rules = view_.puzzle ? view_.puzzle->rules() : memo::Rules();
    const QStringList steps{
        tr("In a puzzle, the guesses have been made for you. Their marks leave only one secret."),
        tr("Work it out in your notes. Click a box once for a cross, and again for a tick."),
        tr("Put your answer in the last row, and press “Check”."),
        tr("You get three stars if you are right first time, with no hint.")};
    (new HelpDialog(steps, new MarksExample(rules.board, rules.marking), MemoText::keys(rules), this))
        ->open();
}

} // namespace guesswork::ui

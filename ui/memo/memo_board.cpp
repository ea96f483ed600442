#include "ui/memo/memo_board.h"

#include "ui/board/game_page.h"
#include "ui/board/report_panel.h"
#include "ui/memo/coach/coach_panel.h"
#include "ui/memo/coach/hint_move.h"
#include "ui/memo/coach/memo_rival.h"
#include "ui/memo/coach/notes_grid.h"
#include "ui/memo/coach/working_panel.h"
#include "ui/memo/memo_news.h"
#include "ui/memo/memo_report.h"
#include "ui/memo/parts/cell.h"
#include "ui/memo/parts/mark_keys.h"
#include "ui/memo/parts/peg_drag.h"
#include "ui/memo/parts/row_buttons.h"
#include "ui/memo/parts/rows_panel.h"
#include "ui/memo/parts/tray.h"
#include "ui/memo/puzzle_scenery.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/button.h"

namespace guesswork::ui {

MemoBoard::MemoBoard(GamePage* page)
    : Panel(page), page_(*page), rows_(new RowsPanel(this)), buttons_(new RowButtons(this)),
      tray_(new Tray(this)), markKeys_(new MarkKeys(this)),
      copy_(new Button("copy", Button::Look::Plain, this)),
      flip_(new Button("flip", Button::Look::Segment, this)), working_(new WorkingPanel(this)),
      notes_(new NotesGrid(this)), coach_(new CoachPanel(this)), report_(new ReportPanel(this)) {
    connectParts();
}

void MemoBoard::send(const Command& command) {
    Q_EMIT page_.commanded(command);
}

void MemoBoard::attempt(const Command& command) {
    page_.noteAttempt();
    send(command);
}

bool MemoBoard::answer(const proof::Pointing& pointing) {
    const bool isAsked = board_.awaitsAnswer();
    if (isAsked) {
        attempt(command::AnswerHint{board_.replyTo(pointing)});
    }
    return isAsked;
}

void MemoBoard::check() {
    attempt(command::Check{board_.isComputersTurn() ? board_.draft.code() : std::nullopt});
}

void MemoBoard::connectParts() {
    using enum memo::DraftEdit::Kind;
    connect(copy_, &Button::clicked, this, [this] { attempt(memo::DraftEdit{CopyLastRow}); });
    connect(flip_, &Button::clicked, this, [this] {
        isFlipped_ = !isFlipped_;
        showSide();
    });
    connect(tray_, &Tray::picked, this, [this](memo::Symbol symbol) {
        if (!answer({symbol})) {
            attempt(memo::DraftEdit{Add, symbol});
        }
    });
    connect(tray_, &Tray::crossed, this, [this](memo::Symbol symbol) { send(command::CrossOut{symbol}); });
    connect(tray_, &Tray::takenBack, this, [this] { attempt(memo::DraftEdit{Backspace}); });
    connect(markKeys_, &MarkKeys::marked, this,
            [this](std::optional<memo::Mark> mark) { send(command::AddMark{mark}); });
    connect(buttons_, &RowButtons::checkWanted, this, &MemoBoard::check);
    connect(buttons_, &RowButtons::revealWanted, this, [this] { send(command::RevealSecret()); });
    connect(buttons_, &RowButtons::nextGameWanted, this, [this] { send(command::NewGame()); });
    connect(rows_, &RowsPanel::holePressed, this, [this](int place) {
        if (board_.draft.holes()[place] || !answer({.place = place})) {
            attempt(memo::DraftEdit{.kind = Remove, .place = place});
        }
    });
    connect(rows_, &RowsPanel::pegPressed, this, &MemoBoard::answer);
    connect(rows_, &RowsPanel::rowPointed, coach_, &CoachPanel::pointAt);
    connect(rows_, &RowsPanel::rowPressed, this, [this](int row) {
        if (board_.review) {
            send(command::Review{row});
        } else if (board_.marking && !board_.isOver()) {
            send(command::ReopenRow{row});
        } else {
            coach_->pointAt(row); // A touch screen cannot point without pressing.
        }
    });
    connect(notes_, &NotesGrid::commanded, this, &MemoBoard::send);
    connect(notes_, &NotesGrid::pressed, this, [this](const proof::Fact& statement) {
        if (!answer({statement.symbol, statement.place})) {
            send(command::CycleNote{statement});
        }
    });
    connect(report_, &ReportPanel::commanded, this, &MemoBoard::send);
    connect(coach_, &CoachPanel::commanded, this, &MemoBoard::send);
    connect(coach_, &CoachPanel::guessTaken, this, [this](const memo::Code& guess) {
        page_.focusBoard();
        send(command::UseGuess{guess});
    });

    auto* drag = new PegDrag(this);
    connect(drag, &PegDrag::dropped, this, [this](const memo::DraftEdit& edit) { attempt(edit); });
    connect(rows_, &RowsPanel::cellAdded, drag, &PegDrag::watch);
    for (Cell* key : tray_->keys()) {
        drag->watch(key);
    }
}

void MemoBoard::pressHint() {
    send(HintMove::afterPress(board_));
}

void MemoBoard::showBoard(const MemoBoardView& board, const QString& nextGame, const QString& name) {
    const bool newStage = board.setting != board_.setting || board.round.outcome != board_.round.outcome;
    const QWidget* focused = window()->focusWidget();
    const bool inOldRow =
        board.round != board_.round && (rows_->isAncestorOf(focused) || buttons_->isAncestorOf(focused));
    const bool hintEnds = board.coaching.hint.step == HintStep::None &&
                          board_.coaching.hint.step != HintStep::None && coach_->isAncestorOf(focused);
    // The focus must not stay on a setter's last key, nor on a part of a row or a hint that is done with.
    if ((newStage || inOldRow || hintEnds || board.rules() != board_.rules()) && !page_.isHidden()) {
        page_.focusBoard();
    }
    if (newStage) {
        sinceEnd_.start();
        isFlipped_ = false;
    }
    if (board.puzzle && board_.puzzle &&
        PuzzleScenery::chapterOf(*board.puzzle) != PuzzleScenery::chapterOf(*board_.puzzle)) {
        update();
    }
    board_ = board;
    if (isPresented(this)) { // A room sees no secret, and no reasoning that nobody has asked for.
        board_.hideAsTyped = true;
        board_.coaching.guides = false;
        if (board_.reasoning && !board_.coaching.showsCodes) {
            board_.reasoning->working.survivors.clear();
        }
    }
    rows_->showBoard(board_);
    buttons_->showBoard(board_, nextGame);
    tray_->showBoard(board_);
    tray_->setVisible(board_.isGuessing() || board_.setting);
    markKeys_->showBoard(board_);
    markKeys_->setVisible(board_.marking && !board_.isOver());
    markKeys_->setEnabled(board_.openRow().has_value());
    copy_->setCaption(tr("Copy last row"));
    copy_->setVisible(board_.isGuessing() && !board_.isDigits() && !board_.puzzle && board_.rowsPlayed() > 0);
    working_->showView(board_.round);
    notes_->showBoard(board_);
    coach_->showBoard(board_, hasScenery());
    report_->showReport(MemoReport::of(board_, name, isPresented(this)));
    showSide();
}

void MemoBoard::showRival(bool shown) {
    if (shown && rival_ == nullptr) {
        rival_ = new MemoRival(this);
    }
    if (rival_ != nullptr) {
        rival_->showBoard(board_);
        rival_->setVisible(shown);
    }
}

void MemoBoard::showSide() {
    const bool wanted = board_.coaching.hint.step != HintStep::None || coach_->showsChart() ||
                        board_.coaching.guides || board_.isDemonstration();
    const bool mustChoose = hasWorking() && isPresented(this);
    const bool onlyWorking = mustChoose && (board_.isOver() ? isFlipped_ : !isFlipped_ && !wanted);
    flip_->setCaption(board_.isOver() ? tr("Working") : tr("My notes"));
    flip_->setChecked(isFlipped_);
    flip_->setVisible(mustChoose && (board_.isOver() || (board_.isGuessing() && !wanted)));
    working_->setVisible(mustChoose ? onlyWorking : hasWorking());
    report_->setVisible(!onlyWorking && board_.isOver() && !board_.isComputersTurn());
    const bool rivalPlays = board_.isComputersTurn() && (board_.isOver() || !coach_->showsChart());
    showRival(!onlyWorking && rivalPlays);
    coach_->setVisible(!onlyWorking && !rivalPlays && (!board_.isOver() || hasScenery()));
    notes_->setVisible(!onlyWorking && board_.isGuessing() && !coach_->showsChart());
    rearrange();
}

QStringList MemoBoard::takeNews(bool afresh) {
    const MemoBoardView before = std::exchange(announced_, board_);
    QStringList news = MemoNews::between(afresh ? MemoBoardView() : before, board_);
    if (std::exchange(announcedReport_, report_->news()) != report_->news() || afresh) {
        news << announcedReport_;
    }
    return news;
}

} // namespace guesswork::ui

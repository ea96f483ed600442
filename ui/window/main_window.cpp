#include "ui/window/main_window.h"

#include "ui/classroom/classroom_page.h"
#include "ui/classroom/screens.h"
#include "ui/classroom/team_board.h"
#include "ui/hangman/hangman_page.h"
#include "ui/match/match_dialog.h"
#include "ui/memo/memo_page.h"
#include "ui/puzzles/opening_page.h"
#include "ui/puzzles/puzzle_page.h"
#include "ui/trail/overview_page.h"
#include "ui/widgets/button.h"
#include "ui/widgets/focus_order.h"
#include "ui/window/notice_bar.h"
#include "ui/window/top_bar.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QTimer>

#include <cmath>

namespace guesswork::ui {
namespace {

constexpr int titleBarHeight = 40;
constexpr QSize smallestSize(800, 600 - titleBarHeight);
constexpr QSize usualSize(1100, 720);
constexpr qreal usualText = 16;
constexpr qreal smallestText = 14;                  // At the smallest size.
constexpr QSizeF roomInEm(1280.0 / 24, 800.0 / 24); // Presented text is 24 px on a screen of 1280x800.

} // namespace

MainWindow::MainWindow()
    : actions_(new Actions(*this)), bar_(new TopBar(*actions_, this)), notices_(new NoticeBar(this)) {
    setWindowTitle(QStringLiteral("Guesswork"));
    setAcceptDrops(true);
    // A scale factor can leave a screen with fewer points than even the smallest size has.
    const QSize room = screen()->availableSize();
    const QSize framed = room - QSize(0, titleBarHeight);
    setMinimumSize(smallestSize.boundedTo(framed));
    resize(usualSize.expandedTo(usualSize.scaled(room * 0.72, Qt::KeepAspectRatio))
               .boundedTo(room * 0.94)
               .boundedTo(framed));
    connect(bar_, &TopBar::commanded, this, &MainWindow::commanded);
    connect(bar_, &TopBar::homeworkWanted, this, &MainWindow::homeworkWanted);
    connect(bar_, &TopBar::namesWanted, this, &MainWindow::askNames);
    connect(bar_, &TopBar::menuOpening, this, &MainWindow::menuOpening);
    connect(bar_, &TopBar::lessonMenuOpening, this, &MainWindow::lessonMenuOpening);
    connect(notices_, &NoticeBar::shownOrHidden, this, [this] {
        arrange();
        if (page_ != nullptr) {
            page_->focusBoard();
        }
    });
    connectActions();
    fitText();
}

void MainWindow::connectActions() {
    const auto send = [this](Action action, const Command& command) {
        actions_->on(action, this, [this, command] { passOn(command); });
    };
    send(Action::NewGame, command::NewGame());
    send(Action::Undo, command::Undo());
    send(Action::Working, command::Toggle{&Preferences::showsWorking});
    send(Action::SmallLetters, command::Toggle{&Preferences::lowerCase});
    send(Action::AlwaysShowClue, command::Toggle{&Preferences::alwaysShowsClue});
    send(Action::ConfirmRows, command::Toggle{&Preferences::confirmRows});
    send(Action::ShowHangman, command::ShowBoard{BoardId::Hangman});
    send(Action::ShowColours, command::ShowBoard{BoardId::Colours});
    send(Action::ShowDigits, command::ShowBoard{BoardId::Digits});
    send(Action::ShowPuzzles, command::ShowBoard{BoardId::Puzzles});
    send(Action::RestorePoints, command::RestoreTeamScores());
    actions_->on(Action::Help, this, [this] { page_->showHelp(); });
    actions_->on(Action::Hint, this, [this] { page_->pressHint(); });
    actions_->on(Action::Present, this, [this] { setPresenting(!isPresented(this)); });
    actions_->on(Action::Quit, this, [this] { close(); });
}

void MainWindow::passOn(const Command& command) {
    const Frame* frame = frameOf(view_);
    if (isNewGame(command) && frame != nullptr && frame->homework && frame->homework->isFinished) {
        Q_EMIT receiptWanted();
    } else {
        Q_EMIT commanded(command);
    }
}

Page* MainWindow::makePage(const PageKey& key) {
    const auto& [screen, board] = key;
    if (screen == Screen::Overview) {
        auto* overview = new OverviewPage(occasionsSeen_, this);
        connect(overview, &OverviewPage::keepsakeChosen, this, &MainWindow::keepsakeChosen);
        connect(overview, &OverviewPage::occasionSeen, this, &MainWindow::occasionSeen);
        connect(overview, &OverviewPage::certificateWanted, this, &MainWindow::certificateWanted);
        return overview;
    }
    if (screen == Screen::Opening) {
        return new OpeningPage(this);
    }
    if (screen == Screen::Classroom) {
        return new ClassroomPage(*actions_, this);
    }
    if (board == BoardId::Puzzles) {
        return new PuzzlePage(this);
    }
    if (isMemo(board)) {
        return new MemoPage(std::get<memo::Rules>(infoOf(board).firstRules), this);
    }
    auto* words = new HangmanPage(voices_, this);
    connect(words, &HangmanPage::voiceWanted, this, &MainWindow::voiceWanted);
    connect(words, &HangmanPage::listResultsWanted, this, &MainWindow::listResultsWanted);
    return words;
}

void MainWindow::showView(const PageKey& key, const PageView& view, BoardId memoTab) {
    Page*& wanted = pages_[key];
    if (wanted == nullptr) {
        wanted = makePage(key);
        wanted->hide();
        connect(wanted, &Page::commanded, this, &MainWindow::passOn);
        connect(wanted, &Page::namesWanted, this, &MainWindow::askNames);
        connect(wanted, &Page::matchWanted, this, &MainWindow::askForMatch);
        connect(wanted, &Page::wordsMenuOpening, this, &MainWindow::wordsMenuOpening);
        connect(wanted, &Page::windowMenuOpening, this, &MainWindow::menuOpening);
        connect(wanted, &Page::presentingEnded, this, [this] { setPresenting(false); });
    }
    Page* const before = std::exchange(page_, wanted);
    view_ = view;
    memoTab_ = memoTab;
    refresh();
    if (before != page_) {
        page_->show();
        page_->focusBoard();
        if (before != nullptr) {
            before->hide();
        }
    }
}

void MainWindow::refresh() {
    if (page_ == nullptr) {
        return;
    }
    DisplayOptions display = display_;
    if (const Frame* frame = frameOf(view_);
        frame != nullptr && frame->lesson && frame->lesson->showsFlower) {
        display.picture = *frame->lesson->showsFlower ? Picture::Flower : Picture::Gallows;
    } else if (frame != nullptr && frame->homework && frame->homework->showsFlower) {
        display.picture = Picture::Flower;
    }
    if (display != displayOptionsOf(this)) {
        setDisplayOptions(*this, display);
    }
    actions_->offerFor(view_, display.presenting);
    bar_->showView(view_, memoTab_, names_);
    showTeams();
    arrange();
    page_->setUsualNames(names_);
    page_->showView(view_);
}

void MainWindow::showTeams() {
    const Frame* frame = frameOf(view_);
    const bool teamsPlay = frame != nullptr && frame->lesson && frame->lesson->teams;
    if (teamsPlay && teamBoard_ == nullptr) {
        teamBoard_ = new TeamBoard(*actions_, this);
        connect(teamBoard_, &TeamBoard::commanded, this, &MainWindow::commanded);
        connect(teamBoard_, &TeamBoard::wordWanted, this, &MainWindow::wholeWordWanted);
    }
    if (teamsPlay) {
        teamBoard_->showTeams(*frame->lesson->teams, frame->lesson->className);
    }
    if (teamBoard_ != nullptr) {
        teamBoard_->setVisible(teamsPlay);
    }
}

void MainWindow::showSound(bool on) {
    (*actions_)[Action::Sound].setChecked(on);
    bar_->showSound(on);
}

bool MainWindow::withdrawNotice(const QString& notice) {
    return notices_->withdraw(notice);
}

void MainWindow::showNotice(const QString& notice, const QString& details, Tone tone) {
    notices_->add({notice, tone}, details);
}

void MainWindow::offerVoice(const std::string& language) {
    voices_.insert(language);
    refresh();
}

void MainWindow::offerHomework(bool offered) {
    bar_->offerHomework(offered);
    refresh();
}

void MainWindow::setPresenting(bool presenting) {
    if (display_.presenting == presenting) {
        return;
    }
    if (presenting && isAnyOf<ClassroomView>(view_)) { // That page is the teacher's own.
        Q_EMIT commanded(command::OpenLesson());
    }
    display_.presenting = presenting;
    refresh();
    if (presenting) {
        stateBeforePresenting_ = windowState() & Qt::WindowMaximized;
        beforePresenting_ = normalGeometry().isValid() ? normalGeometry() : geometry();
        if (!isVisible()) { // It has no place yet, and in the corner its title bar would be off the screen.
            beforePresenting_.moveCenter(screen()->availableGeometry().center() +
                                         QPoint(0, titleBarHeight / 2));
        }
        QScreen* room = screenForRoom(screen());
        setWindowState(Qt::WindowNoState);
        setScreen(room);
        setGeometry(room->geometry());
        setWindowState(Qt::WindowFullScreen);
        Q_EMIT presentingBegan();
    } else {
        setWindowState(Qt::WindowNoState);
        setGeometry(beforePresenting_);
        setWindowState(stateBeforePresenting_);
    }
    page().focusBoard();
}

void MainWindow::setAppearance(const DisplayOptions& options) {
    const bool presenting = display_.presenting;
    display_ = options;
    display_.presenting = presenting;
    refresh();
}

void MainWindow::setNames(const Names& names) {
    names_ = names;
    refresh();
}

void MainWindow::askNames() {
    auto* dialog = new NamesDialog(names_, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Names names = dialog->names();
        Q_EMIT namesChosen(names);
        Q_EMIT commanded(command::NamePlayers{{names[0].toStdString(), names[1].toStdString()}});
    });
    dialog->open();
}

void MainWindow::askForMatch() {
    auto* dialog = new MatchDialog(names_, frameOf(view_)->match->match.plan, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        Q_EMIT namesChosen(dialog->names());
        Q_EMIT commanded(command::StartMatch{dialog->plan()});
    });
    dialog->open();
}

void MainWindow::fitText() {
    const qreal growth = std::min(qreal(width()) / usualSize.width(), qreal(height()) / usualSize.height());
    const qreal forRoom = std::min(width() / roomInEm.width(), height() / roomInEm.height());
    const qreal squeeze =
        std::min({1.0, qreal(width()) / smallestSize.width(), qreal(height()) / smallestSize.height()});
    const int textSize = qRound(
        std::max(std::floor(smallestText * squeeze), isPresented(this) ? forRoom : usualText * growth));
    if (font().pixelSize() != textSize) {
        setFont(sizedFont(font(), textSize, QFont::Normal));
    }
}

void MainWindow::arrange() {
    fitText();
    const qreal unit = em(this);
    QRectF area = rect();
    place(bar_, takeTop(area, unit * bar_->usualHeight()));
    if (!notices_->isHidden()) {
        place(notices_, takeTop(area, unit * NoticeBar::usualHeight));
    }
    if (teamBoard_ != nullptr && !teamBoard_->isHidden()) {
        place(teamBoard_, takeTop(area, unit * TeamBoard::usualHeight));
    }
    if (page_ != nullptr) {
        place(page_, area);
    }
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        refresh();
    } else if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        Q_EMIT activated();
    } else if (event->type() == QEvent::WindowStateChange && isPresented(this) && !isFullScreen()) {
        // On the way to full screen, the system reports other states too.
        constexpr std::chrono::milliseconds settling(400);
        QTimer::singleShot(settling, this, [this] { setPresenting(isPresented(this) && isFullScreen()); });
    }
    Panel::changeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Once a move is typed, Enter is meant for the board, not for the button that was last pressed by keys.
    const bool typing = !typedText(*event).isEmpty() && qobject_cast<Button*>(focusWidget()) != nullptr;
    if (typing || event->key() == Qt::Key_Escape) {
        page().focusBoard();
    }
    page().takeKey(*event);
    if (event->key() == Qt::Key_Escape) {
        setPresenting(false);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const QString unsaved = whatIsUnsaved_ ? whatIsUnsaved_() : QString();
    if (unsaved.isEmpty()) {
        return;
    }
    event->ignore();
    askFirst(this, {tr("Leave Guesswork?"), unsaved, tr("Leave"), tr("Keep playing")}, [this] {
        whatIsUnsaved_ = nullptr;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.front().isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction); // A file manager deletes what it thinks was moved.
    event->accept();
    Q_EMIT fileDropped(event->mimeData()->urls().value(0).toLocalFile());
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusInReadingOrder(*this, next);
}

} // namespace guesswork::ui

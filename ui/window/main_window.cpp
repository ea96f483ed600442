#include "ui/window/main_window.h"

#include "ui/board/scoreboard.h"
#include "ui/classroom/screens.h"
#include "ui/classroom/team_board.h"
#include "ui/hangman/hangman_page.h"
#include "ui/match/match_dialog.h"
#include "ui/memo/memo_page.h"
#include "ui/puzzles/puzzles_page.h"
#include "ui/widgets/button.h"
#include "ui/widgets/focus_order.h"
#include "ui/window/notice_bar.h"

#include <QCloseEvent>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QTimer>

namespace guesswork::ui {
namespace {

constexpr int titleBarHeight = 40;
constexpr QSize smallestSize(800, 600 - titleBarHeight);
constexpr QSize usualSize(1100, 720);
constexpr qreal usualText = 16;
constexpr qreal smallestText = 14;                  // At the smallest size.
constexpr QSizeF roomInEm(1280.0 / 24, 800.0 / 24); // Presented text is 24 px on a screen of 1280x800.
constexpr qreal barHeight = 3.2;                    // In em.

} // namespace

MainWindow::MainWindow()
    : hangmanTab_(new Button("hangmanTab", Button::Look::Tab, this)),
      memoTab_(new Button("memoTab", Button::Look::Tab, this)),
      puzzlesTab_(new Button("puzzlesTab", Button::Look::Tab, this)), scoreboard_(new Scoreboard(this)),
      notices_(new NoticeBar(this)), teamBoard_(new TeamBoard(this)),
      present_(new Button("present", Button::Look::Plain, this)),
      classroom_(new Button("classroom", Button::Look::Plain, this)),
      homework_(new Label("homework", 1.15, QFont::DemiBold, this)),
      leaveHomework_(new Button("leaveHomework", Button::Look::Plain, this)),
      help_(new Button("help", Button::Look::Plain, this)),
      sound_(new Button("sound", Button::Look::Segment, this)),
      menu_(new Button("menu", Button::Look::Plain, this)) {
    setWindowTitle(QStringLiteral("Guesswork"));
    setAcceptDrops(true);
    // A scale factor can leave a screen with fewer points than even the smallest size has.
    const QSize room = screen()->availableSize();
    const QSize framed = room - QSize(0, titleBarHeight);
    setMinimumSize(smallestSize.boundedTo(framed));
    resize(usualSize.expandedTo(usualSize.scaled(room * 0.72, Qt::KeepAspectRatio))
               .boundedTo(room * 0.94)
               .boundedTo(framed));

    connect(hangmanTab_, &Button::clicked, this,
            [this] { Q_EMIT commanded(command::ShowBoard{BoardId::Hangman}); });
    connect(memoTab_, &Button::clicked, this, [this] { Q_EMIT commanded(command::ShowBoard{memoInView_}); });
    connect(puzzlesTab_, &Button::clicked, this,
            [this] { Q_EMIT commanded(command::ShowBoard{BoardId::Puzzles}); });
    connect(sound_, &Button::clicked, this, &MainWindow::soundToggled);
    connect(help_, &Button::clicked, this, [this] { page().showHelp(); });
    connect(scoreboard_, &Scoreboard::clicked, this, &MainWindow::askNames);
    connect(present_, &Button::clicked, this, [this] { setPresenting(true); });
    teamBoard_->hide();
    classroom_->setMenu([this](QMenu& menu) { Q_EMIT classroomMenuOpening(menu); });
    homework_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(leaveHomework_, &Button::clicked, this, &MainWindow::homeworkLeft);
    connect(notices_, &NoticeBar::shownOrHidden, this, [this] {
        arrange();
        page().focusBoard();
    });
    menu_->setSign(Icon::Menu);
    menu_->setMenu([this](QMenu& menu) { Q_EMIT menuOpening(menu); });
    for (const BoardInfo& info : allBoards) {
        GamePage* each = makePage(info);
        pages_ << each;
        each->hide();
        connect(each, &GamePage::refreshed, this, &MainWindow::refreshBar);
        connect(each, &GamePage::namesWanted, this, &MainWindow::askNames);
        connect(each, &GamePage::matchWanted, this, &MainWindow::askForMatch);
        connect(each, &GamePage::commanded, this, &MainWindow::commanded);
        connect(each, &GamePage::wordsMenuOpening, this, &MainWindow::wordsMenuOpening);
        connect(each, &GamePage::windowMenuOpening, this, &MainWindow::menuOpening);
        connect(each, &GamePage::presentingEnded, this, [this] { setPresenting(false); });
    }
    addShortcuts();
    fitText();
}

GamePage* MainWindow::makePage(const BoardInfo& info) {
    switch (info.tab) {
    case Tab::Hangman: return new HangmanPage(this);
    case Tab::Memo: return new MemoPage(std::get<memo::Rules>(info.firstRules), this);
    case Tab::Puzzles: break;
    }
    return new PuzzlesPage(this);
}

void MainWindow::showSound(bool on) {
    hasSound_ = true;
    sound_->setChecked(on);
    sound_->setSign(on ? Icon::Sound : Icon::Silence);
}

void MainWindow::addShortcuts() {
    const auto add = [this](const QKeySequence& keys, const auto& action) {
        (new QShortcut(keys, this, this, action))->setAutoRepeat(false);
    };
    const auto send = [&](const QKeySequence& keys, const Command& command) {
        add(keys, [this, command] { Q_EMIT commanded(command); });
    };
    add(Qt::Key_F1, [this] { page().showHelp(); });
    send(QKeySequence::New, command::NewGame());
    add(QKeySequence::Open, [this] { Q_EMIT fileWanted(); });
    add(Qt::Key_F2, [this] { page().pressHint(); });
    send(Qt::Key_F3, command::Toggle{&Preferences::showsWorking});
    const auto forTeacher = [&](const QKeySequence& keys, const auto& action) {
        add(keys, [this, action] {
            if (!doesHomework_) {
                action();
            }
        });
    };
    forTeacher(Qt::Key_F4, [this] { Q_EMIT weighingWanted(); });
    forTeacher(Qt::Key_F5, [this] { setPresenting(!isPresented(this)); });
    forTeacher(Qt::Key_F6, [this] { Q_EMIT teacherWanted(); });
    send(QKeySequence::Undo, command::Undo());
    add(Qt::CTRL | Qt::Key_Q, [this] { close(); });
    for (const BoardInfo& info : allBoards) {
        send(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(info.id)),
             command::ShowBoard{info.id});
    }
}

void MainWindow::showBoard(BoardId inView, BoardId memoInView) {
    memoInView_ = memoInView;
    if (std::exchange(inView_, inView) == inView && !page().isHidden()) {
        return;
    }
    page().build();
    for (GamePage* each : std::as_const(pages_)) {
        each->setVisible(each == &page());
    }
    page().focusBoard();
    refreshBar();
}

void MainWindow::showNotice(const QString& notice, const QString& details) {
    notices_->add(notice, details);
}

void MainWindow::showTeamBoard(bool shown) {
    if (shown == teamBoard_->isHidden()) {
        teamBoard_->setVisible(shown);
        arrange();
    }
}

void MainWindow::showHomework(const std::optional<QString>& caption) {
    doesHomework_ = caption.has_value();
    homework_->say({caption.value_or(QString())});
    if (doesHomework_) {
        setPresenting(false);
    }
    refreshBar();
}

void MainWindow::setPresenting(bool presenting) {
    DisplayOptions display = displayOptionsOf(this);
    if (std::exchange(display.presenting, presenting) == presenting) {
        return;
    }
    setDisplay(display);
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
    } else {
        setWindowState(Qt::WindowNoState);
        setGeometry(beforePresenting_);
        setWindowState(stateBeforePresenting_);
    }
    page().focusBoard();
}

void MainWindow::setAppearance(DisplayOptions options) {
    options.presenting = isPresented(this);
    setDisplay(options);
}

void MainWindow::setDisplay(const DisplayOptions& display) {
    setDisplayOptions(*this, display);
    fitText();
    for (GamePage* each : std::as_const(pages_)) {
        each->refresh();
    }
    Q_EMIT displayChanged();
}

void MainWindow::setNames(const Names& names) {
    names_ = names;
    for (GamePage* each : std::as_const(pages_)) {
        each->setNames(names);
    }
}

void MainWindow::askNames() {
    auto* dialog = new NamesDialog(names_, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { Q_EMIT namesChosen(dialog->names()); });
    dialog->open();
}

void MainWindow::askForMatch() {
    auto* dialog = new MatchDialog(
        names_, inView_,
        {page().nameOf(BoardId::Hangman), page().nameOf(BoardId::Colours), page().nameOf(BoardId::Digits)},
        this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        Q_EMIT namesChosen(dialog->names());
        Q_EMIT commanded(command::StartMatch{dialog->plan()});
    });
    dialog->open();
}

void MainWindow::refreshBar() {
    for (Button* button : {hangmanTab_, memoTab_, puzzlesTab_, classroom_, menu_}) {
        button->setVisible(!isPresented(this) && !doesHomework_);
    }
    help_->setVisible(!isPresented(this));
    homework_->setVisible(doesHomework_);
    leaveHomework_->setVisible(doesHomework_);
    leaveHomework_->setCaption(tr("Leave the homework"));
    classroom_->setCaption(tr("Classroom"));
    hangmanTab_->setCaption(page().nameOf(BoardId::Hangman));
    hangmanTab_->setChecked(infoOf(inView_).tab == Tab::Hangman);
    memoTab_->setCaption(tr("Memo"));
    memoTab_->setChecked(infoOf(inView_).tab == Tab::Memo);
    puzzlesTab_->setCaption(page().nameOf(BoardId::Puzzles));
    puzzlesTab_->setChecked(infoOf(inView_).tab == Tab::Puzzles);
    sound_->setVisible(hasSound_ && !isPresented(this));
    sound_->setCaption(tr("Sound"));
    sound_->setToolTip(sound_->accessibleName());
    //: A verb: show it full screen, to a class
    present_->setCaption(tr("Present"));
    help_->setCaption(tr("How to play"));
    menu_->setCaption(tr("Menu"));
    const Frame& frame = page().frame();
    scoreboard_->setVisible(frame.roles().isTwoPlayers || frame.match);
    present_->setVisible(!classroom_->isHidden() && scoreboard_->isHidden()); // The score needs its room.
    scoreboard_->showScore(page().playerNames(), frame.score, !frame.match);
    rearrange();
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
    if (!isPresented(this)) {
        QRectF bar = takeTop(area, unit * barHeight).adjusted(unit * 1.3, 0, -unit * 1.3, 0);
        for (Button* button : {classroom_, present_, leaveHomework_, help_, sound_, menu_}) {
            button->setMaximumHeight(qRound(unit * 2.3));
        }
        place(homework_, takeLeft(bar, doesHomework_ ? bar.width() * 0.52 : 0));
        placeInRow({hangmanTab_, memoTab_, puzzlesTab_, nullptr, scoreboard_, nullptr, classroom_, present_,
                    leaveHomework_, help_, sound_, menu_},
                   bar, unit * 0.55);
    } else if (!scoreboard_->isHidden()) {
        placeInRow({nullptr, scoreboard_, nullptr}, takeTop(area, unit * 2.8), 0);
    }
    if (!notices_->isHidden()) {
        place(notices_, takeTop(area, unit * NoticeBar::usualHeight));
    }
    if (!teamBoard_->isHidden()) {
        place(teamBoard_, takeTop(area, unit * TeamBoard::usualHeight));
    }
    for (GamePage* each : std::as_const(pages_)) {
        place(each, area);
    }
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    if (!isPresented(this)) {
        Canvas canvas(this);
        const int barBottom = qRound(canvas.em * barHeight);
        canvas.fillRect(0, 0, width(), barBottom, canvas.theme.card);
        canvas.fillRect(0, barBottom - 1, width(), 1, canvas.theme.line);
    }
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        Q_EMIT displayChanged();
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
    if (!gameIsUnsaved_ || !gameIsUnsaved_()) {
        return;
    }
    event->ignore();
    askFirst(this,
             {tr("Leave Guesswork?"), tr("A game is not finished yet, and it could not be saved."),
              tr("Leave"), tr("Keep playing")},
             [this] {
                 gameIsUnsaved_ = nullptr;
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

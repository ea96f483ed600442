#pragma once

#include "core/play/command.h"
#include "ui/board/scoreboard.h"
#include "ui/theme/theme.h"
#include "ui/widgets/panel.h"

#include <functional>

class QMenu;

namespace guesswork::ui {

class Button;
class GamePage;
class Label;
class NoticeBar;
class Scoreboard;
class TeamBoard;

/// The tabs, and a page for each board. It sets the size of text, which everything else is measured by.
class MainWindow : public Panel {
    Q_OBJECT
public:
    MainWindow();

    [[nodiscard]] GamePage& page(BoardId id) const { return *pages_.at(static_cast<int>(id)); }
    [[nodiscard]] GamePage& page() const { return page(inView_); }
    [[nodiscard]] TeamBoard& teamBoard() const { return *teamBoard_; }

    /// No page shows until the first call.
    void showBoard(BoardId inView, BoardId memoInView);
    void showTeamBoard(bool shown);
    /// While homework is done, its caption and a way out take the place of the tabs and the menus.
    void showHomework(const std::optional<QString>& caption);
    void showNotice(const QString& notice, const QString& details);
    /// Fills the room's screen, laid out to be read from afar; or goes back to where the window was.
    void setPresenting(bool presenting);
    /// Takes over all of `options` but whether it is presented.
    void setAppearance(DisplayOptions options);
    /// The switch is hidden until the first call.
    void showSound(bool on);
    void setNames(const Names& names);
    /// While this holds, closing the window asks first.
    void askBeforeClosingIf(std::function<bool()> gameIsUnsaved) {
        gameIsUnsaved_ = std::move(gameIsUnsaved);
    }

Q_SIGNALS:
    void commanded(const Command& command);
    /// The window's menu is about to open, and wants its items.
    void menuOpening(QMenu& menu);
    void namesChosen(const Names& names);
    void wordsMenuOpening(QMenu& menu);
    /// The language or the display options have changed.
    void displayChanged();
    void soundToggled();
    void teacherWanted();
    void weighingWanted();
    void classroomMenuOpening(QMenu& menu);
    void homeworkLeft();
    void fileWanted();
    void fileDropped(const QString& path);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void setDisplay(const DisplayOptions& display);
    void fitText();
    GamePage* makePage(const BoardInfo& info);
    void addShortcuts();
    void refreshBar();
    void askNames();
    void askForMatch();

    Button* hangmanTab_;
    Button* memoTab_;
    Button* puzzlesTab_;
    Scoreboard* scoreboard_;
    NoticeBar* notices_;
    TeamBoard* teamBoard_;
    Button* present_;
    Button* classroom_;
    Label* homework_;
    Button* leaveHomework_;
    Button* help_;
    Button* sound_;
    Button* menu_;
    QList<GamePage*> pages_;
    BoardId inView_{};
    BoardId memoInView_{}; ///< The board that the Memo tab returns to.
    bool hasSound_ = false;
    bool doesHomework_ = false;
    Names names_;
    QRect beforePresenting_;
    Qt::WindowStates stateBeforePresenting_;
    std::function<bool()> gameIsUnsaved_;
};

} // namespace guesswork::ui

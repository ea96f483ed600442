#pragma once

#include "ui/shell/player_names.h"
#include "ui/theme/display_options.h"
#include "ui/widgets/panel.h"

#include <functional>

class QMenu;

namespace guesswork::ui {

class Button;
class GamePage;
class HangmanPage;
class MemoPage;
class NoticeBar;
class Scoreboard;
class TeamBoard;

/// The two tabs and their three pages. It sets the size of text, which everything else is measured by.
class MainWindow : public Panel {
    Q_OBJECT
public:
    MainWindow();

    [[nodiscard]] HangmanPage& hangman() const { return *hangman_; }
    [[nodiscard]] MemoPage& colours() const { return *colours_; }
    [[nodiscard]] MemoPage& digits() const { return *digits_; }

    [[nodiscard]] GamePage& page(BoardId game) const { return *pages().at(static_cast<int>(game)); }
    [[nodiscard]] GamePage& page() const { return page(game_); }
    [[nodiscard]] BoardId game() const { return game_; }
    [[nodiscard]] BoardId memoGame() const { return memoGame_; }
    [[nodiscard]] TeamBoard& teamBoard() const { return *teamBoard_; }

    /// No page shows until the first call.
    void showGame(BoardId game);
    void setMemoGame(BoardId game) { memoGame_ = game; }
    void showTeamBoard(bool shown);
    void showNotice(const QString& notice, const QString& details);
    /// Fills the room's screen, laid out to be read from afar; or goes back to where the window was.
    void setPresenting(bool presenting);
    /// Takes over all of `looks` but whether it is presented.
    void setAppearance(DisplayOptions looks);
    void setNames(const Names& names);
    /// While this holds, closing the window asks first.
    void askBeforeClosingIf(std::function<bool()> gameIsUnsaved) {
        gameIsUnsaved_ = std::move(gameIsUnsaved);
    }

Q_SIGNALS:
    /// The window's menu is about to open, and wants its items.
    void menuOpening(QMenu& menu);
    void namesChosen(const Names& names);
    /// Another game has come into view, or the same one in another language or manner.
    void gameShown();
    void teacherWanted();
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
    [[nodiscard]] std::array<GamePage*, 3> pages() const;
    void view(const DisplayOptions& display);
    void fitText();
    void addShortcuts();
    void refreshBar();
    void askNames();

    Button* hangmanTab_;
    Button* memoTab_;
    Scoreboard* scoreboard_;
    NoticeBar* notices_;
    TeamBoard* teamBoard_;
    Button* present_;
    Button* help_;
    Button* menu_;
    HangmanPage* hangman_;
    MemoPage* colours_;
    MemoPage* digits_;
    BoardId game_ = BoardId::Hangman;
    BoardId memoGame_ = BoardId::Colours; ///< The board that the Memo tab returns to.
    Names names_;
    QRect beforePresenting_;
    Qt::WindowStates stateBeforePresenting_;
    std::function<bool()> gameIsUnsaved_;
};

} // namespace guesswork::ui

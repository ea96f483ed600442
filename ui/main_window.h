#pragma once

#include "ui/seating.h"
#include "ui/widgets/panel.h"

#include <functional>

class QMenu;

namespace guesswork::ui {

class Button;
class GamePage;
class HangmanPage;
class MemoPage;
class Scoreboard;

/// The two tabs and their three pages. It sets the size of text, which everything else is measured by.
class MainWindow : public Panel {
    Q_OBJECT
public:
    MainWindow();

    [[nodiscard]] HangmanPage& hangman() const { return *hangman_; }
    [[nodiscard]] MemoPage& colours() const { return *colours_; }
    [[nodiscard]] MemoPage& digits() const { return *digits_; }

    void showGame(Game game);
    void setNames(const Names& names);
    /// While this holds, closing the window asks first.
    void askBeforeClosingIf(std::function<bool()> gameIsOn) { gameIsOn_ = std::move(gameIsOn); }

Q_SIGNALS:
    /// The window's menu is about to open, and wants its items.
    void menuOpening(QMenu& menu);
    void namesChosen(const Names& names);
    void fileWanted();
    void fileDropped(const QString& path);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    [[nodiscard]] std::array<GamePage*, 3> pages() const;
    [[nodiscard]] GamePage& page() const { return *pages().at(static_cast<int>(game_)); }
    void addShortcuts();
    void refreshBar();
    void askNames();

    Button* hangmanTab_;
    Button* memoTab_;
    Scoreboard* scoreboard_;
    Button* help_;
    Button* menu_;
    HangmanPage* hangman_;
    MemoPage* colours_;
    MemoPage* digits_;
    Game game_ = Game::Hangman;
    Game memoGame_ = Game::Colours; ///< The board that the Memo tab returns to.
    Names names_;
    std::function<bool()> gameIsOn_;
};

} // namespace guesswork::ui

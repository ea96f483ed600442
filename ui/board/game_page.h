#pragma once

#include "ui/board/page.h"

namespace guesswork::ui {

class MatchControls;
class WhoPlays;

/// The controls around any board. Which of them show follows from the policy in its view.
/// A page serves one activity only, so nothing that it holds can pass from one activity to another.
class GamePage : public Page {
    Q_OBJECT
public:
    GamePage(BoardId id, QWidget* parent);

    [[nodiscard]] virtual const Frame& frame() const = 0;

    void takeKey(const QKeyEvent& event) final;
    void focusBoard() final;
    void pressHint() final;

protected:
    /// A key for the board itself, while nothing covers it.
    virtual void pressKey(const QKeyEvent& event) = 0;
    virtual void focusMove();
    /// Whether a secret is being entered on the board itself, rather than in a text field.
    [[nodiscard]] virtual bool isSetting() const { return false; }
    /// The subclass must then hide its board.
    [[nodiscard]] bool isCovered() const;
    /// The subclass's part of refresh(). Returns what to do next.
    virtual Message refreshBoard() = 0;
    virtual void arrangeBoard(const QRectF& area) = 0;
    /// As Page::collectNews(), while nothing covers the board.
    virtual QStringList takeNews(const QString& step, bool afresh) = 0;

    /// For the subclass to check, and to hide when its board has no use for them.
    [[nodiscard]] Button& hintButton() const { return *hint_; }
    [[nodiscard]] Button& workingButton() const { return *working_; }
    /// A drop-down button for rules or words. It shows while the policy lets them be chosen.
    Button* addChoiceButton(const char* name, std::function<void(QMenu&)> fill);
    /// What the row of choices says about the game, in place of those buttons.
    void showTitle(const QString& title);
    /// For the menu of rules: the other ways for the same player to guess.
    void addModeSwitches(QMenu& menu);

    [[nodiscard]] QString boardName() const;
    [[nodiscard]] bool isTwoPlayers() const { return frame().roles().isTwoPlayers; }
    [[nodiscard]] bool isForClass() const { return frame().mode == Mode::ForClass; }
    /// Only in a match.
    [[nodiscard]] QString setterName() const { return playerNames().at(frame().match->match.setter()); }
    [[nodiscard]] QString guesserName() const { return playerNames().at(frame().match->match.guesser()); }
    [[nodiscard]] Message afterGame() const;
    [[nodiscard]] QString nextGameCaption() const;

private:
    struct Choice {
        Button* button;
        std::function<void(QMenu&)> fill;
    };

    Message refreshContents() final;
    void arrangeContents(const QRectF& area) final;
    QStringList collectNews(const QString& step, bool afresh) final;
    [[nodiscard]] QString whoseTurn() const final;
    [[nodiscard]] QString presentedTitle() const final;
    void fillPresentedMenu(QMenu& menu) final;

    [[nodiscard]] Names playerNames() const;
    /// Whether this is one of the player's own boards, or a match that was started from one.
    [[nodiscard]] bool offersWhoPlays() const;
    void refreshControls();
    std::optional<Message> refreshMatch();
    void fillModeMenu(QMenu& menu);

    BoardId id_;
    std::pair<HandOver, bool> cover_{}; ///< As last shown: the hand-over, and whether the winner shows.
    QList<Choice> choices_;
    Button* newGame_;
    Button* back_;
    WhoPlays* whoPlays_;
    Button* mode_;
    Label* title_;
    Button* hint_;
    Button* working_;
    Button* undo_;
    Button* takeBack_;
    Button* reenter_;
    QWidget* secretKeys_;
    MatchControls* match_ = nullptr;
};

} // namespace guesswork::ui

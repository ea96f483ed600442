#pragma once

#include "core/play/board_view.h"
#include "ui/board/scoreboard.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

#include <QElapsedTimer>

#include <optional>

class QMenu;

namespace guesswork::ui {

class Button;
class Curtain;
class WinnerPanel;

/// The frame of every game: a row of choices above the board, and the line that says what to do below it.
class GamePage : public Panel {
    Q_OBJECT
public:
    GamePage(BoardId id, QWidget* parent);

    /// It must be a view of this page's board.
    virtual void showView(BoardView view) = 0;
    void setNames(const Names& names);
    [[nodiscard]] QString nameOf(int player) const;
    [[nodiscard]] Names playerNames() const { return {nameOf(0), nameOf(1)}; }
    [[nodiscard]] virtual const Frame& frame() const = 0;

    /// A key that no focused control wanted, wherever in the window the focus is.
    void takeKey(const QKeyEvent& event);
    /// Gives the keyboard to whatever takes the next move.
    void focusBoard();
    virtual void showHelp() = 0;
    void pressHint();
    /// A move has been tried, so a refusal is news even if it is the same as the last.
    void noteAttempt() { attempted_ = true; }
    /// Brings every part up to date with the view, the names, the language and the way it is viewed.
    void refresh();
    /// Until this is called the page only keeps its view, so that one out of view costs the launch nothing.
    void build();
    /// While teams play. `inTurn` is empty when no guess is awaited.
    void setTeams(bool playing, const QString& inTurn);
    /// As on its tab.
    [[nodiscard]] QString nameOf(BoardId id) const;

Q_SIGNALS:
    void commanded(const Command& command);
    void namesWanted();
    void matchWanted();
    void refreshed();
    /// The menu of topics is about to open, and has room for languages and lists at its top.
    void wordsMenuOpening(QMenu& menu);
    /// A presented page has the window's menu and the way out in its own row of choices.
    void windowMenuOpening(QMenu& menu);
    void presentingEnded();

protected:
    /// A key for the board itself, while nothing covers it.
    virtual void pressKey(const QKeyEvent& event) = 0;
    virtual void focusMove() { isSetting() ? secretKeys_->setFocus() : setFocus(); }
    /// Whether a secret is being entered on the board itself, rather than in a text field.
    [[nodiscard]] virtual bool isSetting() const { return false; }
    /// The subclass must then hide its board, and the tools that go with it.
    [[nodiscard]] bool isCovered() const { return frame().handOver != HandOver::None || showsWinner(); }
    /// Called once, by build(), for the widgets that need not exist before the page is shown.
    virtual void makeParts() {}
    /// The subclass's part of refresh(). Returns what to do next.
    virtual Message refreshBoard() = 0;
    virtual void arrangeBoard(const QRectF& area) = 0;
    /// What has changed since the last call, for a screen reader, with `step` in its place among it.
    /// `afresh` asks for the whole board.
    virtual QStringList takeNews(const QString& step, bool afresh) = 0;

    /// Has `signal` send a command that is always the same.
    template <typename Sender, typename Signal>
    void sendOn(const Sender* sender, Signal signal, const Command& command) {
        connect(sender, signal, this, [this, command] { Q_EMIT commanded(command); });
    }
    /// At the right of the row of choices, for the subclass to show, name and check as it needs.
    [[nodiscard]] Button& hintButton() const { return *hint_; }
    [[nodiscard]] Button& workingButton() const { return *working_; }

    [[nodiscard]] Button& newGameButton() const { return *newGame_; }
    /// Puts a widget of the subclass's at the left of the row of choices, or at its right.
    void addToChoices(QWidget* widget) { ownChoices_ << widget; }
    void addToTools(QWidget* widget) { ownTools_ << widget; }
    /// A drop-down button in the row of choices, after those already there.
    Button* addChoiceButton(const char* name, std::function<void(QMenu&)> fill);
    [[nodiscard]] bool isTwoPlayers() const { return frame().roles().isTwoPlayers; }
    [[nodiscard]] bool isForClass() const {
        return frame().roles().personChallengesPeople() && !isTwoPlayers();
    }
    [[nodiscard]] QString setterName() const { return nameOf(frame().score.setter); }
    [[nodiscard]] QString guesserName() const { return nameOf(frame().score.guesser()); }
    /// The line for a game that is over: who scored, and how to go on.
    [[nodiscard]] Message afterGame(Outcome outcome) const;
    [[nodiscard]] QString nextGameCaption() const;

    void arrange() final;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    struct Choice {
        Button* button;
        std::function<void(QMenu&)> fill;
    };

    void fillModeMenu(QMenu& menu);
    /// The one menu that stands for the tabs and all the choices when the page is presented.
    void fillGameMenu(QMenu& menu);
    [[nodiscard]] bool hasChoices() const { return frame().modes.size() > 1; }
    [[nodiscard]] bool showsWinner() const { return frame().match && frame().match->showsWinner; }
    [[nodiscard]] bool isLastOfHomework() const { return frame().homework->item == frame().homework->items; }
    void refreshChoices();
    /// Returns what to do next if the board is covered.
    std::optional<Message> refreshCover();
    /// One move can bring several views, so the news waits until the last of them.
    void announceSoon();
    void announceNews();
    [[nodiscard]] static QString modeName(Mode mode);

    BoardId id_;
    Names names_;
    bool built_ = false;
    bool teamsPlay_ = false;
    QString teamInTurn_;
    Message step_;
    std::optional<QString> announcedStep_; ///< None until the board has been announced.
    QString announcedTeam_;
    bool attempted_ = false;
    bool newsIsDue_ = false;
    Button* newGame_;
    QList<Choice> choices_;
    QList<QWidget*> ownChoices_;
    QList<QWidget*> ownTools_;
    Button* mode_;
    Label* nextStep_;
    Button* undo_;
    Button* reenter_;
    Button* hint_;
    Button* working_;
    Button* gameMenu_;
    Button* windowMenu_;
    Button* leave_;
    QWidget* secretKeys_;
    Curtain* curtain_ = nullptr;
    WinnerPanel* winner_ = nullptr;
    std::pair<HandOver, bool> cover_{}; ///< As last shown: the hand-over, and whether the winner shows.
    QElapsedTimer sinceSetterTyped_;
};

/// What a key press types: nothing for a shortcut, a held key, a dead key or a key such as Shift.
QString typedText(const QKeyEvent& event);

} // namespace guesswork::ui

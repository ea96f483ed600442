#pragma once

#include "ui/seating.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

class QMenu;

namespace guesswork::ui {

class Button;

/// The frame of every game: a row of choices above the board, and the line that says what to do below it.
class GamePage : public Panel {
    Q_OBJECT
public:
    explicit GamePage(QWidget* parent);

    void setNames(const Names& names);
    [[nodiscard]] QString nameOf(int player) const;
    [[nodiscard]] virtual const Seating& seating() const = 0;

    /// A key that no focused control wanted, wherever in the window the focus is.
    virtual void pressKey(const QKeyEvent& event) = 0;
    /// Gives the keyboard to whatever takes the next move.
    virtual void focusBoard() { setFocus(); }
    virtual void showHelp() = 0;
    void pressHint();

Q_SIGNALS:
    void newGameWanted();
    void newMatchWanted();
    void undoWanted();
    void modeWanted(Mode mode);
    void namesWanted();
    void workingToggled();
    void refreshed();

protected:
    /// Brings every part up to date with the scene, the names and the language.
    void refresh();
    /// The subclass's part of refresh(). Returns what to do next.
    virtual Message refreshBoard() = 0;
    virtual void arrangeBoard(const QRectF& area) = 0;

    [[nodiscard]] virtual QList<Mode> modes() const = 0;
    /// At the right of the row of choices, for the subclass to show, name and check as it needs.
    [[nodiscard]] Button& hintButton() const { return *hint_; }
    [[nodiscard]] Button& workingButton() const { return *working_; }

    /// A drop-down button in the row of choices, after those already there.
    Button* addChoiceButton(const char* name, std::function<void(QMenu&)> fill);
    [[nodiscard]] bool isTwoPlayers() const { return seating().mode == Mode::TwoPlayers; }
    [[nodiscard]] QString setterName() const { return nameOf(seating().match.setter); }
    [[nodiscard]] QString guesserName() const { return nameOf(seating().match.guesser()); }
    /// The line for a game that is over: who scored, and how to go on.
    [[nodiscard]] Message afterGame(Outcome outcome) const;
    [[nodiscard]] QString goOnCaption() const;

    void arrange() final;
    void changeEvent(QEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    void fillModeMenu(QMenu& menu);
    [[nodiscard]] static QString modeName(Mode mode);

    Names names_;
    Button* newGame_;
    QList<QWidget*> choices_;
    Button* mode_;
    Label* nextStep_;
    Button* undo_;
    Button* hint_;
    Button* working_;
};

/// What a key press types: nothing for a shortcut, a held key, a dead key or a key such as Shift.
QString typedText(const QKeyEvent& event);

} // namespace guesswork::ui

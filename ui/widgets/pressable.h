#pragma once

#include <QAbstractButton>

namespace guesswork::ui {

/// Base class of every key, peg and button. A click never moves the focus, so typing always reaches the
/// board, and no focus ring reveals the last key that a setter pressed.
class Pressable : public QAbstractButton {
    Q_OBJECT
public:
    explicit Pressable(QWidget* parent);

    /// Hides all press feedback, for keys used to enter a secret in front of an audience.
    void setDiscreet(bool discreet) { discreet_ = discreet; }
    [[nodiscard]] bool isDiscreet() const { return discreet_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

    /// Always false when presenting: on a touch screen the pointer stays wherever it was last touched.
    [[nodiscard]] bool looksHovered() const;
    [[nodiscard]] bool looksDown() const { return isDown() && !discreet_; }
    /// `fill`, a little stronger under the pointer and more so when pressed.
    [[nodiscard]] QColor touched(const QColor& fill) const;
    /// Whether Enter presses it. If not, Enter propagates to the board.
    [[nodiscard]] virtual bool takesEnter() const { return true; }

private:
    bool discreet_ = false;
};

bool isEnter(const QKeyEvent& event);

/// Resends a composed letter (´ then o) as one key press, which propagates to the board like any other.
void typeComposedText(QWidget* receiver, const QInputMethodEvent& event);

} // namespace guesswork::ui

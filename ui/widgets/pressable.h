#pragma once

#include <QAbstractButton>

namespace guesswork::ui {

/// How every key, peg and button behaves. A click never moves the focus, so typing always reaches the
/// board, and no focus ring is left on the last key that a setter pressed.
class Pressable : public QAbstractButton {
    Q_OBJECT
public:
    explicit Pressable(QWidget* parent);

    /// For the keys with which a secret is entered before an audience: nothing shows which one is pressed.
    void setDiscreet(bool discreet) { discreet_ = discreet; }
    [[nodiscard]] bool isDiscreet() const { return discreet_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

    /// Never when presented: a finger leaves the pointer wherever it last touched.
    [[nodiscard]] bool looksHovered() const;
    [[nodiscard]] bool looksDown() const { return isDown() && !discreet_; }
    /// `fill`, a little stronger under the pointer and more so when pressed.
    [[nodiscard]] QColor touched(const QColor& fill) const;
    /// Whether Enter presses it. If not, Enter goes on to the board.
    [[nodiscard]] virtual bool takesEnter() const { return true; }

private:
    bool discreet_ = false;
};

bool isEnter(const QKeyEvent& event);

/// Passes on a composed letter (´ then o) as one key press, which travels up to the board like any other.
void typeComposedText(QWidget* receiver, const QInputMethodEvent& event);

} // namespace guesswork::ui

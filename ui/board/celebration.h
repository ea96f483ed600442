#pragma once

#include <QWidget>

#include <optional>

class QVariantAnimation;

namespace guesswork::ui {

/// The stars of a finished game. When it celebrates, they appear one by one, and confetti falls over `stage`.
class Stars : public QWidget {
    Q_OBJECT
public:
    explicit Stars(QWidget* stage);

    void setEarned(std::optional<int> earned);
    /// Does nothing if animation is off. More stars get more confetti.
    void celebrate();

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Confetti;

    std::optional<int> earned_;
    QVariantAnimation* animation_;
    Confetti* confetti_;
};

} // namespace guesswork::ui

#pragma once

#include "core/hangman/view.h"

#include <QVariantAnimation>
#include <QWidget>

namespace guesswork::ui {

/// The picture of a game: the gallows, the figure so far, and the misses that are left.
class Gallows : public QWidget {
    Q_OBJECT
public:
    explicit Gallows(QWidget* parent);

    /// New strokes are drawn one after another.
    void showView(const hangman::View& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void animate(qreal from, qreal to, int milliseconds);

    hangman::View view_;
    /// How many strokes stand, with a fraction of the next; after a win, how far the cheer has come.
    qreal progress_ = 0;
    QVariantAnimation* animation_;
};

} // namespace guesswork::ui

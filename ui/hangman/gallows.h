#pragma once

#include "core/hangman/view.h"

#include <QVariantAnimation>
#include <QWidget>

namespace guesswork::ui {

class Canvas;

/// The picture of a game: the gallows or the flower, as the window is viewed, and the misses that are left.
class Gallows : public QWidget {
    Q_OBJECT
public:
    explicit Gallows(QWidget* parent);

    /// New misses are played out one after another.
    void showView(const hangman::View& view);
    [[nodiscard]] static QString missesLeftText(int misses);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void updateFigure();
    void animate(qreal from, qreal to, int milliseconds);
    [[nodiscard]] int millisecondsToCatchUp() const;
    void drawPicture(Canvas& canvas, const QRectF& area) const;

    hangman::View view_;
    /// How many misses show, with a fraction of the next; after a win, how far the cheer has come.
    qreal progress_ = 0;
    QRectF picture_; ///< Where it was last painted.
    QVariantAnimation* animation_;
};

} // namespace guesswork::ui

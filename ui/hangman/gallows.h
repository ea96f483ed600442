#pragma once

#include "core/hangman/view.h"

#include <QVariantAnimation>
#include <QWidget>

namespace guesswork::ui {

class Canvas;

/// Shows the gallows or the flower, depending on the display options, and the misses left.
class Gallows : public QWidget {
    Q_OBJECT
public:
    explicit Gallows(QWidget* parent);

    /// New misses are animated one after another.
    void showView(const hangman::View& view);
    [[nodiscard]] static QString missesLeftText(int misses);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void animate(qreal from, qreal to, int milliseconds);
    [[nodiscard]] int millisecondsToCatchUp() const;
    void drawPicture(Canvas& canvas, const QRectF& area) const;

    hangman::View view_;
    /// Misses drawn so far, fractional while animating. After a win, the cheer's progress from 0 to 1.
    qreal progress_ = 0;
    bool isFirstFrame_; ///< Of the launch, which does not wait for the picture.
    QVariantAnimation* animation_;
};

} // namespace guesswork::ui

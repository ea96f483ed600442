#pragma once

#include "core/memo/view.h"

#include <QWidget>

namespace guesswork::ui {

class Canvas;

/// The working of the digit grid, level with its rows: what each row's marks add up to and, once the
/// secret is known, how each digit earned its mark.
class WorkingPanel : public QWidget {
    Q_OBJECT
public:
    explicit WorkingPanel(QWidget* parent);

    void showView(const memo::View& view);
    void alignWith(qreal firstRowTop, qreal rowHeight, qreal markSize);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString inWords() const;
    void paintSums(Canvas& canvas, const QRectF& area) const;
    void paintDigitByDigit(Canvas& canvas, const QRectF& area) const;
    void paintLegend(Canvas& canvas, QRectF area) const;
    /// The part of `column` that is level with `row`; row -1 is the heading.
    [[nodiscard]] QRectF cellOf(const QRectF& column, int row) const;

    memo::View view_;
    qreal firstRowTop_ = 0;
    qreal markSize_ = 0; ///< Of the grid's own marks.
    qreal rowHeight_ = 0;
};

} // namespace guesswork::ui

#pragma once

#include "core/proof/openings.h"

#include <QRectF>

namespace guesswork::ui {

/// Where everything stands on the board of a question. Its unit is the width of a peg.
class OpeningGrid {
public:
    OpeningGrid(const proof::opening::Question& question, const QRectF& area);

    [[nodiscard]] QRectF top(int place) const { return cell(2.3 + place * 1.4, 0, 1); }
    [[nodiscard]] QRectF peg(int row, int place) const { return cell(2.3 + place * 1.4, heightOf(row), 1); }
    [[nodiscard]] QRectF topLabel() const { return cell(0, 0, 1.95); }
    [[nodiscard]] QRectF label(int row) const { return cell(0, heightOf(row), 1.95); }
    [[nodiscard]] QRectF besideTop() const { return cell(6.7, 0, 1.9); }
    [[nodiscard]] QRectF heap(int row) const { return cell(6.7, heightOf(row), 1.9); }
    [[nodiscard]] QRectF trialHeap() const { return cell(9.3, heightOf(0), 1.9); }
    /// The mark on a peg.
    [[nodiscard]] QRectF badge(int row, int place) const;

    qreal unit;

private:
    static constexpr qreal rowPitch = 1.35;

    static qreal heightOf(int row) { return 1.75 + row * rowPitch; }
    [[nodiscard]] QRectF cell(qreal across, qreal down, qreal wide) const {
        return {(corner_ + QPointF(across, down) * unit).toPoint(), QSizeF(wide, 1) * unit};
    }

    QPointF corner_;
};

/// A part of the board that stands for one of the choices.
struct OpeningTarget {
    QRectF rect;
    int choice = 0;
};

std::vector<OpeningTarget> targetsOf(const proof::opening::Question& question, const QRectF& area);

} // namespace guesswork::ui

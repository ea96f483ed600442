#include "ui/board/star_art.h"

#include "core/play/stars.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/panel.h"

#include <QEasingCurve>

namespace guesswork::ui {
namespace {

void drawStar(Canvas& canvas, const QPointF& centre, qreal radius, const QColor& fill,
              const QColor& outline) {
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        corners << centre + QLineF::fromPolar(radius * (corner % 2 == 0 ? 1 : 0.48), 90 + 36 * corner).p2();
    }
    canvas.setBrush(fill);
    canvas.setPen(roundPen(outline, std::max(1.0, radius * 0.1)));
    canvas.drawPolygon(corners);
}

} // namespace

void drawStars(Canvas& canvas, const QRectF& area, qreal earned) {
    const Theme& theme = canvas.theme;
    const qreal step = std::min(area.height(), area.width() / mostStars);
    QRectF row = centred(area, {step * mostStars, step});
    for (int star = 0; star < mostStars; ++star) {
        const QPointF centre = takeLeft(row, step).center() + QPointF(0, step * 0.04);
        // An empty star is hollow, so that it differs from a gold one by more than its colour.
        drawStar(canvas, centre, step * 0.4, Qt::transparent, theme.line);
        if (earned > star) {
            const qreal growth =
                QEasingCurve(QEasingCurve::OutBack).valueForProgress(std::min(1.0, earned - star));
            drawStar(canvas, centre, step * 0.45 * growth, theme.gold, blend(theme.gold, Qt::black, 0.2));
        }
    }
}

QString starsAsText(int earned) {
    return QString(earned, u'★') + QString(mostStars - earned, u'☆');
}

} // namespace guesswork::ui

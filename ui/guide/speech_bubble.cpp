#include "ui/guide/speech_bubble.h"

#include "ui/painting/canvas.h"
#include "ui/painting/sketch.h"

#include <algorithm>

namespace guesswork::ui {

void paintBubble(Canvas& canvas, const QRectF& box, QPointF tailTip) {
    const qreal edge = std::max(1.0, canvas.em * 0.08);
    const QRectF body = inset(box, edge / 2);
    const qreal radius = std::min(canvas.em * 0.9, squareIn(body).width() * 0.3);
    const qreal half = radius * 0.5; // Of the tail, where it is widest.
    const QRectF straight = inset(body, radius + half);
    const qreal x = std::max(straight.left(), std::min(tailTip.x(), straight.right()));
    const qreal y = std::max(straight.top(), std::min(tailTip.y(), straight.bottom()));
    const QRectF inner = inset(body, edge);

    QPainterPath bubble;
    bubble.addRoundedRect(body, radius, radius);
    if (tailTip.y() < body.top() || tailTip.y() > body.bottom()) {
        const qreal side = tailTip.y() < body.top() ? inner.top() : inner.bottom();
        bubble |= facetThrough({{x - half, side}, tailTip, {x + half, side}});
    } else {
        const qreal side = tailTip.x() < body.center().x() ? inner.left() : inner.right();
        bubble |= facetThrough({{side, y - half}, tailTip, {side, y + half}});
    }
    canvas.fillPath(bubble, canvas.theme.accentTint);
    canvas.strokePath(bubble, roundPen(blend(canvas.theme.accentTint, canvas.theme.accent, 0.35), edge));
}

} // namespace guesswork::ui

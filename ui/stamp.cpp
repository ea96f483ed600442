#include "ui/stamp.h"

#include "ui/canvas.h"
#include "ui/text_width.h"

#include <QCache>
#include <QPaintEngine>

namespace guesswork::ui {
namespace {

/// It covers the whole pixels that `area` touches.
QImage keptImage(const Canvas& canvas, const QRectF& area, const QString& name, const Drawing& draw) {
    constexpr qsizetype mostBytes = 8 << 20;        // Enough for a 4K screen.
    static QCache<QString, QImage> kept(mostBytes); // QPixmapCache's timer would wake a program at rest.
    const QRect bounds = area.toAlignedRect();
    const QRectF inside = area.translated(-bounds.topLeft());
    const qreal ratio = canvas.device()->devicePixelRatio();
    const QString key =
        name + QString::asprintf(" %g %g %g %g %g %g %p", inside.x(), inside.y(), inside.width(),
                                 inside.height(), ratio, canvas.em, static_cast<const void*>(&canvas.theme));
    if (const QImage* image = kept.object(key)) {
        return *image;
    }
    QImage image(bounds.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    Canvas blank(&image, canvas.theme, canvas.em, canvas.viewing);
    draw(blank, inside);
    blank.end();
    kept.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace

void stamp(Canvas& canvas, const QRectF& area, const QString& name, const Drawing& draw) {
    if (!area.isEmpty()) {
        canvas.drawImage(area.toAlignedRect().topLeft(), keptImage(canvas, area, name, draw));
    }
}

void stampGlyph(Canvas& canvas, const QRectF& rect, const QString& text, const TextStyle& style) {
    constexpr qreal largestThatQtKeeps = 64;
    const bool large = style.size * canvas.device()->devicePixelRatio() > largestThatQtKeeps;
    if (!large || canvas.paintEngine()->type() != QPaintEngine::Raster) {
        canvas.glyph(rect, text, style);
        return;
    }
    const qreal wide = textWidth(sizedFont(canvas.font(), style.size, style.weight), text);
    const QSizeF room(wide + style.size * 0.3, style.size * 1.5); // For accents and tails too.
    const QRect area = QRectF(rect.center() - QPointF(room.width(), room.height()) / 2, room).toRect();
    const QRectF within = rect.translated(-area.topLeft());
    // Only the shape is kept, since a letter changes colour far more often.
    const QString name = QString::asprintf("glyph %g %d %g %g %g ", style.size, style.weight,
                                           within.center().x(), within.center().y(), within.width());
    QImage inked = keptImage(canvas, area, name + text, [&](Canvas& blank, const QRectF& /*place*/) {
        blank.glyph(within, text, {style.size, Qt::black, style.weight});
    });
    QPainter inking(&inked);
    inking.setCompositionMode(QPainter::CompositionMode_SourceIn);
    inking.fillRect(inked.rect(), style.colour);
    inking.end();
    canvas.drawImage(area.topLeft(), inked);
}

} // namespace guesswork::ui

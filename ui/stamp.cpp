#include "ui/stamp.h"

#include "ui/canvas.h"

#include <QCache>
#include <QPaintEngine>

namespace guesswork::ui {

void stamp(Canvas& canvas, const QRectF& area, const QString& name,
           const std::function<void(Canvas&, const QRectF&)>& draw) {
    constexpr qsizetype mostBytes = 8 << 20;        // Enough for a 4K screen.
    static QCache<QString, QImage> kept(mostBytes); // QPixmapCache's timer would wake a program at rest.
    if (area.isEmpty()) {
        return;
    }
    const QRect bounds = area.toAlignedRect();
    const QRectF inside = area.translated(-bounds.topLeft());
    const qreal ratio = canvas.device()->devicePixelRatio();
    const QString key =
        name + QString::asprintf(" %g %g %g %g %g %g %p", inside.x(), inside.y(), inside.width(),
                                 inside.height(), ratio, canvas.em, static_cast<const void*>(&canvas.theme));
    if (const QImage* image = kept.object(key)) {
        canvas.drawImage(bounds.topLeft(), *image);
        return;
    }
    QImage image(bounds.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    Canvas blank(&image, canvas.theme, canvas.em, canvas.viewing);
    draw(blank, inside);
    blank.end();
    canvas.drawImage(bounds.topLeft(), image);
    kept.insert(key, new QImage(image), image.sizeInBytes());
}

void stampGlyph(Canvas& canvas, const QRectF& rect, const QString& text, const TextStyle& style) {
    constexpr qreal largestThatQtKeeps = 64;
    if (style.size * canvas.device()->devicePixelRatio() <= largestThatQtKeeps ||
        canvas.paintEngine()->type() != QPaintEngine::Raster) {
        canvas.glyph(rect, text, style);
        return;
    }
    // Accents and tails can stand outside `rect`.
    const QRectF area = squareAt(rect.center(), style.size * 1.6).toRect();
    const QString shape = QString::asprintf("glyph %g %d %g ", style.size, style.weight, rect.width()) + text;
    // Another colour needs no new drawing of the shape.
    stamp(canvas, area, style.colour.name(QColor::HexArgb) + shape, [&](Canvas& inked, const QRectF& place) {
        stamp(inked, place, shape, [&](Canvas& blank, const QRectF& square) {
            blank.glyph(rect.translated(square.center() - rect.center()), text,
                        {style.size, Qt::black, style.weight});
        });
        inked.setCompositionMode(QPainter::CompositionMode_SourceIn);
        inked.fillRect(place, style.colour);
    });
}

} // namespace guesswork::ui

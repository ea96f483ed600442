#include "ui/stamp.h"

#include "ui/canvas.h"

#include <QCache>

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

} // namespace guesswork::ui

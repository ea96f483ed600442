#include "ui/painting/stamp.h"

#include "ui/painting/canvas.h"

#include <QCache>

namespace guesswork::ui {
namespace {

struct StampKey {
    QString name;
    QRectF place;
    qreal size;
    qreal ratio;
    const Theme* theme;

    bool operator==(const StampKey&) const = default;
};

std::size_t qHash(const StampKey& key, std::size_t seed) {
    return qHashMulti(seed, key.name, key.size, key.ratio, key.theme);
}

} // namespace

void stamp(Canvas& canvas, const QRectF& area, const QString& name, const Drawing& draw) {
    constexpr qsizetype mostBytes = 8 << 20;           // Enough for a 4K screen.
    static QCache<StampKey, QImage> images(mostBytes); // QPixmapCache's timer would wake an idle program.
    if (area.isEmpty()) {
        return;
    }
    const QRect bounds = area.toAlignedRect();
    const StampKey key{name, area.translated(-bounds.topLeft()), canvas.em,
                       canvas.device()->devicePixelRatio(), &canvas.theme};
    if (const QImage* image = images.object(key)) {
        canvas.drawImage(bounds.topLeft(), *image);
        return;
    }
    QImage image(bounds.size() * key.ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(key.ratio);
    image.fill(Qt::transparent);
    Canvas blank(&image, canvas.theme, canvas.em, canvas.display);
    draw(blank, key.place);
    blank.end();
    canvas.drawImage(bounds.topLeft(), image);
    images.insert(key, new QImage(image), image.sizeInBytes());
}

} // namespace guesswork::ui

#include "ui/painting/stamp.h"

#include "ui/painting/canvas.h"

#include <QCache>
#include <QPaintEngine>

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

/// `make` is called only on a cache miss.
QImage cachedImage(const StampKey& key, const std::function<QImage()>& make) {
    constexpr qsizetype mostBytes = 8 << 20;           // Enough for a 4K screen.
    static QCache<StampKey, QImage> images(mostBytes); // QPixmapCache's timer would wake an idle program.
    if (const QImage* image = images.object(key)) {
        return *image;
    }
    QImage image = make();
    images.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

QImage clearImage(const QSize& size, qreal ratio) {
    QImage image(size * ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    return image;
}

/// The alpha mask of `text`. The image's offset is its position relative to the text's origin.
QImage shapeOf(const QString& text, const QFont& font, qreal ratio) {
    const QRect bounds = inset(QFontMetricsF(font).tightBoundingRect(text), -2).toAlignedRect();
    QImage image = clearImage(bounds.size(), ratio);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.drawText(-bounds.topLeft(), text);
    painter.end();
    image.convertTo(QImage::Format_Alpha8);
    image.setOffset(bounds.topLeft());
    return image;
}

/// Tints with a colour table: QPainter would split even this small a fill among threads and wait for them.
QImage inked(QImage shape, const QColor& ink) {
    QList<QRgb> shades(256);
    for (int cover = 0; cover < shades.size(); ++cover) {
        shades[cover] = qRgba(ink.red(), ink.green(), ink.blue(), cover * ink.alpha() / 255);
    }
    shape.reinterpretAsFormat(QImage::Format_Indexed8);
    shape.setColorTable(shades);
    return shape.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

void copyTo(Canvas& canvas, QPoint corner, const QImage& image) {
    // Qt's fast blit needs a single clip rectangle, and a repaint region may have several.
    canvas.save();
    canvas.setClipRect(QRectF(corner, image.deviceIndependentSize()).toAlignedRect(), Qt::IntersectClip);
    canvas.drawImage(corner, image);
    canvas.restore();
}

} // namespace

void stamp(Canvas& canvas, const QRectF& area, const QString& name, const Drawing& draw) {
    if (area.isEmpty()) {
        return;
    }
    const QRect bounds = area.toAlignedRect();
    const QRectF inside = area.translated(-bounds.topLeft());
    const qreal ratio = canvas.device()->devicePixelRatio();
    const QImage image = cachedImage({name, inside, canvas.em, ratio, &canvas.theme}, [&] {
        QImage drawn = clearImage(bounds.size(), ratio);
        Canvas blank(&drawn, canvas.theme, canvas.em, canvas.display);
        draw(blank, inside);
        blank.end();
        return drawn;
    });
    copyTo(canvas, bounds.topLeft(), image);
}

void stampGlyph(Canvas& canvas, const QRectF& rect, const QString& text, const TextStyle& style) {
    constexpr qreal largestThatQtKeeps = 64;
    const qreal ratio = canvas.device()->devicePixelRatio();
    if (text.isEmpty() || style.size * ratio <= largestThatQtKeeps ||
        canvas.paintEngine()->type() != QPaintEngine::Raster) {
        canvas.glyph(rect, text, style);
        return;
    }
    const QPoint start = canvas.fitGlyph(rect, text, style);
    const QFont& font = canvas.font();
    // Cache only the mask, since a letter changes colour far more often than shape.
    const QString name = QStringLiteral("glyph %1 ").arg(font.weight()) + text;
    const QImage shape = cachedImage({name, {}, qreal(font.pixelSize()), ratio, nullptr},
                                     [&] { return shapeOf(text, font, ratio); });
    copyTo(canvas, start + shape.offset(), inked(shape, style.colour));
}

} // namespace guesswork::ui

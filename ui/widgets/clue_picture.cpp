#include "ui/widgets/clue_picture.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

#include <QBuffer>

namespace guesswork::ui {
namespace {

/// Through pixels, because Qt cannot write a colour font into a PDF.
QImage emojiPixels(const QString& emoji) {
    constexpr int size = 218; // Twice that of Noto's bitmaps.
    QFont font;
    font.setFamilies({QStringLiteral("Noto Color Emoji"), QStringLiteral("Segoe UI Emoji"),
                      QStringLiteral("Apple Color Emoji")});
    font.setPixelSize(size);
    const QFontMetrics metrics(font);
    QImage pixels(metrics.horizontalAdvance(emoji), metrics.height(), QImage::Format_ARGB32_Premultiplied);
    if (!pixels.isNull()) {
        pixels.fill(Qt::transparent);
        QPainter painter(&pixels);
        painter.setFont(font);
        painter.drawText(0, metrics.ascent(), emoji);
    }
    return pixels;
}

} // namespace

QImage decoded(const Image& image) {
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(image ? *image : ""));
    return bytes.isEmpty() ? QImage() : QImage::fromData(bytes);
}

std::string encoded(const QImage& image) {
    constexpr int largest = 512;
    constexpr int jpegQuality = 85;
    const QImage small = std::max(image.width(), image.height()) > largest
                             ? image.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                             : image;
    QBuffer file;
    if (small.hasAlphaChannel() || !small.save(&file, "JPEG", jpegQuality)) {
        small.save(&file, "PNG");
    }
    return file.data().toBase64().toStdString();
}

CluePicture::CluePicture(std::string_view clue, const Image& image)
    : pixels_(decoded(image)), text_(toQString(clue)) {
    if (const hangman::ClueParts parts = hangman::partsOf(clue); pixels_.isNull() && !parts.picture.empty()) {
        text_ = toQString(parts.text);
        if (parts.isNumber) {
            number_ = toQString(parts.picture);
        } else {
            pixels_ = emojiPixels(toQString(parts.picture));
        }
    }
}

CluePicture CluePicture::standIn(std::string_view clue, const Image& image) {
    const hangman::ClueParts parts = hangman::partsOf(clue);
    CluePicture picture;
    picture.isStandIn_ = image || !parts.picture.empty();
    picture.text_ = image || parts.picture.empty() ? toQString(clue) : toQString(parts.text);
    return picture;
}

void CluePicture::paint(Canvas& canvas, const QRectF& rect) const {
    canvas.glyph(rect, number_, {squareIn(rect).height() * 0.8, canvas.theme.ink, QFont::DemiBold});
    if (!pixels_.isNull()) {
        canvas.setRenderHint(QPainter::SmoothPixmapTransform);
        canvas.drawImage(centred(rect, QSizeF(pixels_.size()).scaled(rect.size(), Qt::KeepAspectRatio)),
                         pixels_);
    }
}

} // namespace guesswork::ui

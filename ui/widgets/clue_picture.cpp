#include "ui/widgets/clue_picture.h"

#include "ui/painting/canvas.h"
#include "ui/painting/emoji.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

QImage decoded(const Image& image) {
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(image ? *image : ""));
    // A list may come from anyone, so it reaches no other decoder.
    return bytes.isEmpty() ? QImage() : QImage::fromData(bytes, bytes.startsWith("\x89PNG") ? "PNG" : "JPEG");
}

CluePicture::CluePicture(std::string_view clue, const Image& image)
    : pixels_(decoded(image)), text_(toQString(clue)) {
    if (const hangman::ClueParts parts = hangman::partsOf(clue); pixels_.isNull() && !parts.picture.empty()) {
        text_ = toQString(parts.text);
        if (parts.isNumber) {
            number_ = toQString(parts.picture);
        } else {
            // Through pixels, because Qt cannot write a colour font into a PDF.
            constexpr int size = 218; // Twice that of Noto's bitmaps.
            pixels_ = emojiPixels(toQString(parts.picture), size);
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

#include "ui/words/picture_files.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>
#include <QRegularExpression>
#include <QScopeGuard>

#include <span>

namespace guesswork::ui {
namespace {

constexpr int keptSide = 512;
constexpr int mostMegapixels = 250;

QStringList pictureEndings() {
    return QStringLiteral("png jpg jpeg jfif webp gif bmp").split(u' ');
}

QSize within(const QSize& size, int side) {
    return size.scaled(side, side, Qt::KeepAspectRatio).boundedTo(size).expandedTo({1, 1});
}

/// Screenshots and copied pictures have an alpha channel, but seldom use it.
bool isOpaque(const QImage& picture) {
    constexpr int solid = 250; // Scaling rounds down.
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    const std::span all(reinterpret_cast<const QRgb*>(pixels.constBits()),
                        pixels.sizeInBytes() / sizeof(QRgb));
    return std::ranges::all_of(all, [](QRgb pixel) { return qAlpha(pixel) >= solid; });
}

} // namespace

QString PictureFiles::nameFilter() {
    return tr("Pictures") + QStringLiteral(" (*.%1)").arg(pictureEndings().join(QStringLiteral(" *.")));
}

QString PictureFiles::wordOf(const QString& path) {
    // Browsers save "cat.jpg.webp".
    static const QRegularExpression endings(
        QStringLiteral("(\\.(%1|tiff?))+$").arg(pictureEndings().join(u'|')),
        QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(endings).replace(u'_', u' ').simplified();
}

tl::expected<std::string, QString> PictureFiles::read(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true); // A phone's photo says which way is up.
    if (const QSize size = reader.size(); size.isValid()) {
        if (qint64{size.width()} * size.height() > qint64{mostMegapixels} * 1'000'000) {
            return tl::unexpected(tr("“%1” is too large. The most megapixels that a picture may have is %2.")
                                      .arg(name, QString::number(mostMegapixels)));
        }
        reader.setScaledSize(within(size, 2 * keptSide)); // The last halving is smoother in encoded().
    }
    // JPEG and most PNG files are scaled as they are read. Others need room for all their pixels.
    const auto restore =
        qScopeGuard([usual = QImageReader::allocationLimit()] { QImageReader::setAllocationLimit(usual); });
    QImageReader::setAllocationLimit(mostMegapixels * 4);
    const QImage picture = reader.read();
    if (picture.isNull()) {
        return tl::unexpected(
            tr("“%1” is not a picture that can be read. Use a PNG, JPEG or WebP file.").arg(name));
    }
    return encoded(picture);
}

std::string PictureFiles::encoded(const QImage& picture) {
    constexpr int jpegQuality = 85;
    QImage small =
        picture.scaled(within(picture.size(), keptSide), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (small.colorSpace().isValid()) { // Painting ignores a phone's wider colours.
        small.convertToColorSpace(QColorSpace::SRgb);
    }
    QBuffer file;
    isOpaque(small) ? small.save(&file, "JPEG", jpegQuality) : small.save(&file, "PNG");
    return file.data().toBase64().toStdString();
}

} // namespace guesswork::ui

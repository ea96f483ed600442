#pragma once

#include "tests/support/window/controls.h"
#include "ui/painting/canvas.h"

#include <QRegularExpression>

/// Reading PDFs back, with Poppler's programs.
namespace guesswork::test {

/// The text of each page in the order of painting, with each run of white space made one space.
inline QStringList pagesOf(const QString& pdf) {
    QStringList pages = QString(run("pdftotext", {"-raw", pdf, "-"}).out).split('\f');
    pages.removeLast();
    for (QString& page : pages) {
        page = page.simplified();
    }
    return pages;
}

inline QString unspaced(QString text) {
    return text.remove(' ');
}

/// Each word that lies in a page's margin or over another word.
inline QStringList crowdingIn(const QString& pdf) {
    static const QRegularExpression pageSize(R"re(width="([\d.]+)" height="([\d.]+)")re");
    static const QRegularExpression word(R"re(xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*)<)re");
    constexpr qreal marginPoints = 40;
    QStringList faults;
    for (const QString& page : QString(run("pdftotext", {"-bbox", pdf, "-"}).out).split("<page").mid(1)) {
        const auto size = pageSize.match(page);
        const QRectF safe =
            ui::inset({0, 0, size.captured(1).toDouble(), size.captured(2).toDouble()}, marginPoints);
        QList<QRectF> boxes;
        for (const auto& match : word.globalMatch(page)) {
            const auto at = [&match](int index) { return match.captured(index).toDouble(); };
            const qreal leading = (at(4) - at(2)) * 0.2; // Andika leaves much room for accents.
            const QRectF box(QPointF(at(1) + 1, at(2) + leading), QPointF(at(3) - 1, at(4) - leading));
            if (!safe.contains(box) ||
                std::ranges::any_of(boxes, [&](const QRectF& other) { return other.intersects(box); })) {
                faults << match.captured(5);
            }
            boxes << box;
        }
        if (boxes.isEmpty()) {
            faults << "a page without words";
        }
    }
    return faults;
}

/// The first page, with a pixel for each millimetre unless it is given another resolution.
inline QImage pictureOf(const QString& pdf, const char* dotsPerInch = "25.4") {
    return QImage::fromData(run("pdftoppm", {"-l", "1", "-r", dotsPerInch, pdf}).out);
}

/// How many pictures are drawn, without their masks.
inline qsizetype picturesIn(const QString& pdf) {
    return QString(run("pdfimages", {"-list", pdf}).out).count(QRegularExpression(R"(\n +\d+ +\d+ image )"));
}

} // namespace guesswork::test

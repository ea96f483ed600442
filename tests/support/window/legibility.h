#pragma once

#include <QList>
#include <QRectF>
#include <QString>

class QWidget;

namespace guesswork::test {

/// A run of text as it was really painted.
struct PaintedText {
    QString text;
    int size;        ///< Of the font, in pixels.
    qreal capHeight; ///< Likewise.
    double contrast; ///< By WCAG, of the pen against the commonest other colour behind it.
};

QList<PaintedText> paintedTexts(QWidget& window);

/// Each text that is smaller than `leastSize` or has less contrast than 7:1.
QStringList illegibleTexts(QWidget& window, int leastSize);

/// A run of text as one widget painted it.
struct WidgetText {
    QString text;
    bool sticksOut; ///< Sideways, past the widget or the part of it that it was painting in.
};

/// Without those of its children.
QList<WidgetText> textsOf(QWidget& widget);

} // namespace guesswork::test

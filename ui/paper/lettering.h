#pragma once

#include "ui/painting/canvas.h"

#include <vector>

/// Text on paper. All lengths on paper are in tenths of a millimetre.
namespace guesswork::ui::paper {

inline constexpr qreal bodyText = 42; ///< 12 points.
inline constexpr qreal smallText = 33;
inline constexpr qreal lineSpacing = 1.3;

/// Has the same metrics on every device, so that the preview matches the print.
QFont typeface(qreal size = bodyText, QFont::Weight weight = QFont::Normal, QStringView text = {});
qreal widthOf(const QString& text, qreal size = bodyText, QFont::Weight weight = QFont::Normal);

/// Draws one line of plain text with its emoji, centred vertically in `rect`. It shrinks if it is too wide.
void write(Canvas& canvas, const QRectF& rect, const QString& text, qreal size = bodyText,
           QFont::Weight weight = QFont::Normal, Qt::AlignmentFlag side = Qt::AlignLeft);
/// A letter in the middle of a box or a cell.
void writeLetter(Canvas& canvas, const QRectF& rect, const QString& letter, qreal size,
                 QFont::Weight weight = QFont::Normal);

/// The characters of `text` that no installed font has, each once.
QList<char32_t> unprintableIn(const QString& text);

/// Plain text that is measured once, and can then be tried quickly at many sizes and widths.
class Paragraph {
public:
    explicit Paragraph(const QString& text, QFont::Weight weight = QFont::Normal);

    [[nodiscard]] bool isEmpty() const { return pieces_.empty(); }
    /// Whether no word is wider than `width`.
    [[nodiscard]] bool fits(qreal size, qreal width) const { return widest_ * size <= width; }
    [[nodiscard]] qreal height(qreal size, qreal width) const;
    /// From the top of `area`. It is broken between words, or inside one that is very long.
    void paint(Canvas& canvas, QRectF area, qreal size, Qt::AlignmentFlag side) const;

private:
    /// Widths are for a size of 1.
    struct Piece {
        QString text;
        qreal width;
        qreal withSpaces;
    };

    void add(const QString& piece);
    /// The first piece of the line after the one that begins at `start`.
    [[nodiscard]] std::size_t endOfLine(std::size_t start, qreal width) const;

    QFont::Weight weight_;
    std::vector<Piece> pieces_;
    qreal widest_ = 0;
};

} // namespace guesswork::ui::paper

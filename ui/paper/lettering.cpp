#include "ui/paper/lettering.h"

#include "core/text/unicode.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/clue_picture.h"
#include "ui/widgets/panel.h"

#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <map>
#include <mutex>
#include <set>

namespace guesswork::ui::paper {
namespace {

constexpr QStringView roomForEmoji = u"\u2003\u2009";

/// Qt cannot write a colour font into a PDF, so emoji are left out of the text and drawn as pictures.
struct TextAndEmoji {
    explicit TextAndEmoji(const QString& whole) {
        if (std::ranges::all_of(whole, [](QChar each) { return each < u'\u2030'; })) {
            text = whole;
            return;
        }
        const std::u32string all = whole.toStdU32String();
        for (std::u32string_view rest = all; !rest.empty();) {
            const std::size_t length = text::emojiLength(rest);
            if (length > 0) {
                emoji[static_cast<int>(text.size())] = text::toUtf8(rest.substr(0, length));
                text += roomForEmoji;
            } else {
                text += QString::fromStdU32String({rest.front()});
            }
            rest.remove_prefix(std::max<std::size_t>(1, length));
        }
    }

    QString text;
    std::map<int, std::string> emoji; ///< By their places in the text.
};

/// A PDF holds a picture once, however often it is drawn.
CluePicture pictureOfEmoji(const std::string& emoji) {
    constexpr std::size_t mostRemembered = 32;
    static std::map<std::string, CluePicture> pictures;
    static std::mutex mutex;
    const std::scoped_lock guard(mutex);
    if (pictures.size() > mostRemembered) {
        pictures.clear();
    }
    return pictures.try_emplace(emoji, emoji, Image()).first->second;
}

void drawEmoji(Canvas& canvas, const TextAndEmoji& line, const QPointF& start) {
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setFlags(QTextOption::IncludeTrailingSpaces);
    option.setWrapMode(QTextOption::NoWrap);
    QTextLayout layout(line.text, canvas.font());
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine laidOut = layout.createLine();
    layout.endLayout();
    const qreal side = canvas.font().pixelSize() * 1.2;
    for (const auto& [place, emoji] : line.emoji) {
        const qreal middle = (laidOut.cursorToX(place) + laidOut.cursorToX(place + 2)) / 2;
        pictureOfEmoji(emoji).paint(canvas, squareAt(start + QPointF(middle, 0), side));
    }
}

QStringList piecesOf(const QString& text, QTextBoundaryFinder::BoundaryType type) {
    QStringList pieces;
    QTextBoundaryFinder finder(type, text);
    for (qsizetype start = 0; finder.toNextBoundary() > 0; start = finder.position()) {
        pieces << text.mid(start, finder.position() - start);
    }
    return pieces;
}

QString withoutTrailingSpaces(QString text) {
    while (text.endsWith(u' ')) {
        text.chop(1);
    }
    return text;
}

} // namespace

QFont typeface(qreal size, QFont::Weight weight, QStringView text) {
    QFont font;
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in ligatures and raised punctuation, which come out of a PDF as the wrong characters.
    // But Arabic letters must be shaped to be legible.
    const bool isArabic =
        std::ranges::any_of(text, [](QChar each) { return each.direction() == QChar::DirAL; });
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>((isArabic ? 0 : QFont::PreferNoShaping) |
                                                            QFont::NoSubpixelAntialias));
    return sizedFont(schoolFont(font, text), size, weight);
}

qreal widthOf(const QString& text, qreal size, QFont::Weight weight) {
    return QFontMetricsF(typeface(size, weight, text)).horizontalAdvance(TextAndEmoji(text).text);
}

void write(Canvas& canvas, const QRectF& rect, const QString& text, qreal size, QFont::Weight weight,
           Qt::AlignmentFlag side) {
    constexpr qreal baselineBelowMiddle = 0.33;
    qreal width = widthOf(text, size, weight);
    if (width > rect.width() + 1) {
        size = std::floor(size * rect.width() / width);
        width = widthOf(text, size, weight);
    }
    const qreal share = side == Qt::AlignLeft ? 0 : (side == Qt::AlignRight ? 1 : 0.5);
    const QPointF start(rect.left() + (rect.width() - width) * share, rect.center().y());
    const TextAndEmoji line(text);
    canvas.setLayoutDirection(Qt::LayoutDirectionAuto);
    canvas.setFont(typeface(size, weight, text));
    canvas.setPen(Qt::black);
    canvas.drawText(start + QPointF(0, size * baselineBelowMiddle), line.text);
    if (!line.emoji.empty()) {
        drawEmoji(canvas, line, start);
    }
}

void writeLetter(Canvas& canvas, const QRectF& rect, const QString& letter, qreal size,
                 QFont::Weight weight) {
    canvas.setFont(typeface(size, weight, letter));
    canvas.glyph(rect, letter, {size, Qt::black, weight});
}

QList<char32_t> unprintableIn(const QString& text) {
    const QFontMetricsF fonts(typeface()); // It tries every other font too.
    const std::u32string all = text.toStdU32String();
    QList<char32_t> missing;
    for (const char32_t each : std::set(all.begin(), all.end())) {
        const bool isVariant = each >= U'\uFE00' && each <= U'\uFE0F';
        const bool isSeen =
            !isVariant && !QChar::isSpace(each) && QChar::category(each) != QChar::Other_Format;
        if (isSeen && !fonts.inFontUcs4(each)) {
            missing << each;
        }
    }
    return missing;
}

Paragraph::Paragraph(const QString& text, QFont::Weight weight) : weight_(weight) {
    constexpr qsizetype longestUnbroken = 30;
    for (const QString& word : piecesOf(text, QTextBoundaryFinder::Line)) {
        for (const QString& piece : word.size() > longestUnbroken
                                        ? piecesOf(word, QTextBoundaryFinder::Grapheme)
                                        : QStringList(word)) {
            add(piece);
        }
    }
}

void Paragraph::add(const QString& piece) {
    const QString word = withoutTrailingSpaces(piece);
    const QFontMetricsF metrics(typeface(bodyText, weight_, piece));
    const qreal width = metrics.horizontalAdvance(TextAndEmoji(word).text) / bodyText;
    const qreal space = metrics.horizontalAdvance(QChar(u' ')) / bodyText;
    pieces_.push_back({piece, width, width + space * static_cast<qreal>(piece.size() - word.size())});
    widest_ = std::max(widest_, width);
}

std::size_t Paragraph::endOfLine(std::size_t start, qreal width) const {
    qreal used = pieces_[start].withSpaces;
    std::size_t end = start + 1;
    for (; end < pieces_.size() && used + pieces_[end].width <= width; ++end) {
        used += pieces_[end].withSpaces;
    }
    return end;
}

qreal Paragraph::height(qreal size, qreal width) const {
    int lines = 0;
    for (std::size_t start = 0; start < pieces_.size(); start = endOfLine(start, width / size)) {
        ++lines;
    }
    return lines * size * lineSpacing;
}

void Paragraph::paint(Canvas& canvas, QRectF area, qreal size, Qt::AlignmentFlag side) const {
    for (std::size_t next = 0; next < pieces_.size();) {
        QString line;
        for (const std::size_t end = endOfLine(next, area.width() / size); next < end; ++next) {
            line += pieces_[next].text;
        }
        write(canvas, takeTop(area, size * lineSpacing), withoutTrailingSpaces(line), size, weight_, side);
    }
}

} // namespace guesswork::ui::paper

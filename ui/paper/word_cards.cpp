#include "ui/paper/word_cards.h"

#include "core/text/unicode.h"
#include "ui/hangman/picture_outline.h"
#include "ui/paper/sheet_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui::paper {
namespace {

constexpr qreal boxSide = 88;
constexpr qreal betweenBoxes = 8;
constexpr qreal betweenLines = 20;

bool isSpace(const text::Glyph& glyph) {
    return glyph.face == U" ";
}

qreal advanceOf(const text::Glyph& glyph) {
    if (glyph.key) {
        return boxSide + betweenBoxes;
    }
    return isSpace(glyph) ? 56 : 40;
}

/// Each glyph's rectangle. Lines break between words, or inside a word that is longer than a line.
std::vector<QRectF> placesOf(const text::Spelling& spelling, qreal width) {
    std::vector<QRectF> places;
    QPointF next;
    for (auto glyph = spelling.begin(); glyph != spelling.end(); ++glyph) {
        qreal needed = advanceOf(*glyph);
        if (glyph != spelling.begin() && isSpace(*(glyph - 1))) {
            for (auto later = glyph + 1; later != spelling.end() && !isSpace(*later); ++later) {
                needed += advanceOf(*later);
            }
        }
        if (!isSpace(*glyph) && next.x() > 0 && next.x() + needed - betweenBoxes > width) {
            next = {0, next.y() + boxSide + betweenLines};
        }
        places.emplace_back(next, QSizeF(advanceOf(*glyph) - betweenBoxes, boxSide));
        next.rx() += advanceOf(*glyph);
    }
    return places;
}

Part letterBoxes(const words::FillIn& fillIn, qreal width) {
    const std::vector<QRectF> places = placesOf(fillIn.spelling, width);
    return {places.back().bottom(), [=](Canvas& canvas, const QRectF& area) {
                for (std::size_t index = 0; index < places.size(); ++index) {
                    const text::Glyph& glyph = fillIn.spelling[index];
                    const QRectF place = places[index].translated(area.topLeft());
                    if (glyph.key) {
                        canvas.box(place, 12, Qt::white, Qt::black, thinLine);
                    }
                    if (fillIn.shown[index] && !isSpace(glyph)) {
                        canvas.glyph(place, toQString(text::toUtf8(glyph.face)),
                                     {52, Qt::black, QFont::DemiBold});
                    }
                }
            }};
}

/// Very long clues get a smaller font, so that a clue and its boxes always fit on one page.
Part clueOf(const words::FillIn& fillIn, qreal width) {
    constexpr qreal tallest = 1300;
    for (qreal size = bodyText;; size *= 0.9) {
        if (Part clue = wrapped(toQString(fillIn.clue), width, std::round(size)); clue.height <= tallest) {
            return clue;
        }
    }
}

void drawLetterPlaces(Canvas& canvas, QRectF area, const hangman::Rules& rules) {
    if (rules.set == hangman::RuleSet::Penjat) {
        constexpr qreal side = 150;
        QRectF row = centred(area, {area.width(), side});
        for (int place = 0; place < hangman::penjatLetters; ++place) {
            canvas.box(takeLeft(row, side, 20), 18, Qt::white, Qt::black, thickLine);
        }
        return;
    }
    constexpr int lines = 2;
    constexpr int placesInLine = 12;
    const QSizeF step(area.width() / placesInLine, area.height() / lines);
    for (int line = 0; line < lines; ++line) {
        QRectF row = takeTop(area, step.height());
        for (int place = 0; place < placesInLine; ++place) {
            const QRectF blank = inset(takeLeft(row, step.width()), 10);
            drawRule(canvas, blank.bottomLeft(), blank.bottomRight(), thickLine);
        }
    }
}

/// A box for each miss, since the picture does not show how many strokes one miss adds.
void drawMissBoxes(Canvas& canvas, QRectF strip, int misses) {
    const QString caption = SheetText::wrongLetters();
    write(canvas, takeLeft(strip, std::min(widthOf(caption, smallText), strip.width() / 3), 20), caption,
          smallText);
    for (int miss = 0; miss < misses; ++miss) {
        canvas.box(takeLeft(strip, strip.height(), betweenBoxes), 10, Qt::white, Qt::black, thinLine);
    }
}

void drawAlphabet(Canvas& canvas, const QRectF& area, const std::u32string& keys) {
    constexpr int mostInLine = 18;
    const int count = static_cast<int>(keys.size());
    const int lines = std::max(2, (count + mostInLine - 1) / mostInLine);
    const int inLine = (count + lines - 1) / lines;
    const QSizeF step(area.width() / inLine, area.height() / lines);
    for (int index = 0; index < count; ++index) {
        const int line = index / inLine;
        const QPointF corner(step.width() * (index % inLine), step.height() * line);
        canvas.glyph({area.topLeft() + corner, step}, toQString(keys[index]),
                     {std::min(54.0, step.height() * 0.7), Qt::black, QFont::Medium});
    }
}

} // namespace

Part fillInCard(int number, const words::FillIn& fillIn, qreal width) {
    const qreal room = width - numberWidth;
    return numbered(number, stacked({clueOf(fillIn, room), letterBoxes(fillIn, room)}, 10));
}

Part blankWordCard(const hangman::Rules& rules, const text::Alphabet& alphabet, Picture picture) {
    return {590, [rules, picture, keys = alphabet.allKeys()](Canvas& canvas, const QRectF& rect) {
                QRectF area = drawFrame(canvas, rect);
                canvas.save();
                drawPictureOutline(canvas, squareIn(takeLeft(area, 530, 40)), picture, rules.misses);
                canvas.restore();
                drawLetterPlaces(canvas, takeTop(area, area.height() * 0.4, 26), rules);
                drawMissBoxes(canvas, takeTop(area, 68, 20), rules.misses);
                write(canvas, takeTop(area, 50), SheetText::crossOffLetters(), smallText);
                drawAlphabet(canvas, area, keys);
            }};
}

} // namespace guesswork::ui::paper

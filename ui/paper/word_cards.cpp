#include "ui/paper/word_cards.h"

#include "ui/hangman/picture_outline.h"
#include "ui/paper/sheet_text.h"
#include "ui/widgets/clue_picture.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

#include <QPainterPath>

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

Part letterBoxes(const words::FillIn& fillIn, const text::Writing& writing, qreal width) {
    std::vector<QRectF> places = placesOf(fillIn.spelling, width);
    for (QRectF& place : places) {
        place.moveLeft(writing.rightToLeft ? width - place.right() : place.left());
    }
    const auto isLetter = [fillIn](std::size_t index) {
        return index < fillIn.spelling.size() && fillIn.spelling[index].key;
    };
    return {places.back().bottom(), [=](Canvas& canvas, const QRectF& area) {
                for (std::size_t index = 0; index < places.size(); ++index) {
                    const text::Glyph& glyph = fillIn.spelling[index];
                    const QRectF place = places[index].translated(area.topLeft());
                    if (glyph.key) {
                        canvas.box(place, 12, Qt::white, Qt::black, thinLine);
                    }
                    if (fillIn.shown[index] && !isSpace(glyph)) {
                        canvas.glyph(
                            place,
                            toQString(writing.shown(glyph.face, isLetter(index - 1) && !isLetter(index + 1))),
                            {52, Qt::black, QFont::DemiBold});
                    }
                }
            }};
}

Part jumbledLetters(const words::FillIn& fillIn, const text::Writing& writing, qreal width) {
    QStringList letters;
    for (const std::u32string& face : fillIn.jumbled) {
        letters << toQString(writing.shown(face));
    }
    return wrapped(letters.join(QStringLiteral("   ")), width, 52, QFont::DemiBold,
                   writing.rightToLeft ? Qt::AlignRight : Qt::AlignLeft);
}

/// Very long clues get a smaller font, so that a clue and its boxes always fit on one page.
Part clueOf(const QString& text, Qt::AlignmentFlag side, qreal width) {
    constexpr qreal tallest = 1300;
    for (qreal size = bodyText;; size *= 0.9) {
        if (Part clue = wrapped(text, width, std::round(size), QFont::Normal, side); clue.height <= tallest) {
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

void drawAlphabet(Canvas& canvas, const QRectF& area, const text::Alphabet& alphabet) {
    const std::u32string keys = alphabet.allKeys();
    constexpr int mostInLine = 18;
    const int count = static_cast<int>(keys.size());
    const int lines = std::max(2, (count + mostInLine - 1) / mostInLine);
    const int inLine = (count + lines - 1) / lines;
    const QSizeF step(area.width() / inLine, area.height() / lines);
    for (int index = 0; index < count; ++index) {
        const int line = index / inLine;
        const int column = alphabet.writing.rightToLeft ? inLine - 1 - index % inLine : index % inLine;
        const QPointF corner(step.width() * column, step.height() * line);
        canvas.glyph({area.topLeft() + corner, step}, toQString(alphabet.writing.shown(keys[index])),
                     {std::min(54.0, step.height() * 0.7), Qt::black, QFont::Medium});
    }
}

} // namespace

Part fillInCard(int number, const words::FillIn& fillIn, const text::Writing& writing, qreal width) {
    constexpr qreal pictureSide = 200;
    constexpr qreal afterPicture = 30;
    const CluePicture picture(fillIn.clue, fillIn.image);
    const qreal room = width - numberWidth - (picture.isEmpty() ? 0 : pictureSide + afterPicture);
    const Part word =
        stacked({clueOf(picture.text(), writing.rightToLeft ? Qt::AlignRight : Qt::AlignLeft, room),
                 jumbledLetters(fillIn, writing, room), letterBoxes(fillIn, writing, room)},
                10);
    if (picture.isEmpty()) {
        return numbered(number, word, writing.rightToLeft);
    }
    const qreal height = std::max(pictureSide, word.height);
    return numbered(number,
                    {height,
                     [=](Canvas& canvas, QRectF area) {
                         area.setHeight(height);
                         const QRectF side = writing.rightToLeft ? takeRight(area, pictureSide, afterPicture)
                                                                 : takeLeft(area, pictureSide, afterPicture);
                         picture.paint(canvas, {side.topLeft(), QSizeF(pictureSide, pictureSide)});
                         word.paint(canvas, centred(area, {area.width(), word.height}));
                     }},
                    writing.rightToLeft);
}

Part wordBank(const QStringList& words, qreal width) {
    const Part text = wrapped(words.join(QStringLiteral("   •   ")), width - 2 * cardPadding, bodyText,
                              QFont::DemiBold, Qt::AlignHCenter);
    return {text.height + 2 * cardPadding,
            [text](Canvas& canvas, const QRectF& rect) { text.paint(canvas, drawFrame(canvas, rect)); }};
}

Part wordSearchGrid(const words::WordSearch& search, const text::Writing& writing, bool ringed) {
    const int side = static_cast<int>(search.rows.size());
    const qreal step = std::min(130.0, 1500.0 / side);
    const qreal whole = side * step + 2 * cardPadding;
    return {whole, [=](Canvas& canvas, const QRectF& rect) {
                const QRectF area =
                    drawFrame(canvas, {rect.center().x() - whole / 2, rect.top(), whole, whole});
                const auto centreOf = [&](words::WordSearch::Cell cell) {
                    const int column = writing.rightToLeft ? side - 1 - cell.column : cell.column;
                    return area.topLeft() + QPointF(column + 0.5, cell.row + 0.5) * step;
                };
                for (const auto& hidden : std::span(search.words).first(ringed ? search.words.size() : 0)) {
                    QPainterPath line(centreOf(hidden.first));
                    line.lineTo(centreOf(hidden.last));
                    canvas.strokePath(QPainterPathStroker(roundPen(Qt::black, step * 0.8)).createStroke(line),
                                      roundPen(Qt::black, thinLine));
                }
                for (int cell = 0; cell < side * side; ++cell) {
                    canvas.glyph(squareAt(centreOf({cell / side, cell % side}), step * 0.9),
                                 toQString(writing.shown(search.rows[cell / side][cell % side])),
                                 {step * 0.52, Qt::black, QFont::Medium});
                }
            }};
}

Part blankWordCard(const hangman::Rules& rules, const text::Alphabet& alphabet, Picture picture) {
    return {590, [rules, picture, alphabet](Canvas& canvas, const QRectF& rect) {
                QRectF area = drawFrame(canvas, rect);
                canvas.save();
                drawPictureOutline(canvas, squareIn(takeLeft(area, 530, 40)), picture, rules.misses);
                canvas.restore();
                drawLetterPlaces(canvas, takeTop(area, area.height() * 0.4, 26), rules);
                drawMissBoxes(canvas, takeTop(area, 68, 20), rules.misses);
                write(canvas, takeTop(area, 50), SheetText::crossOffLetters(), smallText);
                drawAlphabet(canvas, area, alphabet);
            }};
}

} // namespace guesswork::ui::paper

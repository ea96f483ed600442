#include "ui/paper/word_board.h"

#include "ui/hangman/picture_outline.h"
#include "ui/paper/sheet_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui::paper {
namespace {

void drawLetterPlaces(Canvas& canvas, QRectF area, const hangman::Rules& rules) {
    if (rules.set == hangman::RuleSet::Penjat) {
        const qreal step = area.width() / hangman::penjatLetters;
        for (int place = 0; place < hangman::penjatLetters; ++place) {
            canvas.box(inset(squareIn(takeLeft(area, step)), 5), 16, Qt::white, Qt::black, thickLine);
        }
        return;
    }
    constexpr int lines = 2;
    constexpr int placesInLine = 11;
    const QSizeF step(area.width() / placesInLine, area.height() / lines);
    for (int line = 0; line < lines; ++line) {
        QRectF row = takeTop(area, step.height());
        for (int place = 0; place < placesInLine; ++place) {
            const QRectF blank = inset(takeLeft(row, step.width()), 9);
            drawRule(canvas, blank.bottomLeft(), blank.bottomRight(), thickLine);
        }
    }
}

/// A box for each miss, since the picture does not show how many strokes one miss adds.
void drawMissBoxes(Canvas& canvas, QRectF area, int misses) {
    constexpr qreal side = 76;
    constexpr int inLine = 5;
    const int lines = misses > inLine + 1 ? 2 : 1;
    const int across = (misses + lines - 1) / lines;
    area = centred(area, {area.width(), 50 + lines * (side + 8)});
    write(canvas, takeTop(area, 44, 6), SheetText::wrongLetters(), smallText);
    for (int miss = 0; miss < misses; ++miss) {
        const QPointF corner = QPoint(miss % across, miss / across) * (side + 6);
        canvas.box({area.topLeft() + corner, QSizeF(side, side)}, 10, Qt::white, Qt::black, thinLine);
    }
}

void drawAlphabet(Canvas& canvas, const QRectF& area, const std::u32string& keys,
                  const text::Writing& writing) {
    constexpr int mostInLine = 15;
    const int count = static_cast<int>(keys.size());
    const int lines = std::max(2, (count + mostInLine - 1) / mostInLine);
    const int inLine = (count + lines - 1) / lines;
    const QSizeF step(area.width() / inLine, area.height() / lines);
    for (int index = 0; index < count; ++index) {
        const int line = index / inLine;
        const int column = writing.rightToLeft ? inLine - 1 - index % inLine : index % inLine;
        const QPointF corner(step.width() * column, step.height() * line);
        writeLetter(canvas, {area.topLeft() + corner, step}, toQString(writing.shown(keys[index])),
                    std::min(46.0, step.height() * 0.8));
    }
}

} // namespace

Part blankWordBoard(const sheets::Sheet& sheet) {
    constexpr qreal leastHeight = 600;
    return {leastHeight, [rules = std::get<hangman::Rules>(sheet.choices.rules), keys = sheet.keys,
                          picture = sheet.choices.flower ? Picture::Flower : Picture::Gallows,
                          writing = sheet.writing](Canvas& canvas, const QRectF& rect) {
                QRectF area = drawFrame(canvas, rect);
                const qreal height = area.height();
                drawAlphabet(canvas, takeBottom(area, height * 0.22), keys, writing);
                write(canvas, takeBottom(area, 42, 12), SheetText::crossOffLetters(), 30);
                drawLetterPlaces(canvas, takeBottom(area, height * 0.27), rules);
                canvas.save();
                drawPictureOutline(canvas, squareIn(takeLeft(area, 320, 20)), picture, rules.misses);
                canvas.restore();
                drawMissBoxes(canvas, area, rules.misses);
            }};
}

} // namespace guesswork::ui::paper

#include "ui/paper/memo_card.h"

#include "ui/memo/parts/memo_text.h"
#include "ui/paper/sheet_text.h"
#include "ui/pegs/mark_art.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui::paper {
namespace {

using memo::Mark;

constexpr qreal cell = 78; ///< From one symbol to the next, across and down.
constexpr qreal markCell = 46;
constexpr qreal beforeMarks = 18;
constexpr qreal topHeight = 56;
constexpr qreal aroundAnswer = 14;
constexpr qreal captionHeight = 46;
constexpr qreal crossOutHeight = 58;

qreal rowWidth(const memo::Rules& rules) {
    return rules.pegs * cell + beforeMarks + (hasMarkColumns(rules) ? 2 * cell : rules.pegs * markCell);
}

qreal cardHeight(int rows) {
    return 2 * cardPadding + topHeight + (rows + 1) * cell + 3 * aroundAnswer + captionHeight +
           crossOutHeight;
}

/// A circle for a colour or a box for a digit. It is left blank if `letter` is empty.
void drawPlace(Canvas& canvas, const QRectF& rect, const QString& letter, const memo::Rules& rules,
               qreal line = thinLine) {
    const QRectF square = squareIn(rect);
    if (rules.board == memo::Board::Colours) {
        canvas.disc(square, Qt::white, Qt::black, line);
    } else {
        canvas.box(square, square.width() * 0.14, Qt::white, Qt::black, line);
    }
    canvas.glyph(square, letter, {square.width() * 0.6, Qt::black, QFont::DemiBold});
}

void drawDot(Canvas& canvas, const QRectF& rect, Mark mark) {
    const QRectF dot = squareAt(rect.center(), 30);
    if (mark == Mark::None) {
        drawRule(canvas, dot.center() - QPointF(8, 0), dot.center() + QPointF(8, 0), 4);
    } else {
        canvas.disc(dot, mark == Mark::Black ? Qt::black : Qt::white, Qt::black, 4);
    }
}

/// `marks` is null on a blank board.
void drawMarkColumns(Canvas& canvas, QRectF area, const memo::Marks* marks) {
    for (const Mark mark : {Mark::Black, Mark::White}) {
        const QRectF place = takeLeft(area, cell);
        if (marks != nullptr) {
            canvas.glyph(place, QString::number(marks->count(mark)), {44, Qt::black, QFont::Normal});
        } else {
            drawRule(canvas, inset(place, 10).bottomLeft(), inset(place, 10).bottomRight());
        }
    }
}

/// The tray is divided into compartments only for marks by position.
void drawMarkTray(Canvas& canvas, const QRectF& area, const memo::Marks* marks, const memo::Rules& rules) {
    const bool placed = rules.marking == memo::Marking::Positions;
    QRectF tray = centred(area, {area.width(), markCell + 4});
    canvas.box(tray, placed ? 8 : tray.height() / 2, Qt::white, Qt::black, thinLine);
    for (int place = 0; place < rules.pegs; ++place) {
        const QRectF slot = takeLeft(tray, markCell);
        if (placed && place > 0) {
            drawRule(canvas, slot.topLeft() + QPointF(0, thinLine), slot.bottomLeft() - QPointF(0, thinLine));
        }
        if (marks != nullptr) {
            drawDot(canvas, slot, (*marks)[place]);
        }
    }
}

/// Returns the symbols' part of a row, and shrinks `strip` to the marks' part.
QRectF takeSymbols(QRectF& strip, const memo::Rules& rules) {
    strip = centred(strip, {rowWidth(rules), cell});
    return takeLeft(strip, rules.pegs * cell, beforeMarks);
}

void drawRow(Canvas& canvas, QRectF strip, const memo::Row* row, const memo::Rules& rules) {
    QRectF symbols = takeSymbols(strip, rules);
    for (int place = 0; place < rules.pegs; ++place) {
        drawPlace(canvas, inset(takeLeft(symbols, cell), 4),
                  row != nullptr ? letterOf(row->guess[place], rules) : QString(), rules);
    }
    const memo::Marks* marks = row != nullptr ? &row->marks : nullptr;
    hasMarkColumns(rules) ? drawMarkColumns(canvas, strip, marks) : drawMarkTray(canvas, strip, marks, rules);
}

void drawColumnHeads(Canvas& canvas, QRectF strip, const memo::Rules& rules) {
    if (hasMarkColumns(rules)) {
        takeSymbols(strip, rules);
        drawDot(canvas, takeLeft(strip, cell), Mark::Black);
        drawDot(canvas, strip, Mark::White);
    }
}

void drawAnswerPlace(Canvas& canvas, QRectF strip, const QString& caption, const memo::Rules& rules) {
    QRectF symbols = takeSymbols(strip, rules);
    for (int place = 0; place < rules.pegs; ++place) {
        drawPlace(canvas, inset(takeLeft(symbols, cell), 2), {}, rules, thickLine);
    }
    write(canvas, strip, caption, 36, QFont::DemiBold);
}

void drawSymbolsToCrossOut(Canvas& canvas, const QRectF& strip, const memo::Rules& rules) {
    QRectF rest = strip;
    const qreal step = std::min(strip.height() + 8, strip.width() / rules.symbols);
    for (int symbol = 0; symbol < rules.symbols; ++symbol) {
        const QString letter = letterOf(static_cast<memo::Symbol>(symbol), rules);
        const QRectF place = takeLeft(rest, step);
        if (rules.board == memo::Board::Digits) {
            canvas.glyph(place, letter, {44, Qt::black, QFont::Medium});
        } else {
            drawPlace(canvas, inset(place, 2), letter, rules);
        }
    }
}

/// The answer and the symbols are bottom-aligned, so that they line up across a row of cards.
void drawFoot(Canvas& canvas, QRectF area, const QString& caption, const memo::Rules& rules) {
    area = centred(area, {memoCardWidth(rules) - 2 * cardPadding, area.height()});
    const QRectF symbols = takeBottom(area, crossOutHeight);
    const QRectF hint = takeBottom(area, captionHeight, aroundAnswer);
    const QRectF answer = takeBottom(area, cell, aroundAnswer);
    drawRule(canvas, area.bottomLeft(), area.bottomRight());
    drawAnswerPlace(canvas, answer, caption, rules);
    write(canvas, hint, SheetText::crossOut(), 28);
    drawSymbolsToCrossOut(canvas, symbols, rules);
}

} // namespace

qreal memoCardWidth(const memo::Rules& rules) {
    constexpr qreal leastForSymbol = 48;
    return 2 * cardPadding + std::max(rowWidth(rules), rules.symbols * leastForSymbol);
}

Part puzzleCard(int number, const std::vector<memo::Row>& rows, const memo::Rules& rules) {
    return {cardHeight(static_cast<int>(rows.size())), [=](Canvas& canvas, const QRectF& rect) {
                QRectF area = drawFrame(canvas, rect);
                const QRectF top = takeTop(area, topHeight);
                drawNumber(canvas, top.translated(6, -8), number);
                drawColumnHeads(canvas, top, rules);
                for (const memo::Row& row : rows) {
                    drawRow(canvas, takeTop(area, cell), &row, rules);
                }
                drawFoot(canvas, area, SheetText::answer(), rules);
            }};
}

Part blankMemoCard(const memo::Rules& rules) {
    const qreal top = hasMarkColumns(rules) ? topHeight : 0;
    const qreal height = cardHeight(rules.rows) - topHeight + top;
    return {height, [=](Canvas& canvas, const QRectF& rect) {
                QRectF area = drawFrame(canvas, rect);
                drawColumnHeads(canvas, takeTop(area, top), rules);
                const qreal pitch = cell + (rect.height() - height) / rules.rows;
                for (int row = 0; row < rules.rows; ++row) {
                    drawRow(canvas, takeTop(area, pitch), nullptr, rules);
                }
                drawFoot(canvas, area, SheetText::secret(), rules);
            }};
}

Part memoLegend(const memo::Rules& rules, qreal width) {
    std::vector<LegendItem> marks;
    for (const Mark mark : {Mark::Black, Mark::White, Mark::None}) {
        if (mark != Mark::None || !hasMarkColumns(rules)) {
            marks.push_back({[mark](Canvas& canvas, const QRectF& rect) { drawDot(canvas, rect, mark); },
                             SheetText::meaning(mark, rules)});
        }
    }
    std::vector<LegendItem> colours;
    for (int index = 0; rules.board == memo::Board::Colours && index < rules.symbols; ++index) {
        const auto symbol = static_cast<memo::Symbol>(index);
        colours.push_back({[=](Canvas& canvas, const QRectF& rect) {
                               drawPlace(canvas, rect, letterOf(symbol, rules), rules);
                           },
                           PegText::name(symbol, rules)});
    }
    return stacked({legend(marks, width), legend(colours, width)}, 14);
}

} // namespace guesswork::ui::paper

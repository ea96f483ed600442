#include "ui/pegs/symbol_art.h"

#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/pegs/mark_art.h"
#include "ui/pegs/peg_looks.h"

#include <QCoreApplication>
#include <QLineF>
#include <QPainterPath>
#include <QTransform>

#include <array>

namespace guesswork::ui {
namespace {

QPainterPath polygon(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

/// `right` runs from the top down, and the left half is its mirror image.
QPainterPath symmetric(QPolygonF right) {
    for (qsizetype corner = right.size() - 1; corner >= 0; --corner) {
        right << QPointF(-right[corner].x(), right[corner].y());
    }
    return polygon(right);
}

QPainterPath star() {
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner) {
        corners << QLineF::fromPolar(corner % 2 == 0 ? 1.08 : 0.6, 90 + 36 * corner).p2() + QPointF(0, 0.08);
    }
    return polygon(corners);
}

QPainterPath circle() {
    QPainterPath path;
    path.addEllipse(QPointF(), 0.94, 0.94);
    return path;
}

QPainterPath heart() {
    QPainterPath path({0, 0.98});
    path.cubicTo(-1.75, -0.2, -0.65, -1.35, 0, -0.66);
    path.cubicTo(0.65, -1.35, 1.75, -0.2, 0, 0.98);
    return path;
}

QPainterPath dome() {
    QPainterPath path({1, 0.68});
    path.arcTo(QRectF(-1, -0.72, 2, 2.4), 0, 180);
    path.lineTo(-1, 0.68);
    path.closeSubpath();
    return path;
}

/// The shape that stands for a colour, filling `square`. Each is made in a square from -1 to 1.
PegShape pegShape(memo::Symbol symbol, const QRectF& square) {
    static const std::array<PegShape, memo::symbolsRange.most> shapes{{
        {star(), {0, 0.08}},
        {circle(), {}},
        {heart(), {0, -0.02}},
        {symmetric({{0.84, -0.84}, {0.84, 0.84}}), {}},      // square
        {symmetric({{0, -1}, {1.04, 0.88}}), {0, 0.3}},      // triangle
        {symmetric({{0, -1.04}, {1.04, 0}, {0, 1.04}}), {}}, // diamond
        {symmetric({{0.45, -1}, {0.45, -0.45}, {1, -0.45}, {1, 0.45}, {0.45, 0.45}, {0.45, 1}}), {}}, // cross
        {symmetric({{1.04, -0.88}, {0, 1}}), {0, -0.3}}, // triangle on its tip
        {dome(), {0, 0.04}},
        {symmetric({{0.92, -0.9}, {0.5, 0}, {0.92, 0.9}}), {}}, // hourglass
    }};
    const qreal half = square.width() / 2;
    const QTransform place(half, 0, 0, half, square.center().x(), square.center().y());
    return {place.map(shapes.at(symbol).outline), place.map(shapes.at(symbol).middle)};
}

constexpr QRgb dark = 0x1B1D24;
constexpr QRgb white = 0xFFFFFF;
constexpr std::array<PegColours, memo::symbolsRange.most> pegColours{{
    {0xF7D425, dark},  // yellow
    {0xF58E1E, dark},  // orange
    {0xC92A2E, white}, // red
    {0x1F62CF, white}, // blue
    {0x17824A, white}, // green
    {0x7D3CBE, white}, // violet
    {0xF8A3CD, dark},  // pink
    {0x4FD5E3, dark},  // cyan
    {0xC49A6C, dark},  // tan
    {0xC9CED6, dark},  // silver
}};

void drawPatternedBall(Canvas& canvas, const QRectF& square, memo::Symbol symbol, PegLook look) {
    const QColor body(pegColours.at(symbol).body);
    const qreal rim = std::max(1.2, square.width() * 0.035);
    const PegShape shape = roundPegIn(look, inset(square, rim / 2));
    fillPegIn(canvas, look, shape, body, square.width() * 0.31);
    canvas.strokePath(shape.outline, roundPen(blend(body, Qt::black, 0.25), rim));
}

void drawShapedPeg(Canvas& canvas, const QRectF& square, memo::Symbol symbol, const QString& letter,
                   PegLook look) {
    // For a room the colour moves to a thick rim, since a white disc for the letter would hide the shape.
    const bool pale = canvas.display.presenting;
    const QColor body(pegColours.at(symbol).body);
    const qreal rim = std::max(1.2, square.width() * (pale ? 0.08 : 0.04));
    const PegShape shape = pegShape(symbol, inset(square, rim / 2));
    const bool onDark = &canvas.theme == &darkTheme();
    const QColor fill =
        pale ? blend(body, Qt::white, pegColours.at(symbol).letter == white ? 0.58 : 0.3) : body;
    if (look != PegLook::Plain) {
        stamp(canvas, square,
              QStringLiteral("shaped peg %1 %2 %3").arg(symbol).arg(static_cast<int>(look)).arg(pale),
              [&](Canvas& blank, const QRectF& place) {
                  fillPegIn(blank, look, pegShape(symbol, inset(place, rim / 2)), fill, place.width() * 0.27);
              });
    }
    canvas.setBrush(look == PegLook::Plain ? QBrush(fill) : QBrush());
    canvas.setPen(roundPen(
        onDark ? blend(body, Qt::white, pale ? 0 : 0.35) : blend(body, Qt::black, pale ? 0.2 : 0.4), rim));
    canvas.drawPath(shape.outline);
    canvas.glyph(squareAt(shape.middle, square.width()), letter,
                 {std::max(square.width() * 0.44, std::min(square.width() * 0.56, canvas.em)),
                  QColor(pale ? dark : pegColours.at(symbol).letter), QFont::Bold});
}

} // namespace

QString letterOf(memo::Symbol symbol, const memo::Rules& rules) {
    //: A different letter for each colour: yellow, orange, red, blue, green, violet, pink, cyan, tan, silver.
    //: Not X.
    const QString letters = QCoreApplication::translate("Pegs", "YORBGVPCTS");
    return rules.board == memo::Board::Colours ? letters.at(symbol)
                                               : QChar::fromLatin1(memo::symbolLetters(rules).at(symbol));
}

QString PegText::name(memo::Symbol symbol, const memo::Rules& rules) {
    if (rules.board == memo::Board::Digits) {
        return letterOf(symbol, rules);
    }
    const std::array names{tr("yellow"), tr("orange"), tr("red"),  tr("blue"), tr("green"),
                           tr("violet"), tr("pink"),   tr("cyan"), tr("tan"),  tr("silver")};
    return names.at(symbol);
}

QString lettersOf(const memo::Code& code, const memo::Rules& rules) {
    QString letters;
    for (const memo::Symbol symbol : code) {
        letters += letterOf(symbol, rules);
    }
    return letters;
}

PegColours coloursOf(memo::Symbol symbol) {
    return pegColours.at(symbol);
}

void drawBall(Canvas& canvas, const QRectF& square, memo::Symbol symbol) {
    const QColor body(pegColours.at(symbol).body);
    QLinearGradient shine(square.topLeft(), square.bottomLeft());
    shine.setStops({{0, blend(body, Qt::white, 0.24)}, {0.45, body}, {1, blend(body, Qt::black, 0.08)}});
    const qreal rim = std::max(1.0, square.width() * 0.03);
    canvas.setBrush(shine);
    canvas.setPen(QPen(blend(body, Qt::black, 0.22), rim));
    canvas.drawEllipse(inset(square, rim / 2));
}

void drawPeg(Canvas& canvas, const QRectF& rect, memo::Symbol symbol) {
    // A small peg needs all its room for the letter.
    const bool isSmall = squareIn(rect).width() < canvas.em * 2.1;
    drawPeg(canvas, rect, symbol, isSmall ? PegLook::Plain : canvas.display.pegLook);
}

void drawPeg(Canvas& canvas, const QRectF& rect, memo::Symbol symbol, PegLook look) {
    const QRectF disc = squareIn(rect);
    const QString letter = letterOf(symbol, {.symbols = memo::symbolsRange.most});
    if (canvas.display.pegShapes) {
        drawShapedPeg(canvas, disc, symbol, letter, look);
        return;
    }
    stamp(canvas, disc, QStringLiteral("peg %1 %2").arg(symbol).arg(static_cast<int>(look)),
          [&](Canvas& blank, const QRectF& square) {
              look == PegLook::Plain ? drawBall(blank, square, symbol)
                                     : drawPatternedBall(blank, square, symbol, look);
          });
    if (canvas.display.presenting) { // As on a billiard ball: no letter has 7:1 against a bright red or blue.
        canvas.disc(squareAt(disc.center(),
                             std::max(disc.width() * 0.62, std::min(disc.width() * 0.84, canvas.em * 1.15))),
                    Qt::white);
        canvas.glyph(disc, letter, {disc.width() * 0.48, QColor(dark), QFont::Bold});
    } else {
        canvas.glyph(disc, letter,
                     {std::max(disc.width() * 0.5, std::min(disc.width() * 0.66, canvas.em)),
                      QColor(pegColours.at(symbol).letter), QFont::Bold});
    }
}

void drawSymbol(Canvas& canvas, const QRectF& rect, memo::Symbol symbol, const memo::Rules& rules) {
    if (rules.board == memo::Board::Colours) {
        drawPeg(canvas, rect, symbol);
        return;
    }
    canvas.box(rect, rect.height() * 0.16, canvas.theme.key, canvas.theme.line);
    canvas.glyph(
        rect, letterOf(symbol, rules),
        canvas.display.presenting
            ? TextStyle{std::min(rect.height() * 0.92, rect.width() * 0.7), canvas.theme.ink, QFont::Bold}
            : TextStyle{canvas.glyphSize(squareIn(rect).height(), 0.68), canvas.theme.ink, QFont::DemiBold});
}

void drawMarkedSymbol(Canvas& canvas, const QRectF& rect, memo::Symbol symbol, memo::Mark mark,
                      const memo::Rules& rules) {
    canvas.setOpacity(mark == memo::Mark::None && !canvas.display.presenting ? 0.4 : 1);
    drawSymbol(canvas, rect, symbol, rules);
    canvas.setOpacity(1);
    const qreal side = std::min(rect.height() * 0.68, std::max(rect.height() * 0.48, canvas.em * 1.15));
    drawBadge(canvas, QRectF(rect.right() - side * 0.5, rect.bottom() - side * 0.94, side, side), mark);
}

void drawCrossing(Canvas& canvas, const QRectF& rect) {
    const QRectF square = squareIn(rect);
    const QRectF span = inset(square, square.width() * 0.16);
    canvas.setPen(roundPen(canvas.theme.bad, std::max(1.5, square.width() * 0.07)));
    canvas.drawLine(span.bottomLeft(), span.topRight());
}

} // namespace guesswork::ui

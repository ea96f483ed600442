#pragma once

#include "core/memo/code.h"
#include "core/memo/marks.h"
#include "core/play/keepsakes.h"

#include <QCoreApplication>
#include <QRectF>
#include <QRgb>
#include <QString>

namespace guesswork::ui {

class Canvas;

class PegText {
    Q_DECLARE_TR_FUNCTIONS(PegText)
public:
    /// "yellow", or the digit.
    static QString name(memo::Symbol symbol, const memo::Rules& rules);
};

/// In the language of the window.
QString letterOf(memo::Symbol symbol, const memo::Rules& rules);
QString lettersOf(const memo::Code& code, const memo::Rules& rules);

struct PegColours {
    QRgb body;
    QRgb letter;
};

PegColours coloursOf(memo::Symbol symbol);

/// A peg without its letter.
void drawBall(Canvas& canvas, const QRectF& square, memo::Symbol symbol);
/// A round peg that carries its letter, so that nothing rests on hue alone.
void drawPeg(Canvas& canvas, const QRectF& rect, memo::Symbol symbol);
/// Likewise, whatever look the player has chosen.
void drawPeg(Canvas& canvas, const QRectF& rect, memo::Symbol symbol, PegLook look);
/// A peg, or a digit in its box.
void drawSymbol(Canvas& canvas, const QRectF& rect, memo::Symbol symbol, const memo::Rules& rules);
/// With its mark by position, which sticks out at the right. Without a mark, the symbol is pale.
void drawMarkedSymbol(Canvas& canvas, const QRectF& rect, memo::Symbol symbol, memo::Mark mark,
                      const memo::Rules& rules);
/// The player's own stroke through a symbol.
void drawCrossing(Canvas& canvas, const QRectF& rect);

} // namespace guesswork::ui

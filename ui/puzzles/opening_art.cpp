#include "ui/puzzles/opening_art.h"

#include "ui/painting/canvas.h"
#include "ui/pegs/symbol_art.h"
#include "ui/puzzles/opening_facts.h"
#include "ui/puzzles/opening_marks.h"

namespace guesswork::ui {
namespace {

class OpeningPegPainter {
public:
    OpeningPegPainter(Canvas& canvas, const OpeningGrid& grid, const OpeningMoment& now)
        : canvas_(canvas), grid_(grid), now_(now) {}

    void paint() {
        paintLabels();
        paintLinks();
        paintPairs();
        paintTop();
        for (int row = 0; row < std::ssize(now_.board.rows); ++row) {
            paintRow(row);
        }
    }

private:
    void paintLabels() {
        const TextStyle style{std::max(canvas_.em, grid_.unit * 0.27), canvas_.theme.softInk, QFont::DemiBold,
                              static_cast<int>(Qt::AlignRight | Qt::AlignVCenter) | Qt::TextWordWrap};
        const bool isPretending =
            now_.board.isTrial || (!now_.question.supposed.empty() && !now_.dropsSupposition());
        canvas_.text(grid_.topLabel(),
                     isPretending ? OpeningCaptions::tr("What if…") : OpeningCaptions::tr("My secret"),
                     style);
        for (int row = 0; row < std::ssize(now_.board.rows); ++row) {
            canvas_.text(grid_.label(row),
                         now_.board.rows.size() > 1 || !now_.board.top
                             ? OpeningCaptions::tr("Row %1").arg(row + 1)
                             : OpeningCaptions::tr("Guess"),
                         style);
        }
        const QRectF shelf = inset(grid_.top(0) | grid_.top(now_.board.rules.pegs - 1), -grid_.unit * 0.14);
        canvas_.box(shelf, grid_.unit * (now_.board.rules.board == memo::Board::Digits ? 0.25 : 0.64),
                    isPretending ? canvas_.theme.accentTint : canvas_.theme.goldTint);
    }

    void paintLinks() {
        for (int place = 0; now_.question.joinsRows && place < now_.board.rules.pegs; ++place) {
            if (now_.board.rows[0].guess[place] == now_.board.rows[1].guess[place]) {
                line(grid_.peg(0, place).center(), grid_.peg(1, place).center(), canvas_.theme.softInk,
                     now_.appeared);
            }
        }
    }

    /// From the pegs of the guess to those above that give them their marks.
    void paintPairs() {
        if (!now_.board.top || now_.board.rows.empty() || !now_.isWorkedOut()) {
            return;
        }
        const memo::Code& guess = now_.board.rows[0].guess;
        const memo::Pairing pairing = memo::pairPegs(*now_.board.top, guess);
        const std::optional<memo::Symbol> only = now_.pickedPeg();
        for (int place = 0; place < guess.size(); ++place) {
            if (pairing[place] && only.value_or(guess[place]) == guess[place]) {
                line(grid_.peg(0, place).center(), grid_.top(*pairing[place]).center(), canvas_.theme.accent,
                     partOfMovement(now_.workedOut(), 0, 0.5));
            }
        }
    }

    void line(const QPointF& from, const QPointF& to, const QColor& colour, qreal share) {
        canvas_.setPen(roundPen(colour, grid_.unit * 0.07));
        canvas_.drawLine(from, onTheWay(from, to, share));
    }

    void paintTop() {
        for (int place = 0; place < now_.board.rules.pegs; ++place) {
            const QRectF hole = grid_.top(place);
            if (now_.board.top) {
                drawSymbol(canvas_, hole, (*now_.board.top)[place], now_.board.rules);
            } else {
                // Pale, so that it cannot be taken for a black mark.
                canvas_.disc(hole, canvas_.theme.card, canvas_.theme.gold, grid_.unit * 0.04);
                canvas_.glyph(hole, QStringLiteral("?"),
                              {grid_.unit * 0.5, canvas_.theme.softInk, QFont::Bold});
            }
        }
    }

    void paintRow(int row) {
        for (int place = 0; place < now_.board.rules.pegs; ++place) {
            const qreal landed = partOfMovement(now_.appeared, place * 0.12, 0.35 + place * 0.12);
            canvas_.setOpacity(landed);
            drawSymbol(canvas_, grid_.peg(row, place).translated(0, qRound((1 - landed) * grid_.unit * 0.3)),
                       now_.board.rows[row].guess[place], now_.board.rules);
        }
        canvas_.setOpacity(1);
    }

    Canvas& canvas_;
    const OpeningGrid& grid_;
    const OpeningMoment& now_;
};

} // namespace

void paintQuestion(Canvas& canvas, const QRectF& area, const proof::opening::Question& question,
                   std::optional<int> picked, qreal progress) {
    const OpeningGrid grid(question, area);
    const OpeningMoment now(question, picked, progress);
    OpeningPegPainter(canvas, grid, now).paint();
    paintOpeningMarks(canvas, grid, now);
    paintOpeningFacts(canvas, grid, now);
}

} // namespace guesswork::ui

#include "ui/puzzles/opening_facts.h"

#include "ui/painting/canvas.h"
#include "ui/pegs/symbol_art.h"
#include "ui/puzzles/opening_marks.h"

namespace guesswork::ui {
namespace {

namespace opening = proof::opening;

class OpeningFactPainter {
public:
    OpeningFactPainter(Canvas& canvas, const OpeningGrid& grid, const OpeningMoment& now)
        : canvas_(canvas), grid_(grid), now_(now) {}

    void paint() {
        paintFacts();
        paintRings();
    }

private:
    void paintFacts() {
        std::vector<proof::Fact> learnt;
        const std::optional<proof::Fact> claim = now_.pickedClaim();
        if (now_.isRight) {
            learnt = now_.question.learnt;
            if (claim) {
                learnt.push_back(*claim);
            }
        }
        for (const proof::Fact& fact : now_.question.known) {
            paintFact(fact, 1);
        }
        for (const proof::Fact& fact : now_.question.supposed) {
            paintFact(fact, now_.dropsSupposition() ? 1 - partOfMovement(now_.answered, 0, 0.5) : 1);
        }
        for (const proof::Fact& fact : learnt) {
            paintFact(fact, partOfMovement(now_.answered, 0.1, 0.8));
        }
        if (!now_.isRight && claim && claim->holds && claim->place) {
            paintRefuted(*claim);
        }
    }

    /// A peg comes from the row that showed it, and anything else fades in.
    void paintFact(const proof::Fact& fact, qreal share) {
        const std::vector<opening::Spot> spots = now_.spotsOf(fact.symbol);
        canvas_.setOpacity(share);
        if (fact.place && fact.holds) {
            QRectF at = grid_.top(*fact.place);
            if (!spots.empty() && !now_.dropsSupposition()) {
                const QPointF from = grid_.peg(spots.back().row, *spots.back().place).topLeft();
                at.moveTopLeft(onTheWay(from, at.topLeft(), share).toPoint());
            }
            drawSymbol(canvas_, at, fact.symbol, now_.board.rules);
        } else if (fact.place) {
            const QPointF above = grid_.top(*fact.place).center() - QPointF(0, grid_.unit * 0.99);
            const QRectF small = squareAt(above, grid_.unit * 0.62).toRect();
            drawSymbol(canvas_, small, fact.symbol, now_.board.rules);
            cross(small);
        } else if (fact.holds) {
            //: Above pegs that are in the secret, though their places are not known
            canvas_.text(grid_.besideTop().translated(0, -grid_.unit * 0.62),
                         OpeningCaptions::tr("Somewhere"),
                         {std::max(canvas_.em, grid_.unit * 0.24), canvas_.theme.good, QFont::DemiBold});
            for (int copy = 0; copy < fact.copies; ++copy) {
                const QPointF beside =
                    grid_.besideTop().center() + QPointF(pegsFound_++ * 0.75 - 0.5, 0) * grid_.unit;
                const QRectF small = squareAt(beside, grid_.unit * 0.58).toRect();
                canvas_.disc(inset(small, -grid_.unit * 0.06), canvas_.theme.good);
                drawSymbol(canvas_, small, fact.symbol, now_.board.rules);
            }
        } else {
            for (const opening::Spot& spot : spots) {
                cross(grid_.peg(spot.row, *spot.place));
            }
        }
        canvas_.setOpacity(1);
    }

    /// It shows on a peg of any colour.
    void cross(const QRectF& peg) {
        QColor veil = canvas_.theme.card;
        veil.setAlphaF(0.3F);
        canvas_.disc(peg, veil);
        const QRectF span = inset(peg, peg.width() * 0.12);
        for (const auto& [colour, width] : {std::pair(canvas_.theme.card, 0.1), {canvas_.theme.ink, 0.05}}) {
            canvas_.setPen(roundPen(colour, peg.width() * width));
            canvas_.drawLine(span.bottomLeft(), span.topRight());
        }
    }

    /// The peg tries the place, and is crossed out there.
    void paintRefuted(const proof::Fact& claim) {
        paintFact(claim, partOfMovement(now_.answered, 0, 0.5));
        canvas_.setOpacity(partOfMovement(now_.answered, 0.5, 0.8));
        cross(grid_.top(*claim.place));
        ring(grid_.top(*claim.place), canvas_.theme.bad);
        canvas_.setOpacity(1);
    }

    void ring(const QRectF& around, const QColor& colour) {
        const QRectF rect = inset(around, -grid_.unit * 0.1);
        const bool isBox = now_.board.rules.board == memo::Board::Digits;
        canvas_.box(rect, rect.height() * (isBox ? 0.22 : 0.5), Qt::transparent, colour, grid_.unit * 0.065);
    }

    void ring(const opening::Spot& spot, const QColor& colour) {
        ring(spot.place ? grid_.peg(spot.row, *spot.place) : grid_.heap(spot.row), colour);
        if (spot.place && now_.board.rules.marking == memo::Marking::Positions) { // The mark stays in front.
            paintGrowingBadge(canvas_, grid_.badge(spot.row, *spot.place),
                              now_.board.rows[spot.row].marks[*spot.place], now_.shareOfMark(*spot.place));
        }
    }

    void paintRings() {
        canvas_.setOpacity(partOfMovement(now_.picked ? now_.answered : now_.appeared, now_.picked ? 0 : 0.7,
                                          now_.picked ? 0.4 : 1));
        for (const opening::Spot& spot : now_.picked ? now_.question.evidence : now_.question.points) {
            ring(spot, canvas_.theme.gold);
        }
        const std::optional<proof::Fact> claim = now_.pickedClaim();
        if (const std::optional<memo::Symbol> peg = now_.pickedPeg()) {
            for (const opening::Spot& spot : now_.spotsOf(*peg)) {
                ring(spot, now_.isRight ? canvas_.theme.good : canvas_.theme.bad);
            }
        } else if (claim && !now_.isRight) {
            for (const opening::Spot& spot : now_.spotsOf(claim->symbol)) {
                if (!claim->place || claim->place == spot.place) {
                    ring(spot, canvas_.theme.gold);
                }
            }
        }
        canvas_.setOpacity(1);
    }

    Canvas& canvas_;
    const OpeningGrid& grid_;
    const OpeningMoment& now_;
    int pegsFound_ = 0; ///< Drawn so far beside the secret: they are in it, but their places are not known.
};

} // namespace

void paintOpeningFacts(Canvas& canvas, const OpeningGrid& grid, const OpeningMoment& now) {
    OpeningFactPainter(canvas, grid, now).paint();
}

} // namespace guesswork::ui

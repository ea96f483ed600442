#include "ui/puzzles/opening_art.h"

#include "ui/painting/canvas.h"
#include "ui/pegs/mark_art.h"
#include "ui/pegs/symbol_art.h"

#include <QCoreApplication>
#include <QEasingCurve>

namespace guesswork::ui {
namespace {

namespace opening = proof::opening;

class OpeningCaptions {
    Q_DECLARE_TR_FUNCTIONS(OpeningCaptions)
};

/// Where everything stands. Its unit is the width of a peg.
class OpeningGrid {
public:
    OpeningGrid(const opening::Question& question, const QRectF& area) {
        const opening::Board& board = question.board;
        const qreal above = board.top ? 0.15 : 0.8; // Room for what is crossed out.
        const qreal withHeap = board.isTrial ? 11.2 : 9.2;
        const QSizeF size(
            board.rules.marking == memo::Marking::Positions || board.rows.empty() ? 8.2 : withHeap,
            above + 1.15 + (board.rows.empty() ? 0 : 0.45) + rowPitch * qreal(board.rows.size()));
        unit =
            std::floor(std::min(area.width() / size.width(), area.height() / std::max(size.height(), 3.6)));
        corner_ = area.center() - QPointF(size.width(), size.height()) * unit / 2 + QPointF(0, above * unit);
    }

    [[nodiscard]] QRectF top(int place) const { return cell(2.3 + place * 1.4, 0, 1); }
    [[nodiscard]] QRectF peg(int row, int place) const { return cell(2.3 + place * 1.4, heightOf(row), 1); }
    [[nodiscard]] QRectF topLabel() const { return cell(0, 0, 1.95); }
    [[nodiscard]] QRectF label(int row) const { return cell(0, heightOf(row), 1.95); }
    [[nodiscard]] QRectF besideTop() const { return cell(6.7, 0, 1.9); }
    [[nodiscard]] QRectF heap(int row) const { return cell(6.7, heightOf(row), 1.9); }
    [[nodiscard]] QRectF trialHeap() const { return cell(9.3, heightOf(0), 1.9); }

    qreal unit;

private:
    static constexpr qreal rowPitch = 1.35;

    static qreal heightOf(int row) { return 1.75 + row * rowPitch; }
    [[nodiscard]] QRectF cell(qreal across, qreal down, qreal wide) const {
        return {(corner_ + QPointF(across, down) * unit).toPoint(), QSizeF(wide, 1) * unit};
    }

    QPointF corner_;
};

/// How far a part of an animation has come that lasts from `from` to `to` of the whole.
qreal partOfMovement(qreal progress, qreal from, qreal to) {
    return QEasingCurve(QEasingCurve::InOutQuad)
        .valueForProgress(std::clamp((progress - from) / (to - from), 0.0, 1.0));
}

QPointF onTheWay(const QPointF& from, const QPointF& to, qreal share) {
    return from + (to - from) * share;
}

class OpeningPainter {
public:
    OpeningPainter(Canvas& canvas, const QRectF& area, const opening::Question& question,
                   std::optional<int> picked, qreal progress)
        : canvas_(canvas), grid_(question, area), question_(question), board_(question.board),
          picked_(picked), isRight_(picked == question.rightChoice()), appeared_(picked ? 1 : progress),
          answered_(picked ? progress : 0) {}

    void paint() {
        paintLabels();
        paintLinks();
        paintPairs();
        paintTop();
        for (int row = 0; row < std::ssize(board_.rows); ++row) {
            paintRow(row);
            paintMarks(row);
        }
        paintTrialHeap();
        paintFacts();
        paintRings();
    }

private:
    [[nodiscard]] std::optional<memo::Symbol> pegOf(int choice) const {
        const auto* peg = std::get_if<opening::Peg>(&question_.choices.at(choice).reply);
        return peg != nullptr ? std::optional(peg->symbol) : std::nullopt;
    }

    [[nodiscard]] QRectF badgeOf(int row, int place) const {
        const QRectF peg = grid_.peg(row, place);
        return squareAt(peg.bottomRight() - QPointF(0.04, 0.18) * grid_.unit, grid_.unit * 0.48);
    }

    /// The rows that hold the symbol, with its places there.
    [[nodiscard]] std::vector<opening::Spot> spotsOf(memo::Symbol symbol) const {
        std::vector<opening::Spot> spots;
        for (int row = 0; row < std::ssize(board_.rows); ++row) {
            for (int place = 0; place < board_.rules.pegs; ++place) {
                if (board_.rows[row].guess[place] == symbol) {
                    spots.push_back({row, place});
                }
            }
        }
        return spots;
    }

    void paintLabels() {
        const TextStyle style{std::max(canvas_.em, grid_.unit * 0.27), canvas_.theme.softInk, QFont::DemiBold,
                              static_cast<int>(Qt::AlignRight | Qt::AlignVCenter) | Qt::TextWordWrap};
        const bool isPretending = board_.isTrial || (!question_.supposed.empty() && !dropsSupposition());
        canvas_.text(grid_.topLabel(),
                     isPretending ? OpeningCaptions::tr("What if…") : OpeningCaptions::tr("My secret"),
                     style);
        for (int row = 0; row < std::ssize(board_.rows); ++row) {
            canvas_.text(grid_.label(row),
                         board_.rows.size() > 1 || !board_.top ? OpeningCaptions::tr("Row %1").arg(row + 1)
                                                               : OpeningCaptions::tr("Guess"),
                         style);
        }
        const QRectF shelf = inset(grid_.top(0) | grid_.top(board_.rules.pegs - 1), -grid_.unit * 0.14);
        canvas_.box(shelf, grid_.unit * (board_.rules.board == memo::Board::Digits ? 0.25 : 0.64),
                    isPretending ? canvas_.theme.accentTint : canvas_.theme.goldTint);
    }

    void paintLinks() {
        for (int place = 0; question_.joinsRows && place < board_.rules.pegs; ++place) {
            if (board_.rows[0].guess[place] == board_.rows[1].guess[place]) {
                line(grid_.peg(0, place).center(), grid_.peg(1, place).center(), canvas_.theme.softInk,
                     appeared_);
            }
        }
    }

    [[nodiscard]] bool isWorkedOut() const {
        return picked_ || question_.marks == opening::MarksShown::WorkedOut;
    }

    [[nodiscard]] qreal workedOut() const {
        return question_.marks == opening::MarksShown::WorkedOut ? 1 : answered_;
    }

    /// From the pegs of the guess to those above that give them their marks.
    void paintPairs() {
        if (!board_.top || board_.rows.empty() || !isWorkedOut()) {
            return;
        }
        const memo::Code& guess = board_.rows[0].guess;
        const memo::Pairing pairing = memo::pairPegs(*board_.top, guess);
        const std::optional<memo::Symbol> only = picked_ ? pegOf(*picked_) : std::nullopt;
        for (int place = 0; place < guess.size(); ++place) {
            if (pairing[place] && only.value_or(guess[place]) == guess[place]) {
                line(grid_.peg(0, place).center(), grid_.top(*pairing[place]).center(), canvas_.theme.accent,
                     partOfMovement(workedOut(), 0, 0.5));
            }
        }
    }

    void line(const QPointF& from, const QPointF& to, const QColor& colour, qreal share) {
        canvas_.setPen(roundPen(colour, grid_.unit * 0.07));
        canvas_.drawLine(from, onTheWay(from, to, share));
    }

    void paintTop() {
        for (int place = 0; place < board_.rules.pegs; ++place) {
            const QRectF hole = grid_.top(place);
            if (board_.top) {
                drawSymbol(canvas_, hole, (*board_.top)[place], board_.rules);
            } else {
                // Pale, so that it cannot be taken for a black mark.
                canvas_.disc(hole, canvas_.theme.card, canvas_.theme.gold, grid_.unit * 0.04);
                canvas_.glyph(hole, QStringLiteral("?"),
                              {grid_.unit * 0.5, canvas_.theme.softInk, QFont::Bold});
            }
        }
    }

    void paintRow(int row) {
        for (int place = 0; place < board_.rules.pegs; ++place) {
            const qreal landed = partOfMovement(appeared_, place * 0.12, 0.35 + place * 0.12);
            canvas_.setOpacity(landed);
            drawSymbol(canvas_, grid_.peg(row, place).translated(0, qRound((1 - landed) * grid_.unit * 0.3)),
                       board_.rows[row].guess[place], board_.rules);
        }
        canvas_.setOpacity(1);
    }

    /// How much of one peg's own mark shows, from 0 to 1.
    [[nodiscard]] qreal shareOfMark(int place) const {
        const qreal usual = partOfMovement(appeared_, 0.6, 1);
        if (question_.marks != opening::MarksShown::Earned) {
            return usual;
        }
        const int asked = spotsOf(pegOf(question_.rightChoice()).value()).front().place.value();
        if (place == asked) {
            return isRight_ ? partOfMovement(answered_, 0.45, 0.9) : 0;
        }
        return place < asked ? usual : 0;
    }

    void paintMarks(int row) {
        const memo::Row& played = board_.rows[row];
        if (board_.rules.marking == memo::Marking::Positions) {
            for (int place = 0; place < played.marks.size(); ++place) {
                paintBadge(badgeOf(row, place), played.marks[place], shareOfMark(place));
            }
        } else if (hasMarkColumns(board_.rules)) {
            paintColumns(row);
        } else if (question_.marks == opening::MarksShown::OnThePegs) {
            paintSlide(row);
        } else if (question_.marks != opening::MarksShown::None || isRight_) {
            canvas_.setOpacity(question_.marks == opening::MarksShown::None
                                   ? partOfMovement(answered_, 0.5, 1)
                                   : partOfMovement(appeared_, 0.6, 1));
            paintLargeHeap(canvas_, grid_.heap(row), played.marks);
            canvas_.setOpacity(1);
        }
    }

    void paintBadge(const QRectF& rect, memo::Mark mark, qreal share) {
        if (share > 0) {
            drawBadge(canvas_, squareAt(rect.center(), rect.width() * share), mark);
        }
    }

    void paintColumns(int row) {
        const memo::Marks own = memo::score(*board_.top, board_.rows[row].guess, memo::Marking::Positions);
        for (int place = 0; place < own.size(); ++place) {
            if (const qreal share = shareOfMark(place); share > 0) {
                const qreal side = own[place] == memo::Mark::Black ? -0.5 : 0.5;
                const QPointF column = grid_.heap(row).center() + QPointF(side * grid_.unit, 0);
                const QPointF at = picked_ ? onTheWay(badgeOf(row, place).center(), column, share) : column;
                drawLoneMark(canvas_, squareAt(at, grid_.unit * 0.7), own[place]);
            }
        }
    }

    void paintSlide(int row) {
        const memo::Marks own = memo::score(*board_.top, board_.rows[row].guess, memo::Marking::Positions);
        const qreal slid = isRight_ ? partOfMovement(answered_, 0, 0.8) : 0;
        const qreal settled = isRight_ ? partOfMovement(answered_, 0.75, 1) : 0;
        paintLargeHeap(canvas_, grid_.heap(row), memo::Marks(own.size()));
        canvas_.setOpacity(settled);
        paintLargeHeap(canvas_, grid_.heap(row), board_.rows[row].marks);
        canvas_.setOpacity(1 - settled);
        for (int place = 0; place < own.size(); ++place) {
            QRectF badge = badgeOf(row, place);
            badge.moveCenter(onTheWay(badge.center(), grid_.heap(row).center(), slid));
            paintBadge(badge, own[place], shareOfMark(place));
        }
        canvas_.setOpacity(1);
    }

    /// The marks that the trial would give, beside the real ones.
    void paintTrialHeap() {
        if (!board_.isTrial) {
            return;
        }
        const memo::Row& played = board_.rows[0];
        const TextStyle style{std::max(canvas_.em, grid_.unit * 0.24), canvas_.theme.softInk, QFont::DemiBold,
                              static_cast<int>(Qt::AlignHCenter | Qt::AlignBottom) | Qt::TextWordWrap};
        const QPointF up(0, -grid_.unit * 1.1);
        //: Above the marks that a guess has really got
        canvas_.text(grid_.heap(0).translated(up), OpeningCaptions::tr("Really"), style);
        if (!isWorkedOut()) {
            return;
        }
        const memo::Marks own = memo::score(*board_.top, played.guess, memo::Marking::Positions);
        for (int place = 0; place < own.size(); ++place) {
            paintBadge(badgeOf(0, place), own[place], partOfMovement(workedOut(), 0.4, 0.7));
        }
        const memo::Marks would = memo::score(*board_.top, played.guess, board_.rules.marking);
        const bool fits = would == played.marks;
        canvas_.setOpacity(partOfMovement(workedOut(), 0.7, 1));
        canvas_.text(grid_.trialHeap().translated(up), OpeningCaptions::tr("What if…"), style);
        paintLargeHeap(canvas_, grid_.trialHeap(), would);
        canvas_.glyph(squareAt((grid_.heap(0).center() + grid_.trialHeap().center()) / 2, grid_.unit * 0.8),
                      fits ? QStringLiteral("=") : QStringLiteral("≠"),
                      {grid_.unit * 0.65, fits ? canvas_.theme.good : canvas_.theme.bad, QFont::Bold});
        canvas_.setOpacity(1);
    }

    /// The right answer has just shown the supposition to be wrong.
    [[nodiscard]] bool dropsSupposition() const {
        return isRight_ && !question_.supposed.empty() && question_.about == question_.supposed.front();
    }

    void paintFacts() {
        std::vector<proof::Fact> learnt;
        const std::optional<proof::Fact> claim = picked_ ? question_.claimOf(*picked_) : std::nullopt;
        if (isRight_) {
            learnt = question_.learnt;
            if (claim) {
                learnt.push_back(*claim);
            }
        }
        for (const proof::Fact& fact : question_.known) {
            paintFact(fact, 1);
        }
        for (const proof::Fact& fact : question_.supposed) {
            paintFact(fact, dropsSupposition() ? 1 - partOfMovement(answered_, 0, 0.5) : 1);
        }
        for (const proof::Fact& fact : learnt) {
            paintFact(fact, partOfMovement(answered_, 0.1, 0.8));
        }
        if (!isRight_ && claim && claim->holds && claim->place) {
            paintRefuted(*claim);
        }
    }

    /// A peg comes from the row that showed it, and anything else fades in.
    void paintFact(const proof::Fact& fact, qreal share) {
        const std::vector<opening::Spot> spots = spotsOf(fact.symbol);
        canvas_.setOpacity(share);
        if (fact.place && fact.holds) {
            QRectF at = grid_.top(*fact.place);
            if (!spots.empty() && !dropsSupposition()) {
                const QPointF from = grid_.peg(spots.back().row, *spots.back().place).topLeft();
                at.moveTopLeft(onTheWay(from, at.topLeft(), share).toPoint());
            }
            drawSymbol(canvas_, at, fact.symbol, board_.rules);
        } else if (fact.place) {
            const QPointF above = grid_.top(*fact.place).center() - QPointF(0, grid_.unit * 0.99);
            const QRectF small = squareAt(above, grid_.unit * 0.62).toRect();
            drawSymbol(canvas_, small, fact.symbol, board_.rules);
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
                drawSymbol(canvas_, small, fact.symbol, board_.rules);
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
        paintFact(claim, partOfMovement(answered_, 0, 0.5));
        canvas_.setOpacity(partOfMovement(answered_, 0.5, 0.8));
        cross(grid_.top(*claim.place));
        ring(grid_.top(*claim.place), canvas_.theme.bad);
        canvas_.setOpacity(1);
    }

    void ring(const QRectF& around, const QColor& colour) {
        const QRectF rect = inset(around, -grid_.unit * 0.1);
        const bool isBox = board_.rules.board == memo::Board::Digits;
        canvas_.box(rect, rect.height() * (isBox ? 0.22 : 0.5), Qt::transparent, colour, grid_.unit * 0.065);
    }

    void ring(const opening::Spot& spot, const QColor& colour) {
        ring(spot.place ? grid_.peg(spot.row, *spot.place) : grid_.heap(spot.row), colour);
        if (spot.place && board_.rules.marking == memo::Marking::Positions) { // The mark stays in front.
            paintBadge(badgeOf(spot.row, *spot.place), board_.rows[spot.row].marks[*spot.place],
                       shareOfMark(*spot.place));
        }
    }

    void paintRings() {
        canvas_.setOpacity(
            partOfMovement(picked_ ? answered_ : appeared_, picked_ ? 0 : 0.7, picked_ ? 0.4 : 1));
        for (const opening::Spot& spot : picked_ ? question_.evidence : question_.points) {
            ring(spot, canvas_.theme.gold);
        }
        const std::optional<proof::Fact> claim = picked_ ? question_.claimOf(*picked_) : std::nullopt;
        if (const std::optional<memo::Symbol> peg = picked_ ? pegOf(*picked_) : std::nullopt) {
            for (const opening::Spot& spot : spotsOf(*peg)) {
                ring(spot, isRight_ ? canvas_.theme.good : canvas_.theme.bad);
            }
        } else if (claim && !isRight_) {
            for (const opening::Spot& spot : spotsOf(claim->symbol)) {
                if (!claim->place || claim->place == spot.place) {
                    ring(spot, canvas_.theme.gold);
                }
            }
        }
        canvas_.setOpacity(1);
    }

    Canvas& canvas_;
    OpeningGrid grid_;
    const opening::Question& question_;
    const opening::Board& board_;
    std::optional<int> picked_;
    bool isRight_;
    qreal appeared_;
    qreal answered_;
    int pegsFound_ = 0; ///< Drawn so far beside the secret: they are in it, but their places are not known.
};

} // namespace

std::vector<OpeningTarget> targetsOf(const opening::Question& question, const QRectF& area) {
    const OpeningGrid grid(question, area);
    const opening::Board& board = question.board;
    std::vector<OpeningTarget> targets;
    for (int choice = 0; choice < std::ssize(question.choices); ++choice) {
        const opening::Reply& reply = question.choices[choice].reply;
        if (const auto* hole = std::get_if<opening::Place>(&reply)) {
            targets.push_back({grid.top(hole->place), choice});
        }
        const auto* peg = std::get_if<opening::Peg>(&reply);
        for (int place = 0; peg != nullptr && place < board.rules.pegs; ++place) {
            if (board.top && (*board.top)[place] == peg->symbol) {
                targets.push_back({grid.top(place), choice});
            }
            for (int row = 0; row < std::ssize(board.rows); ++row) {
                if (board.rows[row].guess[place] == peg->symbol) {
                    targets.push_back({grid.peg(row, place), choice});
                }
            }
        }
    }
    return targets;
}

void paintQuestion(Canvas& canvas, const QRectF& area, const opening::Question& question,
                   std::optional<int> picked, qreal progress) {
    OpeningPainter(canvas, area, question, picked, progress).paint();
}

void paintLargeHeap(Canvas& canvas, const QRectF& area, const memo::Marks& marks) {
    const qreal scale = area.height() / (canvas.em * 3); // A row's own heap grows only so far.
    canvas.save();
    canvas.translate(area.topLeft());
    canvas.scale(scale, scale);
    drawMarkCluster(canvas, {QPointF(), area.size() / scale}, marks);
    canvas.restore();
}

} // namespace guesswork::ui

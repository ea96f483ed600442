#include "ui/puzzles/opening_marks.h"

#include "ui/painting/canvas.h"
#include "ui/pegs/mark_art.h"

namespace guesswork::ui {
namespace {

namespace opening = proof::opening;

class OpeningMarkPainter {
public:
    OpeningMarkPainter(Canvas& canvas, const OpeningGrid& grid, const OpeningMoment& now)
        : canvas_(canvas), grid_(grid), now_(now) {}

    void paint() {
        for (int row = 0; row < std::ssize(now_.board.rows); ++row) {
            paintMarks(row);
        }
        paintTrialHeap();
    }

private:
    void paintMarks(int row) {
        const memo::Row& played = now_.board.rows[row];
        if (now_.board.rules.marking == memo::Marking::Positions) {
            for (int place = 0; place < played.marks.size(); ++place) {
                paintGrowingBadge(canvas_, grid_.badge(row, place), played.marks[place],
                                  now_.shareOfMark(place));
            }
        } else if (hasMarkColumns(now_.board.rules)) {
            paintColumns(row);
        } else if (now_.question.marks == opening::MarksShown::OnThePegs) {
            paintSlide(row);
        } else if (now_.question.marks != opening::MarksShown::None || now_.isRight) {
            canvas_.setOpacity(now_.question.marks == opening::MarksShown::None
                                   ? partOfMovement(now_.answered, 0.5, 1)
                                   : partOfMovement(now_.appeared, 0.6, 1));
            paintLargeHeap(canvas_, grid_.heap(row), played.marks);
            canvas_.setOpacity(1);
        }
    }

    void paintColumns(int row) {
        const memo::Marks own =
            memo::score(*now_.board.top, now_.board.rows[row].guess, memo::Marking::Positions);
        for (int place = 0; place < own.size(); ++place) {
            if (const qreal share = now_.shareOfMark(place); share > 0) {
                const qreal side = own[place] == memo::Mark::Black ? -0.5 : 0.5;
                const QPointF column = grid_.heap(row).center() + QPointF(side * grid_.unit, 0);
                const QPointF at =
                    now_.picked ? onTheWay(grid_.badge(row, place).center(), column, share) : column;
                drawLoneMark(canvas_, squareAt(at, grid_.unit * 0.7), own[place]);
            }
        }
    }

    void paintSlide(int row) {
        const memo::Marks own =
            memo::score(*now_.board.top, now_.board.rows[row].guess, memo::Marking::Positions);
        const qreal slid = now_.isRight ? partOfMovement(now_.answered, 0, 0.8) : 0;
        const qreal settled = now_.isRight ? partOfMovement(now_.answered, 0.75, 1) : 0;
        paintLargeHeap(canvas_, grid_.heap(row), memo::Marks(own.size()));
        canvas_.setOpacity(settled);
        paintLargeHeap(canvas_, grid_.heap(row), now_.board.rows[row].marks);
        canvas_.setOpacity(1 - settled);
        for (int place = 0; place < own.size(); ++place) {
            QRectF badge = grid_.badge(row, place);
            badge.moveCenter(onTheWay(badge.center(), grid_.heap(row).center(), slid));
            paintGrowingBadge(canvas_, badge, own[place], now_.shareOfMark(place));
        }
        canvas_.setOpacity(1);
    }

    /// The marks that the trial would give, beside the real ones.
    void paintTrialHeap() {
        if (!now_.board.isTrial) {
            return;
        }
        const memo::Row& played = now_.board.rows[0];
        const TextStyle style{std::max(canvas_.em, grid_.unit * 0.24), canvas_.theme.softInk, QFont::DemiBold,
                              static_cast<int>(Qt::AlignHCenter | Qt::AlignBottom) | Qt::TextWordWrap};
        const QPointF up(0, -grid_.unit * 1.1);
        //: Above the marks that a guess has really got
        canvas_.text(grid_.heap(0).translated(up), OpeningCaptions::tr("Really"), style);
        if (!now_.isWorkedOut()) {
            return;
        }
        const memo::Marks own = memo::score(*now_.board.top, played.guess, memo::Marking::Positions);
        for (int place = 0; place < own.size(); ++place) {
            paintGrowingBadge(canvas_, grid_.badge(0, place), own[place],
                              partOfMovement(now_.workedOut(), 0.4, 0.7));
        }
        const memo::Marks would = memo::score(*now_.board.top, played.guess, now_.board.rules.marking);
        const bool fits = would == played.marks;
        canvas_.setOpacity(partOfMovement(now_.workedOut(), 0.7, 1));
        canvas_.text(grid_.trialHeap().translated(up), OpeningCaptions::tr("What if…"), style);
        paintLargeHeap(canvas_, grid_.trialHeap(), would);
        canvas_.glyph(squareAt((grid_.heap(0).center() + grid_.trialHeap().center()) / 2, grid_.unit * 0.8),
                      fits ? QStringLiteral("=") : QStringLiteral("≠"),
                      {grid_.unit * 0.65, fits ? canvas_.theme.good : canvas_.theme.bad, QFont::Bold});
        canvas_.setOpacity(1);
    }

    Canvas& canvas_;
    const OpeningGrid& grid_;
    const OpeningMoment& now_;
};

} // namespace

void paintOpeningMarks(Canvas& canvas, const OpeningGrid& grid, const OpeningMoment& now) {
    OpeningMarkPainter(canvas, grid, now).paint();
}

void paintGrowingBadge(Canvas& canvas, const QRectF& rect, memo::Mark mark, qreal share) {
    if (share > 0) {
        drawBadge(canvas, squareAt(rect.center(), rect.width() * share), mark);
    }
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

#include "ui/memo/coach/working_panel.h"

#include "ui/memo/memo_text.h"
#include "ui/memo/symbol_art.h"
#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/screen_reader.h"

#include <algorithm>
#include <utility>

namespace guesswork::ui {
namespace {

using memo::Mark;

struct Verdict {
    QColor ink;
    QColor tint;
    Icon sign;
};

Verdict verdictOf(Mark mark, const Theme& theme) {
    if (mark == Mark::Black) {
        return {theme.good, theme.goodTint, Icon::Tick};
    }
    return mark == Mark::White ? Verdict{theme.accent, theme.accentTint, Icon::Arrow}
                               : Verdict{theme.softInk, theme.hollow, Icon::Cross};
}

TextStyle headingStyle(const Canvas& canvas) {
    return {canvas.em * 0.9, canvas.theme.softInk, QFont::Medium,
            Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap};
}

/// The `digit` guessed at `place`, the sign of its mark and, if it is misplaced, where it belongs.
void paintChip(Canvas& canvas, const QRectF& chip, const QString& digit, const memo::Pairing& pairing,
               int place) {
    const Mark mark = memo::markAt(pairing, place);
    const Verdict verdict = verdictOf(mark, canvas.theme);
    const qreal part = std::min(chip.width() / 3.2, chip.height() * 0.7);
    canvas.box(chip, chip.height() * 0.25, verdict.tint);
    canvas.icon(squareAt(chip.center(), part * 0.68), verdict.sign, verdict.ink);
    QRectF parts = centred(chip, {part * 3, chip.height()});
    canvas.glyph(takeLeft(parts, part), digit, {part * 1.05, canvas.theme.ink, QFont::DemiBold});
    if (mark == Mark::White) {
        canvas.glyph(takeRight(parts, part), QString::number(*pairing[place] + 1),
                     {part * 0.85, verdict.ink});
    }
}

} // namespace

WorkingPanel::WorkingPanel(QWidget* parent) : QWidget(parent) {
    setRole(*this, QAccessible::Chart);
    setObjectName("working");
}

void WorkingPanel::showView(const memo::View& view) {
    if (std::exchange(view_, view) != view) {
        update();
    }
    setAccessibleName(tr("Working"));
    setAccessibleDescription(inWords());
}

void WorkingPanel::alignWith(qreal firstRowTop, qreal rowHeight) {
    if (firstRowTop != firstRowTop_ || rowHeight != rowHeight_) {
        update();
    }
    firstRowTop_ = firstRowTop;
    rowHeight_ = rowHeight;
}

QString WorkingPanel::inWords() const {
    QStringList lines;
    for (const memo::Row& row : view_.rows) {
        const int missed = row.marks.count(Mark::None);
        QStringList parts{tr("Row %1: %2 in the secret, %3 not in it.")
                              .arg(lines.size() + 1)
                              .arg(view_.rules.pegs - missed)
                              .arg(missed)};
        if (view_.secret) {
            parts << MemoText::pegByPeg(*view_.secret, row.guess, view_.rules);
        }
        lines << parts.join(u' ');
    }
    return lines.join(u'\n');
}

QRectF WorkingPanel::cellOf(const QRectF& column, int row) const {
    const qreal tall = row < 0 ? em(this) * 2.6 : rowHeight_;
    return {column.left(), firstRowTop_ + row * tall - (row < 0 ? em(this) * 0.2 : 0), column.width(), tall};
}

void WorkingPanel::paintSums(Canvas& canvas, const QRectF& area) const {
    QRectF missedColumn = area;
    const QRectF foundColumn = takeLeft(missedColumn, area.width() / 2);
    canvas.text(cellOf(foundColumn, -1).adjusted(2, 0, -2, 0), tr("In the secret"), headingStyle(canvas));
    canvas.text(cellOf(missedColumn, -1).adjusted(2, 0, -2, 0), tr("Not in it"), headingStyle(canvas));
    for (int row = 0; row < std::ssize(view_.rows); ++row) {
        const memo::Marks& marks = view_.rows[row].marks;
        const int black = marks.count(Mark::Black);
        const int white = marks.count(Mark::White);
        const TextStyle style{
            std::min(rowHeight_ * 0.62, canvas.em * (canvas.display.presenting ? 1.4 : 1.15)),
            canvas.theme.ink};
        const QString found = view_.secret
                                  ? QString::number(black + white)
                                  : QStringLiteral("%1 + %2 = %3").arg(black).arg(white).arg(black + white);
        canvas.glyph(cellOf(foundColumn, row), found, style);
        canvas.glyph(cellOf(missedColumn, row), QString::number(marks.count(Mark::None)), style);
    }
}

void WorkingPanel::paintDigitByDigit(Canvas& canvas, const QRectF& area) const {
    for (int row = 0; row < std::ssize(view_.rows); ++row) {
        const memo::Code& guess = view_.rows[row].guess;
        const memo::Pairing pairing = memo::pairPegs(*view_.secret, guess);
        QRectF line = cellOf(area, row);
        for (int place = 0; place < guess.size(); ++place) {
            const QRectF chip =
                inset(takeLeft(line, area.width() / guess.size()), std::max(1.5, rowHeight_ * 0.08));
            paintChip(canvas, chip, letterOf(guess[place], view_.rules), pairing, place);
        }
    }
}

void WorkingPanel::paintLegend(Canvas& canvas, QRectF area) const {
    const bool brief = canvas.display.presenting;
    const qreal line = area.height() / (brief ? 2 : 3);
    const auto explain = [&](Mark mark, const QString& meaning) {
        QRectF row = takeTop(area, line);
        const Verdict verdict = verdictOf(mark, canvas.theme);
        canvas.icon(inset(takeLeft(row, line, line * 0.3), line * 0.18), verdict.sign, verdict.ink);
        canvas.text(row, meaning,
                    {canvas.em * 0.9, verdict.ink, QFont::Medium, Qt::AlignLeft | Qt::AlignVCenter});
    };
    explain(Mark::Black, tr("Right place"));
    explain(Mark::White,
            brief ? tr("Where it belongs") : tr("Wrong place: the arrow shows where it belongs"));
    if (!brief) {
        explain(Mark::None, tr("No mark"));
    }
}

void WorkingPanel::paintForRoom(Canvas& canvas, const QRectF& area) const {
    if (view_.secret) {
        paintLegend(canvas, cellOf(area, -1));
        paintDigitByDigit(canvas, area);
    } else {
        paintSums(canvas, area);
    }
}

void WorkingPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    QRectF area = QRectF(rect()).adjusted(canvas.em, canvas.em * 0.6, -canvas.em, -canvas.em * 0.4);
    for (int row = 0; row <= view_.rules.rows; ++row) {
        canvas.fillRect(QRectF(area.left(), std::round(cellOf(area, row).top()), area.width(), 1),
                        blend(canvas.theme.line, canvas.theme.card, 0.55));
    }
    if (canvas.display.presenting) {
        paintForRoom(canvas, area.adjusted(-canvas.em * 0.6, 0, canvas.em * 0.6, 0));
        return;
    }
    canvas.text(takeTop(area, canvas.em * 2.2), accessibleName(),
                {canvas.em * 1.2, canvas.theme.ink, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter});
    const QRectF foot(QPointF(area.left(), cellOf(area, view_.rules.rows).top() + canvas.em * 0.3),
                      area.bottomRight());
    if (view_.secret) {
        paintSums(canvas, takeLeft(area, area.width() * 0.3));
        canvas.text(cellOf(area, -1), tr("Digit by digit"), headingStyle(canvas));
        paintDigitByDigit(canvas, area);
        paintLegend(canvas, foot);
    } else {
        paintSums(canvas, area);
        canvas.text(
            foot, tr("Once the secret is known, you will see here how each digit earned its mark."),
            {canvas.em * 0.95, canvas.theme.softInk, QFont::Normal, Qt::AlignCenter | Qt::TextWordWrap});
    }
}

} // namespace guesswork::ui

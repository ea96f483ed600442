#include "ui/memo/coach/working_panel.h"

#include "ui/memo/parts/memo_text.h"
#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/pegs/mark_art.h"
#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"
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

std::vector<Mark> earned(const memo::Marks& marks) {
    std::vector<Mark> all(marks.count(Mark::Black), Mark::Black);
    all.insert(all.end(), marks.count(Mark::White), Mark::White);
    return all;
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
    const qreal part = std::min(chip.width() / 3, chip.height() * 0.7);
    canvas.box(chip, chip.height() * 0.25, verdict.tint);
    canvas.icon(squareAt(chip.center(), part * 0.68), verdict.sign, verdict.ink);
    QRectF parts = centred(chip, {part * 3, chip.height()});
    canvas.glyph(takeLeft(parts, part), digit, {part * 1.25, canvas.theme.ink, QFont::DemiBold});
    if (mark == Mark::White) {
        canvas.glyph(takeRight(parts, part), QString::number(*pairing[place] + 1),
                     {part * 1.05, verdict.ink});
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

void WorkingPanel::alignWith(qreal firstRowTop, qreal rowHeight, qreal markSize) {
    if (firstRowTop != firstRowTop_ || rowHeight != rowHeight_ || markSize != markSize_) {
        update();
    }
    firstRowTop_ = firstRowTop;
    rowHeight_ = rowHeight;
    markSize_ = markSize;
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
            parts << withNames(MemoText::pegByPeg(*view_.secret, row.guess).join(u' '), view_.rules);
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
        // It only restates the marks, so it must not catch the eye before they do.
        const QSizeF room(markSize_ * (canvas.display.presenting ? 0.68 : 0.85) * (marks.size() + 0.5),
                          rowHeight_);
        drawTally(canvas, centred(cellOf(foundColumn, row), room), earned(marks), marks.size());
        drawTallyOf(canvas, centred(cellOf(missedColumn, row), room), marks, Mark::None);
    }
}

void WorkingPanel::paintDigitByDigit(Canvas& canvas, const QRectF& area) const {
    for (int row = 0; row < std::ssize(view_.rows); ++row) {
        const memo::Code& guess = view_.rows[row].guess;
        const memo::Pairing pairing = memo::pairPegs(*view_.secret, guess);
        QRectF line = cellOf(area, row);
        for (int place = 0; place < guess.size(); ++place) {
            const QRectF chip =
                inset(takeLeft(line, area.width() / guess.size()), std::max(1.0, canvas.em * 0.08));
            paintChip(canvas, chip, letterOf(guess[place], view_.rules), pairing, place);
        }
    }
}

void WorkingPanel::paintLegend(Canvas& canvas, QRectF area) const {
    const qreal line = area.height() / 2;
    const auto explain = [&](Mark mark, const QString& meaning) {
        QRectF row = takeTop(area, line);
        const Verdict verdict = verdictOf(mark, canvas.theme);
        canvas.icon(inset(takeLeft(row, line, line * 0.3), line * 0.18), verdict.sign, verdict.ink);
        canvas.text(row, meaning,
                    {canvas.em * 0.9, verdict.ink, QFont::Medium, Qt::AlignLeft | Qt::AlignVCenter});
    };
    explain(Mark::Black, tr("Right place"));
    explain(Mark::White, tr("Where it belongs"));
}

void WorkingPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    QRectF area = inset(rect(), canvas.em * 0.4);
    for (int row = 0; row <= view_.rules.rows; ++row) {
        canvas.fillRect(QRectF(area.left(), std::round(cellOf(area, row).top()), area.width(), 1),
                        blend(canvas.theme.line, canvas.theme.card, 0.55));
    }
    if (view_.secret) {
        paintLegend(canvas, cellOf(area, -1));
        paintDigitByDigit(canvas, area);
    } else {
        paintSums(canvas, area);
    }
    if (!canvas.display.presenting) {
        area.setTop(cellOf(area, view_.rules.rows).top());
        canvas.text(area, view_.secret ? tr("Digit by digit") : accessibleName(),
                    {canvas.em * 1.15, canvas.theme.ink, QFont::DemiBold});
    }
}

} // namespace guesswork::ui

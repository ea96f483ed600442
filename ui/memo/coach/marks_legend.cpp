#include "ui/memo/coach/marks_legend.h"

#include "ui/painting/canvas.h"
#include "ui/pegs/mark_art.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/screen_reader.h"

namespace guesswork::ui {

MarksLegend::MarksLegend(QWidget* parent) : QWidget(parent) {
    setObjectName("legend");
    setRole(*this, QAccessible::StaticText);
}

void MarksLegend::showRules(const memo::Rules& rules) {
    const memo::Rules before = std::exchange(rules_, rules);
    const QString name =
        tr("Black mark: %1 White mark: %2 %3")
            .arg(meaningOf(memo::Mark::Black), meaningOf(memo::Mark::White), meaningOf(memo::Mark::None));
    if (before != rules || name != accessibleName()) {
        setAccessibleName(name);
        update();
    }
}

QString MarksLegend::meaningOf(memo::Mark mark) const {
    if (rules_.marking == memo::Marking::Counts) {
        return std::array{rules_.repeats ? tr("Fewer marks? The rest have no partner.")
                                         : tr("Fewer marks? The rest are out."),
                          tr("One of them is in a wrong place."), tr("One of them is in the right place.")}
            .at(static_cast<int>(mark));
    }
    return std::array{rules_.repeats ? tr("No mark: this one has no partner.")
                                     : tr("No mark: not in the secret."),
                      tr("It belongs somewhere else."), tr("It is in the right place.")}
        .at(static_cast<int>(mark));
}

void MarksLegend::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const qreal line = std::min(height() / 3.0, canvas.em * 3.6);
    QRectF area = rect();
    for (const memo::Mark mark : {memo::Mark::Black, memo::Mark::White, memo::Mark::None}) {
        QRectF row = takeTop(area, line);
        const QRectF sign = squareAt(takeLeft(row, std::min(line, canvas.em * 2.6), canvas.em * 0.9).center(),
                                     std::min(line * 0.85, canvas.em * 2.2));
        if (rules_.marking == memo::Marking::Positions) {
            // A blank peg, since a colour here would be taken for a clue.
            canvas.disc(sign, canvas.theme.line, canvas.theme.softInk);
            const qreal side = sign.width() * 0.66;
            drawBadge(canvas, {sign.right() - side * 0.6, sign.bottom() - side * 0.94, side, side}, mark);
        } else if (mark != memo::Mark::None) {
            drawLoneMark(canvas, inset(sign, sign.width() * 0.1), mark);
        }
        canvas.text(row, meaningOf(mark),
                    {canvas.em * 1.1, canvas.theme.ink, QFont::Normal,
                     Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap});
    }
}

} // namespace guesswork::ui

#include "ui/memo/coach/marks_legend.h"

#include "ui/painting/canvas.h"
#include "ui/pegs/mark_art.h"
#include "ui/pegs/symbol_art.h"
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
        return std::array{rules_.repeats ? tr("No mark: one of them is not needed.")
                                         : tr("No mark: one of them is not in the secret."),
                          tr("One of them is in a wrong place."), tr("One of them is in the right place.")}
            .at(static_cast<int>(mark));
    }
    return std::array{rules_.repeats ? tr("No mark: this one is not needed.")
                                     : tr("No mark: not in the secret."),
                      tr("It belongs somewhere else."), tr("It is in the right place.")}
        .at(static_cast<int>(mark));
}

void MarksLegend::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const qreal line = std::min(height() / 3.0, canvas.em * 3.6);
    QRectF area = rect();
    memo::Symbol example = 0;
    for (const memo::Mark mark : {memo::Mark::Black, memo::Mark::White, memo::Mark::None}) {
        QRectF row = takeTop(area, line);
        const QRectF sign = squareAt(takeLeft(row, std::min(line, canvas.em * 2.6), canvas.em * 0.9).center(),
                                     std::min(line * 0.85, canvas.em * 2.2));
        if (rules_.marking == memo::Marking::Positions) {
            drawMarkedSymbol(canvas, sign, static_cast<memo::Symbol>(example++ % rules_.symbols), mark,
                             rules_);
        } else if (mark != memo::Mark::None || hasMarkColumns(rules_)) {
            drawLoneMark(canvas, inset(sign, sign.width() * 0.1), mark);
        } else {
            canvas.disc(inset(sign, sign.width() * 0.1), canvas.theme.markTray);
        }
        canvas.text(row, meaningOf(mark),
                    {canvas.em * 1.1, canvas.theme.ink, QFont::Normal,
                     Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap});
    }
}

} // namespace guesswork::ui

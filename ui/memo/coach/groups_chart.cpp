#include "ui/memo/coach/groups_chart.h"

#include "ui/memo/memo_text.h"
#include "ui/memo/symbol_art.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/placing.h"
#include "ui/widgets/roles.h"

#include <QLocale>

namespace guesswork::ui {
namespace {

constexpr qreal lowestLine = 1.22; // In em.
constexpr qreal highestLine = 2.3;

} // namespace

GroupsChart::GroupsChart(QWidget* parent) : QWidget(parent) {
    setRole(*this, QAccessible::Chart);
    setObjectName("groups");
}

void GroupsChart::showGroups(const std::vector<solver::Group>& groups, const memo::Rules& rules) {
    groups_ = groups;
    rules_ = rules;
    QStringList lines;
    for (const solver::Group& group : groups) {
        lines << MemoText::marksInWords(group.marks, rules) + u' ' + tr("Codes left: %L1").arg(group.codes);
    }
    setAccessibleName(tr("Codes left for each of the marks"));
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

void GroupsChart::paintGroup(Canvas& canvas, QRectF line, const solver::Group& group) const {
    const Theme& theme = canvas.theme;
    const qreal tall = std::min(line.height() * 0.94, canvas.em * 1.7);
    if (rules_.marking == memo::Marking::Positions) {
        const qreal wide = tall * (rules_.pegs + 0.2);
        drawMarks(canvas, centred(takeLeft(line, wide, canvas.em * 0.4), {wide, tall}), group.marks);
    } else if (hasMarkColumns(rules_)) { // In the order and the colours of the grid's two columns.
        const auto column = [&](memo::Mark mark, const QColor& ink, const QColor& tint) {
            const QRectF chip = centred(takeLeft(line, tall * 1.15, canvas.em * 0.2), {tall * 1.15, tall});
            canvas.box(chip, tall * 0.2, tint);
            canvas.glyph(chip, QString::number(group.marks.count(mark)), {tall * 0.75, ink, QFont::Bold});
        };
        column(memo::Mark::Black, theme.good, theme.goodTint);
        column(memo::Mark::White, theme.accent, theme.accentTint);
        takeLeft(line, canvas.em * 0.2);
    } else {
        drawMarkCounts(canvas, centred(takeLeft(line, tall * 2.3, canvas.em * 0.4), {tall * 2.3, tall}),
                       group.marks);
    }
    const TextStyle style{canvas.em, theme.ink, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter};
    const int most = groups_.front().codes;
    const qreal widest =
        line.width() - canvas.em * (0.5 + 0.68 * static_cast<qreal>(QLocale().toString(most).size()));
    const qreal length = std::max(3.0, widest * group.codes / most);
    const bool wins = group.marks.count(memo::Mark::Black) == rules_.pegs;
    canvas.box(centred(takeLeft(line, length, canvas.em * 0.35), {length, tall * 0.72}),
               std::min(length / 2, tall * 0.15), wins ? theme.good : theme.accent);
    canvas.text(line, QLocale().toString(group.codes), style);
}

void GroupsChart::paintEvent(QPaintEvent* /*event*/) {
    if (groups_.empty()) {
        return;
    }
    Canvas canvas(this);
    QRectF area = rect();
    const int all = static_cast<int>(groups_.size());
    const int lines = std::clamp(static_cast<int>(area.height() / (canvas.em * lowestLine)), 1, all);
    const qreal step = std::min(canvas.em * highestLine, area.height() / lines);
    const int shown = lines == all ? all : lines - 1;
    for (int index = 0; index < shown; ++index) {
        paintGroup(canvas, takeTop(area, step), groups_[index]);
    }
    if (shown < all) {
        canvas.text(takeTop(area, step), tr("%n more group(s), none larger", nullptr, all - shown),
                    {canvas.em, canvas.theme.softInk, QFont::Medium, Qt::AlignLeft | Qt::AlignVCenter});
    }
}

} // namespace guesswork::ui

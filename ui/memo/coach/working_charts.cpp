#include "ui/memo/coach/working_charts.h"

#include "ui/memo/parts/memo_text.h"
#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/pegs/mark_art.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"

#include <QLocale>

#include <tuple>

namespace guesswork::ui {
namespace {

void heading(Canvas& canvas, QRectF& area, const QString& text) {
    canvas.text(takeTop(area, canvas.em * 1.5), text,
                {canvas.em * 0.9, canvas.theme.softInk, QFont::Medium, Qt::AlignLeft | Qt::AlignTop});
}

void paintChance(Canvas& canvas, const QRectF& cell, int count, int total) {
    const Theme& theme = canvas.theme;
    const qreal step = cell.height() * 1.1;
    const qreal deepest = canvas.display.presenting ? 0.18 : 0.5;
    if (count == 0) {
        canvas.box(cell, step * 0.15, theme.hollow);
        canvas.icon(squareAt(cell.center(), step * 0.3), Icon::Cross, theme.softInk);
        return;
    }
    const bool certain = count == total;
    canvas.box(cell, step * 0.15,
               certain ? theme.accent : blend(theme.card, theme.accent, 0.08 + deepest * count / total));
    if (certain && canvas.display.presenting) {
        canvas.icon(squareAt(cell.center(), step * 0.5), Icon::Tick, theme.onAccent);
    } else {
        canvas.glyph(cell, percent(count, total),
                     {std::min(canvas.em * 0.95, step * 0.68), certain ? theme.onAccent : theme.ink});
    }
}

constexpr qreal lowestLine = 1.22; // In em.
constexpr qreal highestLine = 2.3;

} // namespace

WorkingCharts::WorkingCharts(QWidget* parent) : QWidget(parent) {
    setRole(*this, QAccessible::Chart);
    setObjectName("charts");
}

void WorkingCharts::showWorking(const solver::Working& working, const memo::Rules& rules, Shown shown) {
    if (std::tie(working, rules, shown) != std::tie(working_, rules_, shown_)) {
        update();
    }
    shown_ = shown;
    working_ = working;
    rules_ = rules;
    QStringList counts;
    for (const int count : working.codesLeft) {
        counts << QString::number(count);
    }
    setAccessibleName(tr("Codes left") + QStringLiteral(": ") + counts.join(QStringLiteral(", ")));
    QStringList chances{tr("Chance in each place")};
    for (int symbol = 0; symbol < rules.symbols; ++symbol) {
        chances << PegText::name(static_cast<memo::Symbol>(symbol), rules) + u':';
        for (int place = 0; place < rules.pegs; ++place) {
            chances.back() += u' ' + percent(working.holding.at(place).at(symbol), working.codesLeft.back());
        }
    }
    setAccessibleDescription(chances.join(u'\n'));
}

void WorkingCharts::paintBars(Canvas& canvas, QRectF area) const {
    const Theme& theme = canvas.theme;
    heading(canvas, area, tr("Codes left"));
    const qreal step = std::min(canvas.em * 2, area.height() / static_cast<qreal>(working_.codesLeft.size()));
    const qreal size = std::min(canvas.em, step * 0.75);
    for (int row = 0; row < std::ssize(working_.codesLeft); ++row) {
        QRectF line = takeTop(area, step);
        const int count = working_.codesLeft[row];
        canvas.glyph(takeLeft(line, canvas.em * 1.5, canvas.em * 0.2),
                     row == 0 ? QString() : QString::number(row), {size, theme.softInk});
        const QString number = QLocale().toString(count);
        const qreal widest =
            line.width() -
            size * (0.6 + 0.62 * static_cast<qreal>(QLocale().toString(working_.codesLeft.front()).size()));
        const qreal length = count == 0 ? 0 : std::max(2.0, widest * count / working_.codesLeft.front());
        const QRectF bar = centred(takeLeft(line, length, size * 0.4), {length, step * 0.6});
        canvas.box(bar, std::min(length / 2, step * 0.12), row == 0 ? theme.line : theme.accent);
        canvas.text(line, number, {size, theme.ink, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter});
    }
}

void WorkingCharts::paintChances(Canvas& canvas, QRectF area) const {
    const Theme& theme = canvas.theme;
    heading(canvas, area, tr("Chance in each place"));
    const qreal step = std::min(canvas.em * 2.4, area.height() / rules_.symbols);
    const qreal label = std::min(step, canvas.em * 2);
    const int total = working_.codesLeft.back();

    for (int index = 0; index < rules_.symbols; ++index) {
        const auto symbol = static_cast<memo::Symbol>(index);
        QRectF line = takeTop(area, step);
        const QRectF name = takeLeft(line, label, 2);
        if (rules_.board == memo::Board::Colours) {
            drawPeg(canvas, inset(name, label * 0.07), symbol);
        } else {
            canvas.glyph(name, letterOf(symbol, rules_),
                         {std::min(canvas.em * 1.1, step * 0.8), theme.ink, QFont::Bold});
        }
        const qreal wide = line.width() / rules_.pegs;
        for (int place = 0; place < rules_.pegs; ++place) {
            const QRect cell = inset(takeLeft(line, wide), std::max(1.0, step * 0.05)).toRect();
            paintChance(canvas, cell, working_.holding.at(place).at(symbol), total);
        }
    }
}

void WorkingCharts::paintEvent(QPaintEvent* /*event*/) {
    if (!working_.codesLeft.empty()) {
        Canvas canvas(this);
        QRectF area = rect();
        if (shown_ == Shown::Both) {
            paintBars(canvas, takeLeft(area, area.width() * 0.4, canvas.em * 0.5));
        }
        paintChances(canvas, area);
    }
}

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
    // Marks by position keep their order. Counted ones are sorted, and end with the last mark.
    const bool placed = rules_.marking == memo::Marking::Positions;
    const int marks = group.marks.size() - (placed ? 0 : group.marks.count(memo::Mark::None));
    const QRectF tally = takeLeft(line, tall * (rules_.pegs + 0.5) * 0.8, canvas.em * 0.4);
    drawTally(canvas, centred(tally, {tally.width(), tall}), std::span(group.marks.begin(), marks),
              rules_.pegs);
    const TextStyle style{canvas.em, theme.ink, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter};
    const int most = std::max(fullBar_, groups_.front().codes);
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

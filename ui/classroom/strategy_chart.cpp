#include "ui/classroom/strategy_chart.h"

#include "ui/classroom/strategy_text.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/screen_reader.h"

#include <QLocale>

#include <cmath>
#include <numeric>

namespace guesswork::ui {
namespace {

constexpr int leftAligned = Qt::AlignLeft | Qt::AlignVCenter;
constexpr int wrapped = leftAligned | Qt::TextWordWrap;

/// A row of the chart, cut into its columns.
struct Cells {
    QRectF name;
    QRectF bars;
    QRectF mean;
    QRectF worst;
};

class ChartPainter {
public:
    ChartPainter(Canvas& canvas, const Comparison& comparison)
        : canvas_(canvas), theme_(canvas.theme), comparison_(comparison), em_(canvas.em),
          line_(std::ceil(metrics(QFont::Normal).height())) {}

    void draw(const QRectF& frame) {
        canvas_.card(frame);
        QRectF area = frame.adjusted(em_ * 0.7, em_ * 0.4, -em_ * 0.5, -em_ * 0.1);
        const bool roomy = frame.height() > em_ * 26;
        if (roomy) {
            canvas_.text(takeTop(area, line_, em_ * 0.2), StrategyText::barsLegend(),
                         {em_, theme_.softInk, QFont::Normal, leftAligned});
        }
        drawHeadings(cellsOf(takeTop(area, line_, em_ * 0.15)));
        const qreal height = area.height() / static_cast<qreal>(comparison_.trials.size());
        for (const Trial& trial : comparison_.trials) {
            const QRectF row = takeTop(area, height);
            canvas_.fillRect(QRectF(row.topLeft(), QSizeF(row.width(), std::max(1.0, em_ / 16))).toRect(),
                             theme_.line);
            drawTrial(cellsOf(row), trial);
        }
    }

private:
    [[nodiscard]] QFontMetricsF metrics(QFont::Weight weight) const {
        return QFontMetricsF(sizedFont(canvas_.font(), em_, weight));
    }

    [[nodiscard]] qreal widthOf(const QString& text, QFont::Weight weight = QFont::DemiBold) const {
        return std::ceil(metrics(weight).horizontalAdvance(text));
    }

    /// The name column's share of `room`: each idea fits on one line, or on two if the counts need space.
    [[nodiscard]] qreal nameWidth(qreal room) const {
        qreal names = widthOf(StrategyText::guessesHeading());
        qreal ideas = 0;
        for (const Trial& trial : comparison_.trials) {
            names = std::max(names, widthOf(StrategyText::name(trial.strategy)));
            ideas = std::max(ideas, widthOf(StrategyText::idea(trial.strategy), QFont::Normal));
        }
        const qreal counts = comparison_.mostGuesses() * (countWidth(comparison_.mostSecrets()) + em_ * 0.1);
        const bool oneLine = ideas <= std::min(room - counts, room / 2);
        return std::max(names, oneLine ? ideas : ideas * 0.62) + 2;
    }

    [[nodiscard]] qreal countWidth(int secrets) const {
        return widthOf(QLocale().toString(secrets), QFont::Normal) + em_ * 0.2;
    }

    [[nodiscard]] Cells cellsOf(QRectF row) const {
        const qreal mean = std::max(
            {em_ * 4.3, widthOf(StrategyText::meanHeading()), widthOf(StrategyText::bestMark()) + em_ * 2});
        const qreal worst = widthOf(StrategyText::worstHeading()) + em_ * 0.2;
        const qreal gap = em_ * 0.4;
        const qreal room = row.width() - mean - worst - 3 * gap;
        Cells cells;
        cells.name = takeLeft(row, nameWidth(room), gap);
        cells.bars = takeLeft(row, room - cells.name.width(), gap);
        cells.mean = takeLeft(row, mean, gap);
        cells.worst = row;
        return cells;
    }

    /// The part of `bars` for the secrets that took `index` + 1 guesses.
    [[nodiscard]] QRectF columnOf(const QRectF& bars, int index) const {
        const qreal width = bars.width() / comparison_.mostGuesses();
        return {bars.left() + width * index, bars.top(), width, bars.height()};
    }

    void drawHeadings(const Cells& cells) {
        const TextStyle style{em_, theme_.accent, QFont::DemiBold};
        canvas_.text(cells.name, StrategyText::guessesHeading(),
                     {em_, style.colour, style.weight, leftAligned});
        for (int index = 0; index < comparison_.mostGuesses(); ++index) {
            canvas_.text(columnOf(cells.bars, index), QString::number(index + 1), style);
        }
        canvas_.text(cells.mean, StrategyText::meanHeading(), style);
        canvas_.text(cells.worst, StrategyText::worstHeading(), style);
    }

    void drawTrial(const Cells& cells, const Trial& trial) {
        drawName(cells.name, trial.strategy);
        if (!trial.isFinished()) {
            drawStatus(cells.bars.united(cells.worst), trial);
            return;
        }
        drawHistogram(cells.bars.adjusted(0, em_ * 0.1, 0, -em_ * 0.25), trial.totals.histogram);
        drawMean(cells.mean, trial);
        canvas_.text(cells.worst, QString::number(trial.totals.worst()), {em_ * 1.2, theme_.ink});
    }

    void drawName(const QRectF& cell, solver::Strategy strategy) {
        const QString idea = StrategyText::idea(strategy);
        const qreal ideaHeight = metrics(QFont::Normal).boundingRect(cell, wrapped, idea).height();
        const TextStyle nameStyle{em_, theme_.ink, QFont::DemiBold, wrapped};
        if (line_ + ideaHeight > cell.height() + 2) {
            canvas_.text(cell, StrategyText::name(strategy), nameStyle);
            return;
        }
        QRectF lines(cell.left(), cell.center().y() - (line_ + ideaHeight) / 2, cell.width(),
                     line_ + ideaHeight);
        canvas_.text(takeTop(lines, line_), StrategyText::name(strategy), nameStyle);
        canvas_.text(lines, idea, {em_, theme_.softInk, QFont::Normal, wrapped});
    }

    void drawStatus(QRectF cell, const Trial& trial) {
        const bool running = trial.state == Trial::State::Running;
        cell.adjust(em_ * 0.6, 0, -em_ * 0.3, 0);
        if (running) {
            cell = centred(cell, {cell.width(), 2 * line_ + em_});
            QRectF bar = takeBottom(cell, em_ * 0.9).adjusted(0, 0, 0, -em_ * 0.3);
            canvas_.box(bar, em_ * 0.3, theme_.hollow, theme_.softInk);
            bar.setWidth(bar.width() * trial.progress.solved / trial.progress.secrets);
            canvas_.box(bar, em_ * 0.3, theme_.accent);
        }
        canvas_.text(cell, StrategyText::status(trial),
                     {em_, running ? theme_.ink : theme_.softInk, QFont::Normal, wrapped});
    }

    void drawHistogram(const QRectF& cell, const std::vector<int>& histogram) {
        // Tallest first, so that the most important counts are kept when labels would overlap.
        std::vector<int> order(histogram.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int index) { return histogram[index]; });

        QList<QRectF> taken;
        for (const int index : order) {
            const int secrets = histogram[index];
            const QRectF column = columnOf(cell, index);
            QRectF bar = centred(column, {std::min(column.width() * 0.78, em_ * 3.4), column.height()});
            // A minimum height keeps even a single secret visible.
            const qreal height =
                std::max(em_ * 0.08, (cell.height() - line_) * secrets / comparison_.mostSecrets());
            bar.setTop(bar.bottom() - (secrets > 0 ? height : 0));
            canvas_.box(bar, std::min(em_ * 0.15, height / 2), theme_.accent);

            const qreal width = countWidth(secrets);
            const QRectF label(bar.center().x() - width / 2, bar.top() - line_, width, line_);
            if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(label); })) {
                canvas_.text(label, QLocale().toString(secrets), {em_, theme_.ink, QFont::Normal});
                taken << label;
            }
            taken << bar;
        }
    }

    void drawMean(const QRectF& cell, const Trial& trial) {
        if (!comparison_.isBest(trial)) {
            canvas_.text(cell, StrategyText::mean(trial), {em_ * 1.2, theme_.ink});
            return;
        }
        const QRectF badge = centred(cell, {cell.width(), line_ * 2.2 + em_ * 0.4});
        canvas_.box(badge, em_ * 0.5, theme_.card, theme_.accent, em_ * 0.12);
        QRectF lines = centred(badge, {badge.width(), line_ * 2.2});
        canvas_.text(takeTop(lines, line_ * 1.2), StrategyText::mean(trial),
                     {em_ * 1.2, theme_.ink, QFont::Bold});
        QRectF mark = centred(lines, {widthOf(StrategyText::bestMark()) + em_ * 1.2, line_});
        canvas_.icon(takeLeft(mark, em_ * 0.85, em_ * 0.25), Icon::Tick, theme_.accent);
        canvas_.text(mark, StrategyText::bestMark(), {em_, theme_.accent, QFont::DemiBold});
    }

    Canvas& canvas_;
    const Theme& theme_;
    const Comparison& comparison_;
    qreal em_;
    qreal line_; ///< The height of a line of text.
};

} // namespace

StrategyChart::StrategyChart(QWidget* parent) : QWidget(parent) {
    setRole(*this, QAccessible::Chart);
    setObjectName("chart");
    setAccessibleName(StrategyText::guessesHeading());
    setFocusPolicy(Qt::TabFocus); // So that a screen reader can reach its description.
}

void StrategyChart::showComparison(const Comparison& comparison) {
    comparison_ = comparison;
    setAccessibleDescription(StrategyText::description(comparison));
    update();
}

void StrategyChart::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    ChartPainter(canvas, comparison_).draw(rect());
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        canvas.box(rect(), canvas.em * 0.8, Qt::transparent, canvas.theme.accent, canvas.em * 0.12);
    }
}

QImage pictureOf(const Comparison& comparison) {
    constexpr qreal em = 40;
    // Wide enough for every count, however long the histograms are.
    const qreal width = std::max(64.0, 36 + 4.4 * comparison.mostGuesses());
    QImage picture((QSizeF(width, 40) * em).toSize(), QImage::Format_RGB32);
    picture.fill(lightTheme().card);
    Canvas canvas(&picture, lightTheme(), em);
    QRectF area = inset(picture.rect(), em * 1.5);
    canvas.text(takeTop(area, em * 2.4), StrategyText::title(),
                {em * 1.8, canvas.theme.ink, QFont::DemiBold, leftAligned});
    canvas.text(takeTop(area, em * 1.8, em * 0.8), StrategyText::subject(comparison),
                {em * 1.1, canvas.theme.ink, QFont::Normal, leftAligned});
    ChartPainter(canvas, comparison).draw(area);
    canvas.end();
    return picture;
}

} // namespace guesswork::ui

#pragma once

#include "ui/classroom/comparison.h"

#include <QImage>
#include <QWidget>

namespace guesswork::ui {

/// A row for each strategy, with its histogram on a scale that all share, its mean and its worst case.
/// When space is short it omits detail, so that no text is smaller than an em.
class StrategyChart : public QWidget {
    Q_OBJECT
public:
    explicit StrategyChart(QWidget* parent);

    void showComparison(const Comparison& comparison);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Comparison comparison_;
};

/// Renders the chart with its title and rules, in the light theme, large enough for a slide or a page.
QImage pictureOf(const Comparison& comparison);

} // namespace guesswork::ui

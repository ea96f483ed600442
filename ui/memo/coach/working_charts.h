#pragma once

#include "core/solver/working.h"

#include <QWidget>

namespace guesswork::ui {

class Canvas;

/// Codes left after each row, as bars, beside the chance of each symbol in each place.
class WorkingCharts : public QWidget {
    Q_OBJECT
public:
    explicit WorkingCharts(QWidget* parent);

    enum class Shown { Both, Chances };

    void showWorking(const solver::Working& working, const memo::Rules& rules, Shown shown);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBars(Canvas& canvas, QRectF area) const;
    void paintChances(Canvas& canvas, QRectF area) const;

    solver::Working working_;
    memo::Rules rules_;
    Shown shown_ = Shown::Both;
};

/// How a guess splits the codes that are left: a bar for each of the marks that it could get.
class GroupsChart : public QWidget {
    Q_OBJECT
public:
    explicit GroupsChart(QWidget* parent);

    void showGroups(const std::vector<solver::Group>& groups, const memo::Rules& rules);
    /// The longest bar stands for at least so many codes.
    void scaleTo(int codes) { fullBar_ = codes; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintGroup(Canvas& canvas, QRectF line, const solver::Group& group) const;

    std::vector<solver::Group> groups_;
    int fullBar_ = 0;
    memo::Rules rules_;
};

} // namespace guesswork::ui

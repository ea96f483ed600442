#pragma once

#include "core/solver/groups.h"

#include <QWidget>

namespace guesswork::ui {

class Canvas;

/// How a guess splits the codes that are left: a bar for each of the marks that it could get.
class GroupsChart : public QWidget {
    Q_OBJECT
public:
    explicit GroupsChart(QWidget* parent);

    void showGroups(const std::vector<solver::Group>& groups, const memo::Rules& rules);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintGroup(Canvas& canvas, QRectF line, const solver::Group& group) const;

    std::vector<solver::Group> groups_;
    memo::Rules rules_;
};

} // namespace guesswork::ui

#pragma once

#include "core/memo/marks.h"

#include <QWidget>

namespace guesswork::ui {

/// What a black mark, a white mark and no mark mean.
class MarksLegend : public QWidget {
    Q_OBJECT
public:
    explicit MarksLegend(QWidget* parent);

    void showRules(const memo::Rules& rules);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString meaningOf(memo::Mark mark) const;

    memo::Rules rules_;
};

} // namespace guesswork::ui

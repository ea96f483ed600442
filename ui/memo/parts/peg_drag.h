#pragma once

#include "core/memo/draft.h"

#include <QPointer>
#include <QWidget>

namespace guesswork::ui {

class Cell;

/// Carries a symbol under the pointer: from the tray or an earlier row into a hole, from hole to hole,
/// or off the row. It is not Qt's drag and drop, which would offer a setter's peg to other programs.
class PegDrag : public QWidget {
    Q_OBJECT
public:
    explicit PegDrag(QWidget* board);

    void watch(Cell* cell);

Q_SIGNALS:
    void dropped(const memo::DraftEdit& edit);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow(const QPoint& pointer);
    void drop(const QPoint& pointer);

    QPointer<Cell> source_;
    QPoint pressedAt_;
};

} // namespace guesswork::ui

#pragma once

#include "core/play/page_view.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class CourseStop;
class Label;
class TodayPanel;

/// The games of the day, the course, and the endless puzzles. Nothing is locked.
class PuzzleOverview : public Panel {
    Q_OBJECT
public:
    explicit PuzzleOverview(QWidget* parent);

    void showView(const OverviewView& view);

Q_SIGNALS:
    void commanded(const Command& command);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct EndlessKind {
        memo::Board board;
        Label* name;
        QList<Button*> levels;
    };

    void addEndless(memo::Board board);
    void arrangeEndless();

    QRectF courseCard_;
    QRectF endlessCard_;
    TodayPanel* today_;
    Label* course_;
    QList<Label*> chapters_;
    QList<CourseStop*> stops_;
    Label* endless_;
    QList<EndlessKind> kinds_;
};

} // namespace guesswork::ui

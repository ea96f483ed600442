#pragma once

#include "core/play/page_view.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class Canvas;
class DailyRow;
class Label;
class MonthCalendar;

/// The three games of today or of an earlier day, the streak and the calendar, on a card of their own. Where
/// there is no room for all, a button swaps the games for the calendar.
class TodayPanel : public Panel {
    Q_OBJECT
public:
    explicit TodayPanel(QWidget* parent);

    void showView(const OverviewView& view);

Q_SIGNALS:
    void commanded(const Command& command);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void choose(Day day);
    void showDay();
    void arrangeDay(QRectF area, bool isRoomy);
    void paintLevel(Canvas& canvas) const;

    OverviewView view_;
    Day chosen_;
    bool showsOnlyCalendar_ = false;
    QRectF level_;
    Label* heading_;
    Button* copy_;
    Label* note_;
    QList<DailyRow*> games_;
    Label* streak_;
    Label* best_;
    Button* back_;
    MonthCalendar* calendar_;
    Button* swap_;
};

} // namespace guesswork::ui

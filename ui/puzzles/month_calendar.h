#pragma once

#include "core/play/page_view.h"
#include "ui/widgets/panel.h"

#include <QDate>

namespace guesswork::ui {

class ArrowGroup;
class Button;
class DayCell;
class Label;

/// One month of games of the day. Its weeks start on Monday, as the games' levels do.
class MonthCalendar : public Panel {
    Q_OBJECT
public:
    explicit MonthCalendar(QWidget* parent);

    /// It turns to the month of `chosen` when that is another day than before.
    void showView(const OverviewView& view, Day chosen);

Q_SIGNALS:
    void dayChosen(Day day);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showMonth(QDate first);

    OverviewView view_;
    std::optional<Day> chosen_;
    QDate first_; ///< Of the month that shows.
    QRectF weekdays_;
    Button* earlier_;
    Label* month_;
    Button* later_;
    QList<DayCell*> days_;
    ArrowGroup* arrows_;
};

} // namespace guesswork::ui

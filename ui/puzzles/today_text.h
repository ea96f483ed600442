#pragma once

#include "core/play/page_view.h"

#include <QCoreApplication>
#include <QDate>

namespace guesswork::ui {

/// The games of the day and their calendar, put into words.
class TodayText {
    Q_DECLARE_TR_FUNCTIONS(TodayText)
public:
    /// "Today", or a short date.
    static QString dayName(Day day, Day today);
    static QString monthName(QDate month);
    /// Empty if there is no streak.
    static QString daysInARow(const OverviewView& view);
    /// What a screen reader says of a day in the calendar.
    static QString spokenDay(Day day, const OverviewView& view);
    /// To copy. Empty until one of the day's games is finished.
    static QString results(Day day, const OverviewView& view);
};

} // namespace guesswork::ui

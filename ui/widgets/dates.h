#pragma once

#include "core/play/day.h"

#include <QDate>

namespace guesswork::ui {

inline QDate toQDate(Day day) {
    return QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
}

inline Day toDay(QDate date) {
    return Day(std::chrono::days(QDate(1970, 1, 1).daysTo(date)));
}

} // namespace guesswork::ui

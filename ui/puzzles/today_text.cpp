#include "ui/puzzles/today_text.h"

#include "ui/board/frame_text.h"
#include "ui/board/report_text.h"
#include "ui/widgets/dates.h"

#include <QLocale>

namespace guesswork::ui {

QString TodayText::dayName(Day day, Day today) {
    //: A format for QLocale: d is the day, and MMM the short name of the month
    return day == today ? tr("Today") : QLocale().toString(toQDate(day), tr("d MMM"));
}

QString TodayText::monthName(QDate month) {
    //: %1 is a month, and %2 its year
    return tr("%1 %2", "month").arg(QLocale().standaloneMonthName(month.month())).arg(month.year());
}

QString TodayText::daysInARow(const OverviewView& view) {
    const int days = view.progress.calendar().daysInARow(view.today);
    return days == 0 ? QString() : tr("%n day(s) in a row", nullptr, days);
}

QString TodayText::spokenDay(Day day, const OverviewView& view) {
    const Calendar& calendar = view.progress.calendar();
    const int games = calendar.gamesFinished(day);
    QStringList parts{QLocale().toString(toQDate(day), QLocale::LongFormat)};
    if (day == view.today) {
        parts << tr("Today");
    }
    if (games > 0) {
        parts << (calendar.isInStreak(day) ? tr("Played: %1 of 3") : tr("Played later: %1 of 3")).arg(games);
    }
    return parts.join(QStringLiteral(". "));
}

QString TodayText::results(Day day, const OverviewView& view) {
    const Calendar& calendar = view.progress.calendar();
    if (calendar.gamesFinished(day) == 0) {
        return {};
    }
    QStringList lines{ReportText::heading(day)};
    for (const BoardId board : gameBoards) {
        if (const auto result = calendar.resultOf(day, board)) {
            lines << ReportText::resultLine(FrameText::dailyName(board), board, result->stars, result->tries);
        }
    }
    if (day == view.today) {
        lines << daysInARow(view);
    }
    return lines.join(u'\n').trimmed();
}

} // namespace guesswork::ui

#include "core/play/day.h"

#include <iomanip>
#include <sstream>

namespace guesswork {

std::string toIsoDate(Day day) {
    const std::chrono::year_month_day date(day);
    std::ostringstream text;
    text << std::setfill('0') << std::setw(4) << static_cast<int>(date.year()) << '-' << std::setw(2)
         << static_cast<unsigned>(date.month()) << '-' << std::setw(2) << static_cast<unsigned>(date.day());
    return text.str();
}

std::optional<Day> readIsoDate(const std::string& written) {
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    char dash = 0;
    std::istringstream(written) >> year >> dash >> month >> dash >> day;
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month),
                                           std::chrono::day(day)};
    return date.ok() && toIsoDate(Day(date)) == written ? std::optional(Day(date)) : std::nullopt;
}

} // namespace guesswork

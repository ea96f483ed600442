#pragma once

#include <string>
#include <vector>

namespace guesswork::text {

/// How a locale writes numbers and dates.
struct Conventions {
    std::string decimalSign;
    std::string groupSign;
    std::vector<std::string> months;
    std::vector<std::string> monthsAfterDay; ///< Some languages decline them.
    std::vector<std::string> shortMonths;
    std::vector<std::string> weekdays; ///< From Sunday.
    std::vector<std::string> shortWeekdays;
    std::string shortDate; ///< A pattern of ICU, such as "dd/MM/y".
    std::string longDate;
};

/// Of the locale that Windows knows by this number. Of this computer's, if it is 0 or unknown.
Conventions conventionsOf(unsigned windowsLocale);

} // namespace guesswork::text

#include "core/text/unicode.h"
#include "core/words/reading/office/shown_values.h"

#include <chrono>
#include <cmath>

namespace guesswork::words {
namespace {

using std::chrono::milliseconds;

std::string zeroPadded(std::int64_t number, std::size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

milliseconds durationOf(double days) {
    return std::chrono::round<milliseconds>(std::chrono::duration<double, std::chrono::days::period>(days));
}

class DateWriter {
public:
    DateWriter(double days, double elapsed, const FormatSection& section, const text::Conventions& local)
        : local_(local), isOfTwelveHours_(section.has("A")), elapsed_(durationOf(elapsed)) {
        using namespace std::chrono;
        milliseconds time = durationOf(days);
        if (section.has("sS") && !section.has("0")) {
            time = round<seconds>(time);
            elapsed_ = round<seconds>(elapsed_);
        }
        const auto moment = sys_days(year(1899) / December / 30) + time;
        day_ = floor<std::chrono::days>(moment);
        clock_ = hh_mm_ss(moment - day_);
    }

    std::string write(const FormatToken& token) {
        using namespace std::chrono;
        const year_month_day date(day_);
        const std::size_t width = token.text.size();
        const std::size_t digits = std::min<std::size_t>(width, 2);
        const std::int64_t hour = clock_.hours().count();
        switch (token.sign) {
        case 'y': return zeroPadded(static_cast<int>(date.year()) % (width > 2 ? 10'000 : 100), 2);
        case 'm': return monthText(static_cast<unsigned>(date.month()), width);
        case 'd':
            isAfterDay_ = isAfterDay_ || width <= 2;
            return width <= 2
                       ? zeroPadded(static_cast<unsigned>(date.day()), width)
                       : (width == 3 ? local_.shortWeekdays : local_.weekdays).at(weekday(day_).c_encoding());
        case 'h': return zeroPadded(isOfTwelveHours_ ? make12(clock_.hours()).count() : hour, digits);
        case 'n': return zeroPadded(clock_.minutes().count(), digits);
        case 's': return zeroPadded(clock_.seconds().count(), digits);
        case 'H': return zeroPadded(floor<hours>(elapsed_).count(), width);
        case 'N': return zeroPadded(floor<minutes>(elapsed_).count(), width);
        case 'S': return zeroPadded(floor<seconds>(elapsed_).count(), width);
        case 'A': return token.text.substr(is_am(clock_.hours()) ? 0 : width / 2 + 1, width / 2);
        case '0':
            return zeroPadded(clock_.subseconds().count(), 3)
                .substr(std::min<std::size_t>(3, decimals_++), 1);
        default: return token.text;
        }
    }

private:
    [[nodiscard]] std::string monthText(unsigned month, std::size_t width) const {
        constexpr std::size_t widthOfInitial = 5;
        if (width <= 3) {
            return width == 3 ? local_.shortMonths.at(month - 1) : zeroPadded(month, width);
        }
        const std::string& name = (isAfterDay_ ? local_.monthsAfterDay : local_.months).at(month - 1);
        return width == widthOfInitial ? text::toUtf8(text::codePoints(name).substr(0, 1)) : name;
    }

    const text::Conventions& local_;
    bool isOfTwelveHours_;
    milliseconds elapsed_;
    std::chrono::sys_days day_;
    std::chrono::hh_mm_ss<milliseconds> clock_;
    bool isAfterDay_ = false;
    std::size_t decimals_ = 0;
};

} // namespace

std::string shownDate(double days, double elapsed, const FormatSection& section,
                      const text::Conventions& local) {
    DateWriter writer(days, elapsed, section, local);
    std::string text;
    for (const FormatToken& token : section.tokens) {
        text += writer.write(token);
    }
    return text;
}

} // namespace guesswork::words

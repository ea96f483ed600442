#include "core/text/conventions.h"

#include "core/text/icu.h"

#include <unicode/dcfmtsym.h>
#include <unicode/dtfmtsym.h>
#include <unicode/dtptngen.h>
#include <unicode/uloc.h>

#include <array>
#include <memory>
#include <span>

namespace guesswork::text {
namespace {

std::string inUtf8(const icu::UnicodeString& string) {
    std::string utf8;
    return string.toUTF8String(utf8);
}

icu::Locale localeNumbered(unsigned windowsLocale) {
    UErrorCode status = U_ZERO_ERROR;
    std::array<char, ULOC_FULLNAME_CAPACITY> name{};
    const bool isKnown = windowsLocale != 0 &&
                         uloc_getLocaleForLCID(windowsLocale, name.data(), name.size() - 1, &status) > 0 &&
                         U_SUCCESS(status);
    icu::Locale locale = isKnown ? icu::Locale(name.data()) : icu::Locale::getDefault();
    status = U_ZERO_ERROR;
    locale.setKeywordValue("calendar", "gregorian", status);
    locale.setKeywordValue("numbers", "latn", status);
    return locale;
}

} // namespace

Conventions conventionsOf(unsigned windowsLocale) {
    using Dates = icu::DateFormatSymbols;
    const icu::Locale locale = localeNumbered(windowsLocale);
    UErrorCode status = U_ZERO_ERROR;
    const icu::DecimalFormatSymbols numbers(locale, status);
    const Dates dates(locale, "gregorian", status);
    const std::unique_ptr<icu::DateTimePatternGenerator> patterns(
        icu::DateTimePatternGenerator::createInstance(locale, status));
    require(status);

    const auto names = [&dates](bool ofMonths, Dates::DtContextType context, Dates::DtWidthType width) {
        std::int32_t count = 0;
        const icu::UnicodeString* first =
            ofMonths ? dates.getMonths(count, context, width) : dates.getWeekdays(count, context, width);
        std::vector<std::string> all;
        for (const icu::UnicodeString& name : std::span(first, count).subspan(ofMonths ? 0 : UCAL_SUNDAY)) {
            all.push_back(inUtf8(name));
        }
        return all;
    };
    Conventions conventions{inUtf8(numbers.getSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol)),
                            inUtf8(numbers.getSymbol(icu::DecimalFormatSymbols::kGroupingSeparatorSymbol)),
                            names(true, Dates::STANDALONE, Dates::WIDE),
                            names(true, Dates::FORMAT, Dates::WIDE),
                            names(true, Dates::STANDALONE, Dates::ABBREVIATED),
                            names(false, Dates::FORMAT, Dates::WIDE),
                            names(false, Dates::FORMAT, Dates::ABBREVIATED),
                            inUtf8(patterns->getBestPattern(u"yMd", status)),
                            inUtf8(patterns->getBestPattern(u"yMMMMEEEEd", status))};
    require(status);
    if (conventions.monthsAfterDay.front().find(' ') != std::string::npos) { // Catalan's include their "de".
        conventions.monthsAfterDay = conventions.months;
    }
    return conventions;
}

} // namespace guesswork::text

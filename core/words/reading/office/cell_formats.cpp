#include "core/words/reading/office/cell_formats.h"

#include "core/words/lines.h"
#include "core/words/reading/office/archive.h"
#include "core/words/reading/office/shown_values.h"

#include <array>
#include <charconv>
#include <chrono>
#include <cmath>

namespace guesswork::words {
namespace {

constexpr double daysUntil1904 = 1462;
/// Excel counts a 29 February 1900, which never was.
constexpr double falseLeapDay = 60;

/// Without conditions, the sections are for positive numbers, negative ones, zero and text.
const FormatSection* sectionFor(double value, std::span<const FormatSection> sections) {
    constexpr std::size_t mostForNumbers = 3;
    sections = sections.first(std::min(mostForNumbers, sections.size()));
    sections = sections.first(sections.size() - (sections.size() > 1 && sections.back().has("@") ? 1 : 0));
    const std::array usual{value > 0 || (value == 0 && sections.size() == 2), value < 0, true};
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const FormatSection& section = sections[index];
        if (section.comparison.empty() ? usual.at(index) || index + 1 == sections.size()
                                       : section.holdsFor(value)) {
            return &section;
        }
    }
    return nullptr;
}

} // namespace

CellFormats::CellFormats(const pugi::xml_node& styles, bool countsFrom1904)
    : countsFrom1904_(countsFrom1904) {
    for (const pugi::xml_node& format : childNamed(styles, "numFmts").children()) {
        if (localName(format) == "numFmt") {
            codes_[format.attribute("numFmtId").as_uint()] = format.attribute("formatCode").value();
        }
    }
    for (const pugi::xml_node& style : childNamed(styles, "cellXfs").children()) {
        if (localName(style) == "xf") {
            idsOfStyles_.push_back(style.attribute("numFmtId").as_uint());
        }
    }
}

const std::vector<FormatSection>& CellFormats::formatOf(unsigned style, WorkLimit& limit) {
    const unsigned id = style < idsOfStyles_.size() ? idsOfStyles_[style] : 0;
    const auto [format, isNew] = formats_.try_emplace(id);
    if (isNew) {
        const auto code = codes_.find(id);
        format->second = parseFormatCode(code == codes_.end() ? builtInFormatCode(id) : code->second);
        for (const FormatSection& section : format->second) {
            limit.spend(sizeof(FormatSection) + sizeof(FormatToken) * section.tokens.size());
        }
    }
    return format->second;
}

const text::Conventions& CellFormats::conventions(unsigned locale, WorkLimit& limit) {
    constexpr std::size_t workOfLocale = 1U << 18U;
    if (!conventions_.contains(locale)) {
        limit.spend(workOfLocale);
        conventions_[locale] = text::conventionsOf(locale);
    }
    return conventions_[locale];
}

std::string CellFormats::number(double value, unsigned style, WorkLimit& limit) {
    static const FormatSection general = parseFormatCode("General").front();
    const std::vector<FormatSection>& format = formatOf(style, limit);
    const FormatSection* section = sectionFor(value, format);
    const bool isDate = section != nullptr && section->isDate();
    if (section == nullptr || (isDate && std::abs(value) >= lastDay)) {
        section = &general;
    }
    limit.spend(section->tokens.size());
    if (isDate && section != &general) {
        return date(value, *section, limit);
    }
    const std::string shown(trimmed(shownNumber(std::abs(value), *section, conventions(0, limit))));
    // A section that is only for negative numbers has its own way to mark them.
    const bool hasOwnSign =
        section->comparison.empty()
            ? format.size() > 1 && section == &format[1] && format.front().comparison.empty()
            : section->comparison.starts_with('<') && section->bound <= 0;
    return value < 0 && !hasOwnSign && shown.find_first_of("123456789") != std::string::npos ? '-' + shown
                                                                                             : shown;
}

std::string CellFormats::date(double value, const FormatSection& section, WorkLimit& limit) {
    const double correction = value >= 1 && value < falseLeapDay ? 1 : 0;
    const double days = value + (countsFrom1904_ ? daysUntil1904 : correction);
    if (section.locale != shortDateLocale && section.locale != longDateLocale) {
        const std::string sign = value < 0 && section.has("HNS") ? "-" : "";
        return sign + shownDate(sign.empty() ? days : -value, std::abs(value), section,
                                conventions(section.locale, limit));
    }
    const text::Conventions& local = conventions(0, limit);
    FormatSection own;
    own.tokens = tokensOfDatePattern(section.locale == shortDateLocale ? local.shortDate : local.longDate);
    if (const auto hours = std::ranges::find(section.tokens, 'h', &FormatToken::sign);
        hours != section.tokens.end()) {
        own.tokens.push_back({0, " "});
        own.tokens.insert(own.tokens.end(), hours, section.tokens.end());
    }
    return shownDate(days, value, own, local);
}

std::string CellFormats::string(std::string value, unsigned style, WorkLimit& limit) {
    constexpr std::size_t textSection = 3;
    const std::vector<FormatSection>& format = formatOf(style, limit);
    const FormatSection& section = format[std::min(textSection, format.size() - 1)];
    limit.spend(section.tokens.size());
    if (value.empty() || (format.size() <= textSection && !section.has("@"))) {
        return value;
    }
    std::string shown;
    for (const FormatToken& token : section.tokens) {
        limit.spend(shown.empty() || token.sign != '@' ? 0 : value.size());
        shown += token.sign == '@' ? value : token.text;
    }
    return shown;
}

std::string CellFormats::truth(bool value, unsigned style, WorkLimit& limit) {
    const std::vector<FormatSection>& format = formatOf(style, limit);
    if (format.size() == 3 && format.front().tokens.size() == 1 && format.front().tokens.front().sign == 0) {
        return number(value ? 1 : 0, style, limit);
    }
    return value ? "TRUE" : "FALSE";
}

std::string CellFormats::isoDate(std::string_view date, unsigned style, WorkLimit& limit) {
    using namespace std::chrono;
    const auto take = [](std::string_view& rest, std::string_view separator) {
        const std::string_view digits = takeUntil(rest, separator).substr(0, 4);
        unsigned number = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
        return number;
    };
    std::string_view time = date;
    std::string_view calendar = date.find('-') == 4 || date.starts_with('T') ? takeUntil(time, "T") : "";
    double value = 0;
    if (!calendar.empty()) {
        const year_month_day named{year(static_cast<int>(take(calendar, "-"))), month(take(calendar, "-")),
                                   day(take(calendar, "-"))};
        if (!named.ok()) {
            return std::string(date);
        }
        value = static_cast<double>((sys_days(named) - sys_days(year(1899) / December / 30)).count());
        value -= countsFrom1904_ ? daysUntil1904 : 0;
    }
    for (const double partsOfDay : {24, 24 * 60, 24 * 60 * 60}) {
        value += take(time, ":") / partsOfDay;
    }
    return formatOf(style, limit).front().isDate() ? number(value, style, limit) : std::string(date);
}

} // namespace guesswork::words

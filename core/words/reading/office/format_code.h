#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The syntax of a spreadsheet's number format, such as `#,##0.00;[Red]-0.00` or `d mmmm`.
namespace guesswork::words {

struct FormatToken {
    /// 0 for literal text, 'G' for General, 'E' for an exponent, 'A' for AM/PM, 'n' for minutes, 'H', 'N' and
    /// 'S' for elapsed time, and otherwise the code's own character: one of `0#?.,%/@ymdhs`.
    char sign = 0;
    std::string text; ///< As it was written, without quotes.
};

struct FormatSection {
    std::vector<FormatToken> tokens;
    std::string comparison; ///< Of a condition such as [>=100], or empty.
    double bound = 0;
    unsigned locale = 0; ///< As Windows numbers them.

    [[nodiscard]] bool has(std::string_view signs) const;
    [[nodiscard]] bool isDate() const { return has("ymdhnsHNSA"); }
    [[nodiscard]] bool holdsFor(double value) const;
};

/// At least one section. A code that is longer than spreadsheets allow is General.
std::vector<FormatSection> parseFormatCode(std::string_view code);

/// The code that a workbook means by a number without defining it.
std::string_view builtInFormatCode(unsigned id);

/// In a section, these stand for the computer's own ways to write a date.
inline constexpr unsigned shortDateLocale = 0xF200;
inline constexpr unsigned longDateLocale = 0xF800;
/// The tokens for a date pattern of ICU.
std::vector<FormatToken> tokensOfDatePattern(std::string_view pattern);

} // namespace guesswork::words

#include "core/words/reading/office/format_code.h"

#include "core/words/lines.h"

#include <charconv>
#include <map>

namespace guesswork::words {
namespace {

std::string takeBytes(std::string_view& code, std::size_t count) {
    std::string taken(code.substr(0, count));
    code.remove_prefix(taken.size());
    return taken;
}

std::string takeCharacter(std::string_view& code) {
    std::size_t length = 1;
    while (length < code.size() && (code[length] & 0xC0) == 0x80) {
        ++length;
    }
    return takeBytes(code, length);
}

bool startsInAnyCase(std::string_view code, std::string_view small) {
    return std::ranges::equal(code.substr(0, small.size()), small, {}, smallAscii);
}

std::size_t runLength(std::string_view code) {
    return std::ranges::find_if(code,
                                [code](char each) { return smallAscii(each) != smallAscii(code.front()); }) -
           code.begin();
}

/// Square brackets hold a currency and a locale, a condition, elapsed time, or something such as a colour.
void addBracket(std::string_view inside, FormatSection& section) {
    constexpr unsigned localeBits = 0xFFFF;
    if (inside.starts_with('$')) {
        section.tokens.push_back({0, std::string(takeUntil(inside, "-").substr(1))});
        unsigned number = 0;
        const bool isNumber = std::from_chars(inside.data(), inside.data() + inside.size(), number, 16).ptr ==
                              inside.data() + inside.size();
        section.locale = isNumber ? number & localeBits : 0;
        section.locale = inside == "x-sysdate" ? longDateLocale : section.locale;
    } else if (inside.find_first_of("<=>") == 0) {
        section.comparison = takeBytes(inside, inside.find_first_not_of("<=>"));
        std::from_chars(inside.data(), inside.data() + inside.size(), section.bound);
    } else if (inside.find_first_of("hmsHMS") == 0 && runLength(inside) == inside.size()) {
        section.tokens.push_back(
            {"HNS"[std::string_view("hms").find(smallAscii(inside.front()))], std::string(inside)});
    }
}

FormatToken takeToken(std::string_view& code) {
    for (const auto& [word, sign] : {std::pair<std::string_view, char>("general", 'G'),
                                     {"am/pm", 'A'},
                                     {"a/p", 'A'},
                                     {"e+", 'E'},
                                     {"e-", 'E'}}) {
        if (startsInAnyCase(code, word)) {
            return {sign, takeBytes(code, word.size())};
        }
    }
    const char first = smallAscii(code.front());
    if (std::string_view("ymdhs").find(first) != std::string_view::npos) {
        return {first, takeBytes(code, runLength(code))};
    }
    if (first == 'g' && code.substr(runLength(code)).starts_with('e')) { // An era of Japan, and its year.
        takeBytes(code, runLength(code));
        takeBytes(code, runLength(code));
        return {'y', "yyyy"};
    }
    std::string character = takeCharacter(code);
    switch (first) {
    case '"': return {0, std::string(takeUntil(code, "\""))};
    case '\\': return {0, takeCharacter(code)};
    case '_': // A space as wide as the next character.
    case '*': // The next character, as often as fills the cell.
        takeCharacter(code);
        return {0, first == '_' ? " " : ""};
    default:
        return {std::string_view("0#?.,%/@").find(first) == std::string_view::npos ? '\0' : first,
                std::move(character)};
    }
}

/// An "m" means minutes after hours or before seconds.
void markMinutes(std::vector<FormatToken>& tokens) {
    FormatToken* before = nullptr;
    for (FormatToken& token : tokens) {
        if (std::string_view("ymdhsHNS").find(token.sign) == std::string_view::npos) {
            continue;
        }
        if (before != nullptr && token.sign == 'm' && token.text.size() <= 2 &&
            smallAscii(before->sign) == 'h') {
            token.sign = 'n';
        } else if (before != nullptr && token.sign == 's' && before->sign == 'm' &&
                   before->text.size() <= 2) {
            before->sign = 'n';
        }
        before = &token;
    }
}

} // namespace

bool FormatSection::has(std::string_view signs) const {
    return std::ranges::any_of(tokens, [signs](const FormatToken& token) {
        return signs.find(token.sign) != std::string_view::npos;
    });
}

bool FormatSection::holdsFor(double value) const {
    const char above = value > bound ? '>' : '=';
    return comparison.find(value < bound ? '<' : above) != std::string::npos;
}

std::vector<FormatSection> parseFormatCode(std::string_view code) {
    constexpr std::size_t longestCode = 255;
    code = code.empty() || code.size() > longestCode ? "General" : code;
    std::vector<FormatSection> sections(1);
    while (!code.empty()) {
        if (code.front() == ';') {
            code.remove_prefix(1);
            sections.emplace_back();
        } else if (code.front() == '[') {
            addBracket(takeUntil(code, "]").substr(1), sections.back());
        } else {
            sections.back().tokens.push_back(takeToken(code));
        }
    }
    for (FormatSection& section : sections) {
        markMinutes(section.tokens);
    }
    return sections;
}

std::string_view builtInFormatCode(unsigned id) {
    static const std::map<unsigned, std::string_view> codes{{1, "0"},
                                                            {2, "0.00"},
                                                            {3, "#,##0"},
                                                            {4, "#,##0.00"},
                                                            {9, "0%"},
                                                            {10, "0.00%"},
                                                            {11, "0.00E+00"},
                                                            {12, "# ?/?"},
                                                            {13, "# ?\?/??"},
                                                            {14, "[$-F200]d"},
                                                            {15, "d-mmm-yy"},
                                                            {16, "d-mmm"},
                                                            {17, "mmm-yy"},
                                                            {18, "h:mm AM/PM"},
                                                            {19, "h:mm:ss AM/PM"},
                                                            {20, "h:mm"},
                                                            {21, "h:mm:ss"},
                                                            {22, "[$-F200]d h:mm"},
                                                            {37, "#,##0;(#,##0)"},
                                                            {38, "#,##0;(#,##0)"},
                                                            {39, "#,##0.00;(#,##0.00)"},
                                                            {40, "#,##0.00;(#,##0.00)"},
                                                            {45, "mm:ss"},
                                                            {46, "[h]:mm:ss"},
                                                            {47, "mm:ss.0"},
                                                            {48, "##0.0E+0"}};
    if ((id >= 27 && id <= 31) || (id >= 34 && id <= 36) || (id >= 50 && id <= 58)) { // Dates of East Asia.
        return codes.at(14);
    }
    const auto found = codes.find(id);
    return found == codes.end() ? "General" : found->second;
}

std::vector<FormatToken> tokensOfDatePattern(std::string_view pattern) {
    std::vector<FormatToken> tokens;
    while (!pattern.empty()) {
        const char first = pattern.front();
        const std::string run = takeBytes(pattern, runLength(pattern));
        if (first == '\'') {
            tokens.push_back({0, std::string(takeUntil(pattern, "'"))});
        } else if (first == 'y' || first == 'E' || first == 'c') {
            tokens.push_back(first == 'y' ? FormatToken{'y', "yyyy"} : FormatToken{'d', "dddd"});
        } else if (first == 'd' || first == 'M' || first == 'L') {
            tokens.push_back({first == 'd' ? 'd' : 'm', run});
        } else if (first != 'G') {
            tokens.push_back({0, run});
        }
    }
    return tokens;
}

} // namespace guesswork::words

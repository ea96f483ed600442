#include "core/words/reading/text/typeset.h"

#include "core/text/unicode.h"
#include "core/words/lines.h"

namespace guesswork::words {
namespace {

/// Each character of `from` stands for the one in the same place of `to`.
struct SignTable {
    std::u32string_view from;
    std::u32string_view to;

    [[nodiscard]] char32_t at(char32_t character, char32_t otherwise) const {
        const std::size_t place = from.find(character);
        return place == std::u32string_view::npos ? otherwise : to.at(place);
    }
};

constexpr SignTable raisedSigns{U"0123456789+-−=() ", U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ "};
constexpr SignTable loweredSigns{raisedSigns.from, U"₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ "};

/// Arrows of every weight become the plain ones, which part a word from its clue.
constexpr SignTable wingdingsSigns{U"\xDF\xE7\xEF\xE0\xE8\xF0\xE1\xE2\xF3\xD8\x4A\x4B\x4C\xFC\xFB\xFE\x6C\x9F"
                                   U"\x6E\xA7\x6F\x71\x72\xA8\x76\xAB",
                                   U"←←←→→→↑↓↔➢☺😐☹✓✗☑●•■▪□□□□❖★"};
constexpr SignTable symbolSigns{U"ABCDEFGHIKLMNOPQRSTUWXYZabcdefghiklmnopqrstuwxyzVj-"
                                U"\xAB\xAC\xAE\xDB\xDC\xDE\xB0\xB1\xB4\xB7\xB8\xB9\xA3\xB3\xBB\xD6",
                                U"ΑΒΧΔΕΦΓΗΙΚΛΜΝΟΠΘΡΣΤΥΩΞΨΖαβχδεφγηικλμνοπθρστυωξψζςφ-↔←→↔←→°±×•÷≠≤≥≈√"};
static_assert(wingdingsSigns.from.size() == wingdingsSigns.to.size() &&
              symbolSigns.from.size() == symbolSigns.to.size());

char32_t signIn(SymbolFont font, char32_t character) {
    constexpr char32_t privateArea = U'\uF000'; // Such a font is often addressed from here.
    constexpr char32_t codes = 0x100;
    constexpr char32_t unknown = U'\uFFFD';
    const bool isPrivate = character >= privateArea && character < privateArea + codes;
    const char32_t code = isPrivate ? character - privateArea : character;
    if (font == SymbolFont::None) { // The arrow that Word types for "-->" often outlives its font.
        return isPrivate && wingdingsSigns.at(code, unknown) == U'→' ? U'→' : character;
    }
    if (code <= U' ' || code >= codes) {
        return code < U' ' && isPrivate ? unknown : code;
    }
    if (font == SymbolFont::Symbol) {
        return symbolSigns.at(code, code <= U'?' ? code : unknown);
    }
    return font == SymbolFont::Wingdings ? wingdingsSigns.at(code, unknown) : unknown;
}

std::string asOneTerm(std::string_view term) {
    term = trimmed(term);
    const bool isCompound = term.find_first_of(" +-/", 1) != std::string_view::npos ||
                            term.find("−", 1) != std::string_view::npos;
    return isCompound ? "(" + std::string(term) + ")" : std::string(term);
}

} // namespace

std::string onBaseline(std::string_view text, Baseline baseline) {
    constexpr std::size_t longestScript = 20;
    if (baseline == Baseline::Normal || text.size() > longestScript || !hasDigit(text)) {
        return std::string(text);
    }
    std::u32string signs = text::codePoints(text);
    for (char32_t& sign : signs) {
        sign = (baseline == Baseline::Raised ? raisedSigns : loweredSigns).at(sign, 0);
    }
    return signs.find(U'\0') == std::u32string::npos ? text::toUtf8(signs) : std::string(text);
}

void appendCollapsed(std::string& line, std::string_view text) {
    for (const char each : text) {
        if (static_cast<unsigned char>(each) > ' ') {
            line += each;
        } else if (!line.empty() && line.back() != ' ') {
            line += ' ';
        }
    }
}

std::string fractionText(std::string_view above, std::string_view below) {
    return asOneTerm(above) + '/' + asOneTerm(below);
}

std::string scriptText(std::string_view script, Baseline baseline) {
    const std::string small = onBaseline(script, baseline);
    return small != script || script.empty() ? small
                                             : (baseline == Baseline::Raised ? '^' : '_') + asOneTerm(script);
}

std::string rootText(std::string_view degree, std::string_view inside) {
    return onBaseline(degree, Baseline::Raised) + "√" + asOneTerm(inside);
}

SymbolFont symbolFontNamed(std::string_view name) {
    if (name == "Wingdings" || name == "Symbol") {
        return name == "Symbol" ? SymbolFont::Symbol : SymbolFont::Wingdings;
    }
    return name.starts_with("Wingdings ") || name == "Webdings" ? SymbolFont::Other : SymbolFont::None;
}

std::string drawnIn(SymbolFont font, std::string_view text) {
    if (font == SymbolFont::None && text.find("\xEF\x83") == std::string_view::npos) {
        return std::string(text);
    }
    std::u32string signs = text::codePoints(text);
    for (char32_t& sign : signs) {
        sign = signIn(font, sign);
    }
    return text::toUtf8(signs);
}

} // namespace guesswork::words

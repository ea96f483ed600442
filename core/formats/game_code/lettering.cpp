#include "core/formats/game_code/lettering.h"

#include "core/text/spelling.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace guesswork::coding {
namespace {

/// No vowels, and only one of each pair that look alike.
constexpr std::u32string_view signs = U"23456789CDFHJKLMNPRTVWX";
static_assert(signs.size() == base);

constexpr std::u32string_view lookAlikes = U"BGSUZ";
constexpr std::u32string_view meantByLookAlikes = U"865V2";

/// Room for the longest code with a dash of three bytes between its groups.
constexpr std::size_t mostBytes = 2 * mostDigits;

bool isSeparator(char32_t character) {
    static const std::u32string dashes = text::membersOf("[:Dash:]");
    return character == U' ' || std::ranges::binary_search(dashes, character);
}

std::optional<int> digitOf(char32_t character) {
    const char32_t capital = text::capital(character);
    const std::size_t alike = lookAlikes.find(capital);
    const std::size_t digit =
        signs.find(alike == std::u32string_view::npos ? capital : meantByLookAlikes[alike]);
    return digit == std::u32string_view::npos ? std::nullopt : std::optional(static_cast<int>(digit));
}

} // namespace

std::string written(const Digits& digits) {
    constexpr std::size_t longestGroup = 4;
    std::string code;
    std::size_t next = 0;
    for (std::size_t groups = (digits.size() + longestGroup - 1) / longestGroup; groups > 0; --groups) {
        for (const std::size_t end = next + (digits.size() - next) / groups; next < end; ++next) {
            code += static_cast<char>(signs[digits[next]]);
        }
        code += groups > 1 ? "-" : "";
    }
    return code;
}

tl::expected<Digits, GameCodeFault> digitsTyped(std::string_view typed) {
    using enum GameCodeFault::Reason;
    if (typed.size() > mostBytes) {
        return tl::unexpected(GameCodeFault{Mistyped});
    }
    Digits digits;
    for (const std::u32string& character : text::characters(typed)) {
        const bool isBare = character.size() == 1;
        if (const auto digit = digitOf(character.front()); digit && isBare) {
            digits.push_back(*digit);
        } else if (!isBare || !isSeparator(character.front())) {
            return tl::unexpected(GameCodeFault{BadCharacter, text::toUtf8(character)});
        }
    }
    if (digits.empty()) {
        return tl::unexpected(GameCodeFault{Empty});
    }
    return digits;
}

} // namespace guesswork::coding

#include "core/memo/code.h"

#include "core/random.h"
#include "core/text/unicode.h"

#include <numeric>

namespace guesswork::memo {
namespace {

bool standsBefore(const Code& code, int place) {
    return std::find(code.begin(), code.begin() + place, code[place]) != code.begin() + place;
}

void addCodesFrom(int place, Code code, const Rules& rules, std::vector<Code>& codes) {
    if (place == rules.pegs) {
        codes.push_back(code);
        return;
    }
    for (code[place] = 0; code[place] < rules.symbols; ++code[place]) {
        if (rules.repeats || !standsBefore(code, place)) {
            addCodesFrom(place + 1, code, rules, codes);
        }
    }
}

} // namespace

std::string_view symbolLetters(const Rules& rules) {
    // After the six colours of the exercise come pink, cyan, tan and silver.
    const std::string_view all = rules.board == Board::Colours ? "YORBGVPCTS" : "0123456789";
    return all.substr(0, rules.symbols);
}

std::optional<Symbol> symbolNamed(char32_t letter, const Rules& rules) {
    const std::size_t index = symbolLetters(rules).find(text::toUtf8(text::capital(letter)));
    return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Symbol>(index));
}

std::optional<CodeFault> faultOf(const Code& code, const Rules& rules) {
    using enum CodeFault::Reason;
    if (code.size() != rules.pegs) {
        return CodeFault{WrongLength};
    }
    for (int place = 0; place < code.size(); ++place) {
        if (code[place] >= rules.symbols) {
            return CodeFault{UnknownSymbol};
        }
        if (!rules.repeats && standsBefore(code, place)) {
            return CodeFault{Repeat, {symbolLetters(rules)[code[place]]}};
        }
    }
    return std::nullopt;
}

tl::expected<Code, CodeFault> parseCode(std::string_view written, const Rules& rules) {
    std::u32string letters = text::codePoints(text::tidy(written));
    std::erase(letters, U' ');
    for (const char32_t letter : letters) {
        if (!symbolNamed(letter, rules)) {
            return tl::unexpected(CodeFault{CodeFault::Reason::UnknownSymbol, text::toUtf8(letter)});
        }
    }
    if (std::ssize(letters) != rules.pegs) {
        return tl::unexpected(CodeFault{CodeFault::Reason::WrongLength});
    }
    Code code(rules.pegs);
    std::ranges::transform(letters, code.begin(), [&](char32_t each) { return *symbolNamed(each, rules); });
    if (const auto fault = faultOf(code, rules)) {
        return tl::unexpected(*fault);
    }
    return code;
}

std::string toText(const Code& code, const Rules& rules) {
    std::string written;
    for (const Symbol symbol : code) {
        written += symbolLetters(rules)[symbol];
    }
    return written;
}

std::vector<Code> allCodes(const Rules& rules) {
    std::vector<Code> codes;
    addCodesFrom(0, Code(rules.pegs), rules, codes);
    return codes;
}

Code randomCode(const Rules& rules, Random& random) {
    std::vector<Symbol> bag(rules.symbols);
    std::iota(bag.begin(), bag.end(), Symbol{0});
    Code code(rules.pegs);
    for (Symbol& symbol : code) {
        const auto drawn = bag.begin() + random.below(static_cast<int>(bag.size()));
        symbol = *drawn;
        if (!rules.repeats) {
            bag.erase(drawn);
        }
    }
    return code;
}

} // namespace guesswork::memo

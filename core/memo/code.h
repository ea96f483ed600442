#pragma once

#include "core/memo/per_peg.h"
#include "core/memo/rules.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace guesswork {
class Random;
}

namespace guesswork::memo {

/// A colour or a digit, counted from 0 in the order of symbolLetters().
using Symbol = std::uint8_t;
using Code = PerPeg<Symbol>;

/// How the symbols in play are written, the same in every language: "YORBGV", "0123456789".
std::string_view symbolLetters(const Rules& rules);
/// The symbol that `letter` names, in either case.
std::optional<Symbol> symbolNamed(char32_t letter, const Rules& rules);

struct CodeFault {
    enum class Reason { WrongLength, UnknownSymbol, Repeat };
    Reason reason;
    std::string symbol = {}; ///< As written; for UnknownSymbol and Repeat.

    bool operator==(const CodeFault&) const = default;
};

/// Why `code` can be neither secret nor guess under `rules`, if so.
std::optional<CodeFault> faultOf(const Code& code, const Rules& rules);

/// Reads a valid code in either case; spaces between the symbols do not matter.
tl::expected<Code, CodeFault> parseCode(std::string_view written, const Rules& rules);
std::string toText(const Code& code, const Rules& rules);

/// Every valid code, in symbol order.
std::vector<Code> allCodes(const Rules& rules);
/// Each valid code is equally likely.
Code randomCode(const Rules& rules, Random& random);

} // namespace guesswork::memo

#pragma once

#include "core/memo/code.h"

#include <optional>
#include <string>
#include <string_view>

namespace guesswork::console {

/// A named rule set and the command line's overrides.
struct RulesFlags {
    std::string name = "memo";
    std::optional<int> pegs;
    std::optional<int> symbols;
    std::optional<int> rows;
    std::string repeats; ///< "yes", "no", or empty for the default
    std::string marks;   ///< "positions", "counts", or empty for the default
};

/// Throws a Fault if the flags give invalid rules.
memo::Rules rulesFrom(const RulesFlags& flags);

/// Throws a Fault that starts with `role` ("the secret") unless the code is valid.
memo::Code codeFrom(std::string_view written, std::string_view role, const memo::Rules& rules);

/// The end of a sentence about a code: "holds Y twice, …".
std::string describe(const memo::CodeFault& fault, const memo::Rules& rules);

} // namespace guesswork::console

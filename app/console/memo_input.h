#pragma once

#include "app/console/console.h"
#include "core/memo/view.h"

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

/// Each is written GUESS=MARKS. Throws a Fault that names the row that is wrong.
std::vector<memo::Row> rowsFrom(const std::vector<std::string>& written, const memo::Rules& rules);

std::string rowsAsJson(const std::vector<memo::Row>& rows, const memo::Rules& rules);
/// "1, 3" for the first and third rows.
std::string rowNumbers(std::vector<int> rows);
/// For rows that no code fits.
Fault clashFault(const std::vector<int>& rows);

/// The end of a sentence about a code: "holds Y twice, …".
std::string describe(const memo::CodeFault& fault, const memo::Rules& rules);

} // namespace guesswork::console

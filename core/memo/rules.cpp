#include "core/memo/rules.h"

#include <algorithm>

namespace guesswork::memo {

std::optional<Rules> rulesNamed(std::string_view name) noexcept {
    const auto found = std::ranges::find(ruleSets, name, &NamedRules::name);
    return found == ruleSets.end() ? std::nullopt : std::optional(found->rules);
}

std::optional<RulesFault> faultOf(const Rules& rules) {
    if (!pegsRange.contains(rules.pegs)) {
        return RulesFault::Pegs;
    }
    if (!symbolsRange.contains(rules.symbols)) {
        return RulesFault::Symbols;
    }
    if (!rowsRange.contains(rules.rows)) {
        return RulesFault::Rows;
    }
    if (!rules.repeats && rules.symbols < rules.pegs) {
        return RulesFault::TooFewSymbols;
    }
    return std::nullopt;
}

} // namespace guesswork::memo

#pragma once

#include "core/range.h"

#include <optional>
#include <string_view>

namespace guesswork::hangman {

inline constexpr int penjatLetters = 6;
inline constexpr Range classicLength{2, 64};
inline constexpr Range missesRange{3, 10};

enum class RuleSet { Penjat, Classic };

struct Rules {
    RuleSet set = RuleSet::Penjat;
    int misses = 3; ///< The miss that loses.
    /// The console exercise charges again for a miss that is repeated; the window never does.
    bool chargeRepeatedMiss = false;

    static constexpr Rules penjat() { return {}; }
    static constexpr Rules classic(int misses = 6) { return {RuleSet::Classic, misses}; }

    /// Whether a secret may have this many letters. Punctuation does not count towards the six.
    [[nodiscard]] constexpr bool allows(int letters) const {
        return set == RuleSet::Classic || letters == penjatLetters;
    }

    bool operator==(const Rules&) const = default;
};

constexpr std::optional<Rules> rulesNamed(std::string_view name) {
    if (name == "penjat" || name == "el-penjat") {
        return Rules::penjat();
    }
    return name == "classic" ? std::optional(Rules::classic()) : std::nullopt;
}

} // namespace guesswork::hangman

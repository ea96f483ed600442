#pragma once

#include "core/random.h"
#include "core/solver/search/packed_code.h"

#include <ostream>
#include <string>

namespace guesswork::memo {

inline std::ostream& operator<<(std::ostream& out, const Rules& rules) {
    return out << rules.pegs << 'x' << rules.symbols
               << (rules.repeats ? " with repeats, " : " without repeats, ")
               << (rules.marking == Marking::Counts ? "counts" : "positions");
}

} // namespace guesswork::memo

namespace guesswork::test {

/// The sanitisers slow a search some thirty times, so the longest are left to the other builds.
#if defined(__SANITIZE_ADDRESS__) || !defined(__OPTIMIZE__)
inline constexpr bool isSlowBuild = true;
#else
inline constexpr bool isSlowBuild = false;
#endif

inline memo::Rules named(std::string_view name) {
    return memo::rulesNamed(name).value();
}

/// Valid rules of any shape, with a number of codes in the given range.
inline memo::Rules randomRules(Random& random, Range codes) {
    const auto within = [&](Range range) { return range.least + random.below(range.most - range.least + 1); };
    while (true) {
        const memo::Rules rules{within(memo::pegsRange), within(memo::symbolsRange), random.below(2) == 0,
                                random.below(2) == 0 ? memo::Marking::Counts : memo::Marking::Positions};
        if (!memo::faultOf(rules) && codes.contains(solver::search::codeCount(rules))) {
            return rules;
        }
    }
}

} // namespace guesswork::test

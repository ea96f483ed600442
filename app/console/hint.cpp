#include "app/console/commands.h"
#include "core/proof/reasoning.h"

#include <fmt/format.h>

namespace guesswork::console {

void printHint(const HintOptions& options, const Streams& streams) {
    const memo::Rules rules = rulesFrom(options.rules);
    const proof::Reasoning reasoning =
        proof::reason({.rules = rules, .rows = rowsFrom(options.rows, rules), .wantsAdvice = true});
    if (!reasoning.clash.empty()) {
        if (options.json) {
            streams.out << fmt::format(R"({{"remaining": 0, "clash": [{}]}})", rowNumbers(reasoning.clash))
                        << '\n';
        }
        throw clashFault(reasoning.clash);
    }
    const solver::Advice& advice = reasoning.best.value();
    const std::string guess = memo::toText(advice.guess, rules);
    if (options.json) {
        streams.out << fmt::format(R"({{"remaining": {}, "guess": "{}"}})", advice.remaining, guess) << '\n';
    } else {
        streams.out << fmt::format("Codes left: {}\n{} guess: {}\n", advice.remaining,
                                   advice.isBest ? "Best" : "Good", guess);
    }
}

} // namespace guesswork::console

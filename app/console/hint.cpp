#include "app/console/commands.h"
#include "core/solver/reasoning.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace guesswork::console {
namespace {

memo::Row rowFrom(std::string_view written, std::size_t number, const memo::Rules& rules) {
    const std::size_t equals = written.find('=');
    if (equals == std::string_view::npos) {
        throw Fault(fmt::format("row {} is not of the form GUESS=MARKS", number));
    }
    const memo::Code guess =
        codeFrom(written.substr(0, equals), fmt::format("the guess of row {}", number), rules);
    const auto marks = memo::parseMarks(written.substr(equals + 1), rules);
    if (!marks) {
        throw Fault(
            rules.marking == memo::Marking::Counts
                ? fmt::format("the marks of row {} must be two numbers, as in 1,2, that add up to at most {}",
                              number, rules.pegs)
                : fmt::format("the marks of row {} must be one of B, W and - for each of the {} pegs", number,
                              rules.pegs));
    }
    return {guess, *marks};
}

} // namespace

void printHint(const HintOptions& options, const Streams& streams) {
    solver::Query query{.rules = rulesFrom(options.rules), .rows = {}, .wantsAdvice = true};
    if (std::ssize(options.rows) > memo::rowsRange.most) {
        throw Fault(fmt::format("no game has more than {} rows", memo::rowsRange.most));
    }
    for (const std::string& row : options.rows) {
        query.rows.push_back(rowFrom(row, query.rows.size() + 1, query.rules));
    }
    solver::Reasoning reasoning = solver::reason(query);

    if (!reasoning.clash.empty()) {
        for (int& row : reasoning.clash) {
            ++row;
        }
        const std::string rows = fmt::format("{}", fmt::join(reasoning.clash, ", "));
        if (options.json) {
            streams.out << fmt::format(R"({{"remaining": 0, "clash": [{}]}})", rows) << '\n';
        }
        throw Fault(reasoning.clash.size() == 1
                        ? fmt::format("no code fits: row {} cannot be true", rows)
                        : fmt::format("no code fits: rows {} cannot all be true", rows));
    }
    const solver::Advice& advice = reasoning.best.value();
    const std::string guess = memo::toText(advice.guess, query.rules);
    if (options.json) {
        streams.out << fmt::format(R"({{"remaining": {}, "guess": "{}"}})", advice.remaining, guess) << '\n';
    } else {
        streams.out << fmt::format("Codes left: {}\n{} guess: {}\n", advice.remaining,
                                   advice.isBest ? "Best" : "Good", guess);
    }
}

} // namespace guesswork::console

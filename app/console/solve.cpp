#include "core/solver/search/solve.h"

#include "app/console/commands.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>

namespace guesswork::console {
namespace {

/// Prints nothing during a short search, and a line every few seconds during a long one.
auto progressPrinter(std::ostream& err) {
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::seconds interval(5);
    return [&err, due = Clock::now() + interval](const solver::SolveProgress& progress) mutable {
        if (Clock::now() >= due) {
            due = Clock::now() + interval;
            err << fmt::format("{} of {} secrets solved after {} million steps\n", progress.solved,
                               progress.secrets, progress.steps / 1'000'000);
        }
    };
}

std::string describeSolveFault(const solver::SolveFault& fault) {
    if (fault.reason == solver::SolveFault::Reason::Stopped) {
        return "the search was stopped";
    }
    return fmt::format("an optimal search of {} codes is hopeless (the limit is {}); try another strategy",
                       fault.codes, solver::mostCodesForOptimal);
}

std::string totalsAsJson(const solver::TreeTotals& totals) {
    return fmt::format("{{\"secrets\": {}, \"total\": {}, \"worst\": {}, \"histogram\": [{}]}}\n",
                       totals.secrets, totals.total, totals.worst(), fmt::join(totals.histogram, ", "));
}

std::string asTable(const solver::TreeTotals& totals, const std::string& firstGuess) {
    std::string table =
        fmt::format("{} secrets take {} guesses: {:.4f} on average, {} at worst.\n"
                    "The first guess is {}.\n\nGuesses  Secrets\n",
                    totals.secrets, totals.total, static_cast<double>(totals.total) / totals.secrets,
                    totals.worst(), firstGuess);
    for (int row = 1; row <= totals.worst(); ++row) {
        table += fmt::format("{:7}  {:7}\n", row, totals.histogram[row - 1]);
    }
    return table;
}

} // namespace

void printSolve(const SolveOptions& options, const Streams& streams) {
    const memo::Rules rules = rulesFrom(options.rules);
    solver::SolveSettings settings{.threads = options.threads};
    if (options.first) {
        settings.firstGuess = codeFrom(*options.first, "the first guess", rules);
    }
    if (!options.json) {
        settings.onProgress = progressPrinter(streams.err);
    }
    const auto tree = solver::solve(rules, rowNamed(solver::strategies, options.strategy).strategy, settings);
    if (!tree) {
        throw Fault(describeSolveFault(tree.error()));
    }
    const solver::TreeTotals totals = solver::totalsOf(*tree);
    streams.out << (options.json ? totalsAsJson(totals) : asTable(totals, memo::toText(tree->guess, rules)));
}

} // namespace guesswork::console

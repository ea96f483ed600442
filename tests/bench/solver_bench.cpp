#include "core/proof/prover.h"
#include "core/random.h"
#include "core/solver/advice.h"
#include "core/solver/puzzle/puzzles.h"
#include "core/solver/search/solve.h"
#include "tests/core/solver/solver_reference.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace guesswork::test {
namespace {

using enum memo::Marking;
using enum solver::Strategy;

constexpr memo::Rules threeByFive{3, 5, true, Counts};
constexpr memo::Rules fourBySeven{4, 7, true, Counts};
constexpr memo::Rules largestByCounts{6, 10, true, Counts};
constexpr memo::Rules largestByPositions{6, 10, true, Positions};

memo::Rules named(std::string_view name) {
    return memo::rulesNamed(name).value();
}

void solve(benchmark::State& state, const memo::Rules& rules, solver::Strategy strategy) {
    while (state.KeepRunning()) {
        const auto tree = solver::solve(rules, strategy, {.threads = static_cast<int>(state.range())});
        state.counters["total"] = solver::totalsOf(tree.value()).total;
    }
}

void reference(benchmark::State& state, const memo::Rules& rules, solver::Strategy strategy) {
    while (state.KeepRunning()) {
        double total = 0;
        for (const auto& game : ReferenceSolver(rules, strategy).playEverySecret()) {
            total += static_cast<double>(game.size());
        }
        state.counters["total"] = total;
    }
}

/// Whole games that open with up to three random rows, since a player's rows are seldom the advised ones.
void advise(benchmark::State& state, const memo::Rules& rules, int games) {
    while (state.KeepRunning()) {
        Random random(1);
        std::chrono::duration<double, std::milli> slowest{};
        int hints = 0;
        int proven = 0;
        for (int game = 0; game < games; ++game) {
            const memo::Code secret = memo::randomCode(rules, random);
            std::vector<memo::Row> rows;
            while (rows.empty() || rows.back().guess != secret) {
                const auto start = std::chrono::steady_clock::now();
                const solver::Advice advice = solver::advise(rules, rows).value();
                slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
                ++hints;
                proven += advice.isBest ? 1 : 0;
                const memo::Code guess =
                    std::ssize(rows) < game % 4 ? memo::randomCode(rules, random) : advice.guess;
                rows.push_back({guess, memo::score(secret, guess, rules.marking)});
            }
        }
        state.counters["slowest_ms"] = slowest.count();
        state.counters["hints"] = hints;
        state.counters["proven"] = proven;
    }
}

/// Whole proofs of 120 puzzles of each level, and of every position on the way to their last row.
void prove(benchmark::State& state, const memo::Rules& rules) {
    Random random(1);
    std::vector<solver::Puzzle> puzzles;
    for (const solver::NamedDifficulty& level : solver::difficulties) {
        std::ranges::copy(solver::makePuzzles(rules, level.difficulty, 120, random).value(),
                          std::back_inserter(puzzles));
    }
    while (state.KeepRunning()) {
        std::chrono::duration<double, std::milli> slowest{};
        for (const solver::Puzzle& puzzle : puzzles) {
            for (std::size_t rows = 1; rows <= puzzle.rows.size(); ++rows) {
                const auto start = std::chrono::steady_clock::now();
                benchmark::DoNotOptimize(proof::prove(rules, std::span(puzzle.rows).first(rows)));
                slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
                ++state.counters["proofs"].value;
            }
        }
        state.counters["slowest_ms"] = slowest.count();
    }
}

void byThreads(benchmark::internal::Benchmark* each) {
    each->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
}

void once(benchmark::internal::Benchmark* each) {
    each->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

// The reference stands beside each case that it can finish within seconds.
BENCHMARK_CAPTURE(solve, mastermind_knuth, named("mastermind"), Knuth)->Apply(byThreads);
BENCHMARK_CAPTURE(reference, mastermind_knuth, named("mastermind"), Knuth)->Apply(once);
BENCHMARK_CAPTURE(solve, memo_repeats_entropy, named("memo-repeats"), Entropy)->Apply(byThreads);
BENCHMARK_CAPTURE(reference, memo_repeats_entropy, named("memo-repeats"), Entropy)->Apply(once);
BENCHMARK_CAPTURE(solve, 3x5_optimal, threeByFive, Optimal)->Apply(byThreads);
BENCHMARK_CAPTURE(reference, 3x5_optimal, threeByFive, Optimal)->Apply(once);
BENCHMARK_CAPTURE(solve, 5x8_knuth, named("super"), Knuth)->Apply(byThreads);
BENCHMARK_CAPTURE(solve, 5x8_most_parts, named("super"), MostParts)->Apply(byThreads);
BENCHMARK_CAPTURE(solve, 4x7_optimal, fourBySeven, Optimal)->Apply(byThreads);
BENCHMARK_CAPTURE(solve, digits_optimal, named("digits"), Optimal)->Apply(byThreads);

BENCHMARK_CAPTURE(prove, memo, named("memo"))->Apply(once);
BENCHMARK_CAPTURE(prove, memo_repeats, named("memo-repeats"))->Apply(once);
BENCHMARK_CAPTURE(prove, memo_counts, named("memo-counts"))->Apply(once);
BENCHMARK_CAPTURE(prove, mastermind, named("mastermind"))->Apply(once);
BENCHMARK_CAPTURE(prove, digits, named("digits"))->Apply(once);

BENCHMARK_CAPTURE(advise, memo, named("memo"), 40)->Apply(once);
BENCHMARK_CAPTURE(advise, memo_repeats, named("memo-repeats"), 40)->Apply(once);
BENCHMARK_CAPTURE(advise, memo_counts, named("memo-counts"), 40)->Apply(once);
BENCHMARK_CAPTURE(advise, mastermind, named("mastermind"), 40)->Apply(once);
BENCHMARK_CAPTURE(advise, digits, named("digits"), 40)->Apply(once);
BENCHMARK_CAPTURE(advise, super, named("super"), 20)->Apply(once);
BENCHMARK_CAPTURE(advise, 6x10_counts, largestByCounts, 4)->Apply(once);
BENCHMARK_CAPTURE(advise, 6x10_positions, largestByPositions, 4)->Apply(once);

} // namespace
} // namespace guesswork::test

#include "core/proof/endless.h"
#include "core/proof/reasoning.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

namespace guesswork::test {
namespace {

/// Does the work, and keeps the longest time in the counter "slowest_ms".
template <typename Work>
auto timeSlowest(benchmark::State& state, Work work) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    state.counters["slowest_ms"] = std::max(state.counters["slowest_ms"].value, taken.count());
    return result;
}

/// Asks for hints as the window does, from these notes until nothing more follows.
void followHints(benchmark::State& state, proof::Query query) {
    while (const auto hint = timeSlowest(state, [&query] { return proof::reason(query).hint; })) {
        query.notes->add(hint->facts);
        ++state.counters["hints"].value;
    }
}

/// By the hints alone, and again with a note of the player's own, after which a hint searches twice.
void solveByHints(benchmark::State& state, const proof::CoursePuzzle& content) {
    proof::Query query{.rules = content.rules,
                       .rows = content.puzzle.rows,
                       .notes = proof::Notes(content.rules, content.given),
                       .given = content.given};
    followHints(state, query);
    query.notes->add(proof::Fact::at((content.puzzle.solution[0] + 1) % content.rules.symbols, 0).denied());
    followHints(state, query);
}

void courseHints(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (int number = 0; number < proof::courseLength; ++number) {
            solveByHints(state, proof::coursePuzzle(number));
        }
    }
}

/// Thirty hard puzzles of the worksheets and, as in a game, each without its last row.
void hardHints(benchmark::State& state, std::string_view name) {
    const memo::Rules rules = memo::rulesNamed(name).value();
    Random random(1);
    const auto puzzles = solver::makePuzzles(rules, solver::Difficulty::Hard, 30, random).value();
    while (state.KeepRunning()) {
        for (const solver::Puzzle& puzzle : puzzles) {
            solveByHints(state, {rules, puzzle});
            followHints(state, {rules, {puzzle.rows.begin(), puzzle.rows.end() - 1}, proof::Notes(rules)});
        }
    }
}

void endlessDeals(benchmark::State& state) {
    Random random(1);
    while (state.KeepRunning()) {
        for (int deal = 0; deal < 10 * proof::endlessLevels.most; ++deal) {
            const int level = proof::endlessLevels.least + deal % proof::endlessLevels.most;
            benchmark::DoNotOptimize(timeSlowest(state, [&] { return proof::endlessPuzzle(level, random); }));
        }
    }
}

void onePass(benchmark::internal::Benchmark* each) {
    each->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK(courseHints)->Apply(onePass);
BENCHMARK_CAPTURE(hardHints, memo, "memo")->Apply(onePass);
BENCHMARK_CAPTURE(hardHints, memo_counts, "memo-counts")->Apply(onePass);
BENCHMARK_CAPTURE(hardHints, mastermind, "mastermind")->Apply(onePass);
BENCHMARK_CAPTURE(hardHints, digits, "digits")->Apply(onePass);
BENCHMARK_CAPTURE(hardHints, super, "super")->Apply(onePass);
BENCHMARK(endlessDeals)->Apply(onePass);

} // namespace
} // namespace guesswork::test

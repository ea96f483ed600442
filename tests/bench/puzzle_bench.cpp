#include "core/solver/puzzle/puzzles.h"
#include "tests/core/solver/puzzle_reference.h"

#include <benchmark/benchmark.h>

namespace guesswork::test {
namespace {

constexpr int sheet = 30;
constexpr memo::Rules largestByCounts{6, 10, true, memo::Marking::Counts, memo::rowsRange.most};
constexpr memo::Rules largestByPositions{6, 10, true, memo::Marking::Positions, memo::rowsRange.most};

memo::Rules named(std::string_view name) {
    return memo::rulesNamed(name).value();
}

void puzzles(benchmark::State& state, const memo::Rules& rules) {
    const auto& [name, difficulty] = solver::difficulties.at(state.range());
    state.SetLabel(std::string(name));
    Random random(1);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(solver::makePuzzles(rules, difficulty, sheet, random).value());
    }
}

/// The baseline: random puzzles, found and graded by scoring every code, until enough are of the level.
void plainPuzzles(benchmark::State& state, const memo::Rules& rules) {
    const auto& [name, difficulty] = solver::difficulties.at(state.range());
    state.SetLabel(std::string(name));
    const PuzzleReference reference(rules);
    Random random(1);
    while (state.KeepRunning()) {
        int tried = 0;
        for (int found = 0; found < sheet; ++tried) {
            found += reference.levelOf(reference.randomPuzzle(random)) == difficulty ? 1 : 0;
        }
        state.counters["tried"] = tried;
    }
}

void byLevel(benchmark::internal::Benchmark* each) {
    each->ArgName("level")->DenseRange(0, solver::difficulties.size() - 1)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(puzzles, digits, named("digits"))->Apply(byLevel);
BENCHMARK_CAPTURE(plainPuzzles, digits, named("digits"))->Apply(byLevel)->Iterations(1);
BENCHMARK_CAPTURE(puzzles, super, named("super"))->Apply(byLevel);
BENCHMARK_CAPTURE(puzzles, 6x10_counts, largestByCounts)->Apply(byLevel)->Iterations(1);
BENCHMARK_CAPTURE(puzzles, 6x10_positions, largestByPositions)->Apply(byLevel)->Iterations(1);

} // namespace
} // namespace guesswork::test

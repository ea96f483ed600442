#include "core/formats/result_lines.h"
#include "core/records/statistics.h"

#include <benchmark/benchmark.h>

namespace guesswork {
namespace {

void readingResults(benchmark::State& state) {
    std::string log;
    for (int game = 0; game < state.range(); ++game) {
        const memo::Rules rules = memo::ruleSets.at(game % memo::ruleSets.size()).rules;
        log += toLogLine(
            GameResult{game * 0x9E3779B97F4A7C15, rules, game % 5 > 0, 1 + game % rules.rows, game % 7 == 0});
    }
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(readStatistics(log));
    }
}
BENCHMARK(readingResults)->Arg(100'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace guesswork

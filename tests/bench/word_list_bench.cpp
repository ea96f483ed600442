#include "core/words/reading.h"
#include "core/words/sifting.h"

#include <benchmark/benchmark.h>

#include <sstream>

namespace guesswork::words {
namespace {

constexpr int catalanWords = 612'509;

/// The first words of Debian's Catalan dictionary, or nothing if it is not installed.
std::string catalan(benchmark::State& state) {
    const std::string all = bytesOf("/usr/share/dict/catalan").value_or("");
    if (all.empty()) {
        state.SkipWithError("the package wcatalan is not installed");
    }
    std::size_t end = 0;
    for (auto word = state.range(0); word > 0 && end < all.size(); --word) {
        end = std::min(all.size(), all.find('\n', end)) + 1;
    }
    return all.substr(0, end);
}

/// The baseline: the same lines into strings, with no decoding and no checks.
void splitLines(benchmark::State& state) {
    const std::string bytes = catalan(state);
    while (state.KeepRunning()) {
        std::istringstream file(bytes);
        std::vector<std::string> lines;
        for (std::string line; std::getline(file, line);) {
            lines.push_back(line);
        }
        benchmark::DoNotOptimize(lines);
    }
}

void loadList(benchmark::State& state) {
    const std::string bytes = catalan(state);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(sift(readBytes(bytes).value(), "ca"));
    }
    state.SetComplexityN(state.range(0));
}

void refuse(benchmark::State& state, std::string_view start, std::string_view piece, std::string_view end) {
    std::string bytes(start);
    while (bytes.size() + piece.size() + end.size() <= mostBytes) {
        bytes += piece;
    }
    bytes += end;
    while (state.KeepRunning()) {
        if (readBytes(bytes)) {
            state.SkipWithError("it was not refused");
        }
    }
}

BENCHMARK(splitLines)->Arg(catalanWords)->Unit(benchmark::kMillisecond);
BENCHMARK(loadList)
    ->Arg(catalanWords / 8)
    ->Arg(catalanWords / 4)
    ->Arg(catalanWords / 2)
    ->Arg(catalanWords)
    ->Complexity(benchmark::oN)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, lines, "", "ox\n", "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, csv, "", "\"ox\",\"it pulls\"\n", "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, oneLine, "", "ox,", "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, kvtml, "<kvtml>", "<e><o>ox</o></e>", "</kvtml>")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace guesswork::words

#include "core/words/lines.h"
#include "core/words/reading/reading.h"
#include "core/words/sifting.h"

#include <benchmark/benchmark.h>

#include <fstream>
#include <sstream>

namespace guesswork::words {
namespace {

constexpr int million = 1'000'000;

/// Lines of Debian's Catalan dictionary, which starts again after its 612,509 words. Each ends with `clue`.
std::string catalan(benchmark::State& state, std::string_view clue = {}) {
    const std::string all = bytesOf("/usr/share/dict/catalan").value_or("");
    if (all.empty()) {
        state.SkipWithError("the package wcatalan is not installed");
    }
    std::string lines;
    std::string_view rest;
    for (auto word = state.range(0); word > 0; --word) {
        rest = rest.empty() ? all : rest;
        lines.append(takeLine(rest)).append(clue).append("\n");
    }
    return lines;
}

/// A line of Linux's /proc/self/status, in MiB.
double memory(std::string_view field) {
    const std::string status = bytesOf("/proc/self/status").value_or("");
    const std::size_t place = status.find(field);
    return place == std::string::npos ? 0 : std::stod(status.substr(place + field.size())) / 1024;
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

void loadList(benchmark::State& state, std::string_view clue) {
    const std::string bytes = catalan(state, clue);
    std::ofstream("/proc/self/clear_refs") << 5; // Forgets the peak so far.
    const double before = memory("VmRSS:");
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(sift(readBytes(bytes).value(), "ca"));
    }
    state.counters["peakMiB"] = memory("VmHWM:") - before;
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

BENCHMARK(splitLines)->Arg(million)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadList, words, "")
    ->Arg(million)
    ->Arg(million / 4)
    ->Arg(million / 16)
    ->Complexity(benchmark::oN)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadList, withClues, ",a short clue")->Arg(million)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, lines, "", "ox\n", "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, csv, "", "\"ox\",\"it pulls\"\n", "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, oneLine, "", "ox,", "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, json, "[", "\"ox\",", "\"ox\"]")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(refuse, kvtml, "<kvtml>", "<e><o>ox</o></e>", "</kvtml>")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace guesswork::words

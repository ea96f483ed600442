#include "core/hangman/view.h"
#include "core/solver/words/letter_advice.h"
#include "core/solver/words/solve_words.h"
#include "core/text/language.h"

#include <benchmark/benchmark.h>

#include <fstream>

namespace guesswork::solver {
namespace {

constexpr int anyLength = 0;

/// The lines of Debian's wamerican that are two or more letters a-z.
words::WordList dictionary(benchmark::State& state, int length) {
    words::WordList list{"en", text::language("en").alphabet, {}, {}};
    std::ifstream file("/usr/share/dict/american-english");
    for (std::string line; std::getline(file, line);) {
        const bool plain = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
        if (plain && line.size() >= 2 && (length == anyLength || std::ssize(line) == length)) {
            list.entries.push_back({line, {}, static_cast<std::uint8_t>(line.size())});
        }
    }
    if (list.entries.empty()) {
        state.SkipWithError("the package wamerican is not installed");
    }
    return list;
}

void playEveryWord(benchmark::State& state, int length, int misses, LetterStrategy strategy, int threads) {
    const Lexicon lexicon(dictionary(state, length));
    WordTotals totals;
    while (state.KeepRunning()) {
        totals = solveWords(lexicon, misses, threads, strategy);
    }
    state.SetLabel("won " + std::to_string(totals.won) + " of " + std::to_string(totals.words));
}

void buildLexicon(benchmark::State& state) {
    const words::WordList list = dictionary(state, anyLength);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Lexicon(list).size());
    }
}

/// The first letter is the slowest to choose, because most words are left.
void adviseFirstLetter(benchmark::State& state) {
    const Lexicon lexicon(dictionary(state, anyLength));
    hangman::View view;
    view.rules = hangman::Rules::classic();
    view.tiles.resize(state.range());
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(adviseLetter(lexicon, view));
    }
}

void inMilliseconds(benchmark::internal::Benchmark* registered) {
    registered->Unit(benchmark::kMillisecond)->UseRealTime();
}

using enum LetterStrategy;
BENCHMARK_CAPTURE(playEveryWord, allCommonest, anyLength, 6, Commonest, 1)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(playEveryWord, allSearch, anyLength, 6, Search, 1)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(playEveryWord, allSearchTwoThreads, anyLength, 6, Search, 2)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(playEveryWord, sixLettersCommonest, 6, 3, Commonest, 1)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(playEveryWord, sixLettersSearch, 6, 3, Search, 1)->Apply(inMilliseconds);
BENCHMARK(buildLexicon)->Apply(inMilliseconds);
BENCHMARK(adviseFirstLetter)->DenseRange(4, 8, 2)->Apply(inMilliseconds);

} // namespace
} // namespace guesswork::solver

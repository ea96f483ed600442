#include "core/words/built_in.h"
#include "core/words/tasks/anagram.h"
#include "core/words/tasks/word_search.h"

#include <benchmark/benchmark.h>

namespace guesswork::test {
namespace {

enum class Task { FillIns, Anagrams, WordSearches };

/// The letters of a sheet of 500 words, without its pages.
void wordTasks(benchmark::State& state, Task task) {
    const words::ListPointer list = words::builtInWords("hu");
    constexpr auto level = solver::Difficulty::Medium;
    Random random(1);
    while (state.KeepRunning()) {
        std::vector<words::FillIn> chosen = words::makeFillIns(*list, {}, level, 500, random);
        if (task == Task::Anagrams) {
            words::makeAnagrams(chosen, list->language, level, random);
        } else if (task == Task::WordSearches) {
            benchmark::DoNotOptimize(
                words::makeWordSearches(chosen, list->alphabet, list->language, level, random));
        }
        benchmark::DoNotOptimize(chosen);
    }
}

BENCHMARK_CAPTURE(wordTasks, fill_in, Task::FillIns)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(wordTasks, anagrams, Task::Anagrams)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(wordTasks, word_search, Task::WordSearches)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace guesswork::test

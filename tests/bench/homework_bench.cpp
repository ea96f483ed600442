#include "core/formats/homework/receipt_search.h"
#include "core/records/marking.h"
#include "core/words/built_in.h"
#include "core/words/selection.h"

#include <benchmark/benchmark.h>

namespace guesswork {
namespace {

constexpr int pupilsInMail = 1000;

homework::Homework tenWords() {
    Random random(1);
    const words::ListPointer list = words::builtInWords("hu");
    return {"", true,
            homework::Words{hangman::Rules::classic(),
                            words::listOfEntries(*list, words::pickEntries(*list, {}, 10, random), {})}};
}

homework::Homework tenSecrets() {
    Random random(1);
    return {"", true, homework::randomSecrets(memo::defaultRules(memo::Board::Digits), 10, random)};
}

/// Every pupil guesses at random until each game is over.
std::string mailFor(const homework::Homework& set) {
    Random random(2);
    std::string mail;
    for (int pupil = 0; pupil < pupilsInMail; ++pupil) {
        homework::Work work{"Pupil " + std::to_string(pupil), std::vector<homework::Try>(set.size())};
        for (int item = 0; item < set.size(); ++item) {
            homework::Try& tried = work.tries[item];
            std::u32string keys =
                set.isOfWords() ? std::get<homework::Words>(set.items).list->alphabet.keys : U"";
            random.shuffle(keys);
            while (replay(set, item, tried, tried.moves())->outcome == Outcome::Playing) {
                set.isOfWords() ? tried.letters.push_back(keys.at(tried.moves()))
                                : tried.codes.push_back(memo::randomCode(set.memoRules(), random));
            }
        }
        mail += "Dear teacher,\nhere is my homework.\n> " + toReceipt(set, work).insert(40, "\n> ") +
                "\nBye!\n\n";
    }
    return mail;
}

void markReceipts(benchmark::State& state, homework::Homework (*make)()) {
    const homework::Homework set = make();
    const std::string mail = mailFor(set);
    while (state.KeepRunning()) {
        homework::Marking marking(set);
        markReceipts(marking, mail, "");
        benchmark::DoNotOptimize(marking.toCsv("\n"));
        state.counters["pupils"] = static_cast<double>(marking.pupils().size());
    }
}
BENCHMARK_CAPTURE(markReceipts, words, tenWords)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(markReceipts, digits, tenSecrets)->Unit(benchmark::kMillisecond);

/// The baseline: the receipts are found and read, but not replayed.
void markReceiptsOnlyFinding(benchmark::State& state) {
    const homework::Homework set = tenWords();
    const std::string mail = mailFor(set);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(findReceipts(mail, set));
    }
}
BENCHMARK(markReceiptsOnlyFinding)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace guesswork

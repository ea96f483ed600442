#include "core/formats/homework/receipt_search.h"
#include "core/records/marking.h"
#include "core/words/built_in.h"
#include "core/words/raw_list.h"
#include "core/words/selection.h"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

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
        benchmark::DoNotOptimize(homework::findReceipts(mail));
    }
}
BENCHMARK(markReceiptsOnlyFinding)->Unit(benchmark::kMillisecond);

double peakMebibytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// 32 MiB of one piece. The peak is the whole program's, text included, so run one of these alone for it.
void findReceiptsInJunk(benchmark::State& state, std::string_view head, std::string_view piece) {
    std::string text(head);
    text.reserve(words::mostBytes);
    while (text.size() + piece.size() <= words::mostBytes) {
        text += piece;
    }
    while (state.KeepRunning()) {
        state.counters["found"] = static_cast<double>(homework::findReceipts(text).size());
    }
    state.counters["peak MiB"] = peakMebibytes();
}
BENCHMARK_CAPTURE(findReceiptsInJunk, baseline, "", "Dear teacher, here it is.\n")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(findReceiptsInJunk, markers, "", "GW1-")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(findReceiptsInJunk, cutShort, "", "[GW1-ABHBoTK3EPGz2QPm\n")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(findReceiptsInJunk, attachment, "Content-Transfer-Encoding: base64\n\n",
                  "R1cxLUdXMS1HVzEtR1cxLUdXMS1HVzEtR1cxLUdXMS1HVzEtR1cxLUdXMS1HVzEt\n")
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace guesswork

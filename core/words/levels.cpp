#include "core/words/levels.h"

#include "core/text/unicode.h"
#include "core/words/built_in.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace guesswork::words {

std::vector<Entry> easiestLettersFirst(const WordList& list) {
    const auto lettersIn = [](const Entry& entry) {
        const std::u32string written = text::codePoints(asOnTiles(entry.word));
        return std::set(written.begin(), written.end());
    };
    std::map<char32_t, int> holders;
    for (const Entry& entry : list.entries) {
        for (const char32_t letter : lettersIn(entry)) {
            ++holders[letter];
        }
    }
    std::map<std::string, int> ease;
    for (const Entry& entry : list.entries) {
        int sum = 0;
        for (const char32_t letter : lettersIn(entry)) {
            sum += holders[letter];
        }
        ease[entry.word] = sum;
    }
    std::vector<Entry> entries = list.entries;
    std::ranges::stable_sort(entries, std::greater(),
                             [&ease](const Entry& entry) { return ease[entry.word]; });
    return entries;
}

FirstStep firstStepAfter(int wins, const WordFilter& chosen, const WordList& list) {
    struct Rung {
        int untilWins;
        int mostLetters;
        bool easyOnly;
        bool showsClue;
    };
    constexpr int anyLength = hangman::classicLength.most;
    constexpr std::array<Rung, 4> rungs{{{3, 4, true, true},
                                         {5, anyLength, true, true},
                                         {7, anyLength, true, false},
                                         {winsToAllWords, 7, false, false}}};
    for (const Rung& rung : rungs) {
        WordFilter filter = chosen;
        filter.mostLetters = rung.mostLetters;
        filter.easyOnly = rung.easyOnly;
        filter.picturedOnly = !rung.easyOnly;
        if (wins < rung.untilWins && filter.leavesEnoughOf(list)) {
            return {filter, rung.showsClue};
        }
    }
    return {chosen};
}

} // namespace guesswork::words

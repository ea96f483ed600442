#include "core/solver/words/solve_words.h"

#include "app/console/commands.h"
#include "core/hangman/rules.h"

#include <fmt/format.h>

namespace guesswork::console {

void printWordTotals(const SolveWordsOptions& options, const Streams& streams) {
    if (!hangman::missesRange.contains(options.misses)) {
        throw Fault(fmt::format("--misses must be from {} to {}, not {}", hangman::missesRange.least,
                                hangman::missesRange.most, options.misses));
    }
    // As in penjat, each character is a tile, so the totals stay those of earlier releases.
    const words::ListPointer list = listFrom(options.list, streams.err);
    const solver::Lexicon lexicon(*list, list->alphabet.byCharacter());
    const auto [words, won] = solver::solveWords(lexicon, options.misses, options.threads);
    streams.out << (options.json ? fmt::format(R"({{"words": {}, "won": {}}})", words, won)
                                 : fmt::format("Won {} of {} words.", won, words))
                << '\n';
}

} // namespace guesswork::console

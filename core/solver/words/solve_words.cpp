#include "core/solver/words/solve_words.h"

#include "core/solver/words/letter_search.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for_each.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <numeric>

namespace guesswork::solver {
namespace {

/// All words that have given the same answers so far. One choice of letter serves them all.
struct Games {
    Shortlist shortlist;
    int missesLeft = 0;
};

std::vector<Games> openings(const Lexicon& lexicon, int misses) {
    Shortlist all{std::vector<int>(lexicon.size()), std::vector<bool>(lexicon.letterCount())};
    std::iota(all.entries.begin(), all.entries.end(), 0);
    std::vector<Games> games;
    for (AnswerGroup& sameShape : groupByAnswer(lexicon, all, Lexicon::punctuation)) {
        games.push_back({std::move(sameShape.shortlist), misses});
    }
    return games;
}

} // namespace

WordTotals solveWords(const Lexicon& lexicon, int misses, int threads, LetterStrategy strategy) {
    std::atomic<int> won = 0;
    const auto playOneLetter = [&](const Games& games, tbb::feeder<Games>& pending) {
        if (games.missesLeft <= 0) {
            return;
        }
        // Each miss rules out at least one word, so with no more words than misses left, all are won.
        const int words = static_cast<int>(games.shortlist.entries.size());
        std::optional<Lexicon::Letter> letter;
        if (words > games.missesLeft) {
            letter = strategy == LetterStrategy::Search
                         ? searchLetter(lexicon, games.shortlist, games.missesLeft)
                         : commonestLetter(lexicon, games.shortlist);
        }
        if (!letter) {
            won += words;
            return;
        }
        for (AnswerGroup& group : groupByAnswer(lexicon, games.shortlist, *letter)) {
            pending.add({std::move(group.shortlist), games.missesLeft - (group.uncovered == 0 ? 1 : 0)});
        }
    };
    const int cores = tbb::info::default_concurrency();
    tbb::task_arena(threads > 0 ? std::min(threads, cores) : cores).execute([&] {
        const std::vector<Games> games = openings(lexicon, misses);
        tbb::parallel_for_each(games.begin(), games.end(), playOneLetter);
    });
    return {lexicon.size(), won};
}

} // namespace guesswork::solver

#include "core/solver/search/book_writer.h"

#include "core/solver/search/optimal.h"

#include <deque>
#include <set>

namespace guesswork::solver::search {
namespace {

bool isEasy(const Position& position) {
    // Only half the budget, because a relabelled copy of the position may take more work to search.
    WorkCounter counter({}, adviceBudget / 2);
    try {
        OptimalSearch(position.rules, counter, OptimalSearch::Threads::One)
            .bestPlay(position.secrets, position.symmetry);
        return true;
    } catch (const Interrupted&) {
        return false;
    }
}

std::vector<PackedCode> distinctGuesses(const Position& position, GuessPools& pools) {
    const auto pool = pools.tightPoolFor(position.symmetry.spare());
    std::vector<PackedCode> guesses;
    for (int index = 0; index < pool->size(); ++index) {
        if (position.symmetry.isCanonical(position.rules, (*pool)[index])) {
            guesses.push_back((*pool)[index]);
        }
    }
    return guesses;
}

} // namespace

Book searchForBook(const memo::Rules& rules, int freeRows) {
    WorkCounter counter({});
    GuessPools pools(rules, counter);
    OptimalSearch optimal(rules, counter, OptimalSearch::Threads::Many);
    Book book(rules);
    // Breadth first, so that each position is first reached with the fewest rows.
    std::deque<Position> waiting{Position(rules)};
    std::set<Fingerprint> met;
    for (; !waiting.empty(); waiting.pop_front()) {
        const Position& position = waiting.front();
        const bool isHard = !book.find(position.secrets) && !isEasy(position);
        // An easy position can lead to a hard one, with fewer secrets but less symmetry.
        const bool isFree = std::ssize(position.rows) < freeRows;
        if (!isHard && !isFree) {
            continue;
        }
        const BestPlay best = optimal.bestPlay(position.secrets, position.symmetry);
        if (isHard) {
            book.add(position, best);
        }
        for (const PackedCode& guess :
             isFree ? distinctGuesses(position, pools) : std::vector{PackedCode(best.guess)}) {
            const Split split(rules, guess, position.secrets);
            for (const Codes part : split.parts()) {
                if (met.emplace(rules, part).second) {
                    waiting.push_back(position.after(guess, part));
                }
            }
        }
    }
    return book;
}

} // namespace guesswork::solver::search

#include "core/solver/search/book_writer.h"

#include "core/solver/search/optimal.h"

#include <deque>
#include <set>

namespace guesswork::solver::search {
namespace {

bool isEasy(const Position& position) {
    // The margin is for the same position under other labels, where the search takes another course.
    Effort effort({}, adviceBudget / 2);
    try {
        OptimalSearch(position.rules, effort, OptimalSearch::Threads::One)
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
        if (position.symmetry.isFirstOfKind(position.rules, (*pool)[index])) {
            guesses.push_back((*pool)[index]);
        }
    }
    return guesses;
}

} // namespace

Book searchForBook(const memo::Rules& rules, int freeRows) {
    Effort effort({});
    GuessPools pools(rules, effort);
    OptimalSearch optimal(rules, effort, OptimalSearch::Threads::Many);
    Book book(rules);
    // Breadth first, so that each position is met by its fewest rows.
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

#include "core/play/match.h"

#include "core/words/built_in.h"

namespace guesswork {

std::string Seat::identity() const {
    // No name is in small letters once it is written as on tiles.
    return computer ? "computer " + std::string(solver::strengthNames.at(static_cast<int>(*computer)))
                    : words::asOnTiles(name);
}

bool MatchPlan::has(BoardId board) const {
    return std::ranges::count(games, board, boardFor) > 0;
}

bool MatchPlan::isValid() const {
    const auto isOnce = [this](const AnyRules& rules) {
        return std::ranges::count(games, boardFor(rules), boardFor) == 1;
    };
    return matchLengthRange.contains(length.value_or(1)) && !games.empty() &&
           std::ranges::all_of(games, isOnce) && !seats[0].computer &&
           std::ranges::all_of(seats,
                               [](const Seat& seat) { return extraTriesRange.contains(seat.extraTries); });
}

int RoundResult::points() const {
    return end == End::Solved || end == End::SetterGaveUp || end == End::NoWord
               ? std::max(1, solvingPoints + spare - hintCost * hints)
               : 0;
}

bool Match::canBeFinished() const {
    const int played = static_cast<int>(results.size());
    return !plan.length && hasScore() && (played % 2 == 0 || leader() == guesserOf(played));
}

AnyRules Match::rulesOfRound() const {
    const int most = std::max(plan.seats[0].extraTries, plan.seats[1].extraTries);
    // Where the rules have no room for more tries, the other player gets fewer.
    const auto withExtra = [&](int tries, Range allowed) {
        return std::min(tries, allowed.most - most) + plan.seats.at(guesserOf(round)).extraTries;
    };
    AnyRules chosen = gameOf(round);
    if (auto* memoRules = std::get_if<memo::Rules>(&chosen)) {
        memoRules->rows = withExtra(memoRules->rows, memo::rowsRange);
    } else if (most > 0) { // El penjat always has three misses, so a handicap makes it Classic for both.
        chosen =
            hangman::Rules::classic(withExtra(std::get<hangman::Rules>(chosen).misses, hangman::missesRange));
    }
    return chosen;
}

std::array<int, 2> Match::points() const {
    std::array<int, 2> totals = earlierPoints;
    for (int number = 0; number < std::ssize(results); ++number) {
        totals.at(guesserOf(number)) += results[number].points();
    }
    return totals;
}

std::optional<int> Match::leader() const {
    if (resigned) {
        return 1 - *resigned;
    }
    const auto [first, second] = points();
    return first == second ? std::nullopt : std::optional(first > second ? 0 : 1);
}

} // namespace guesswork

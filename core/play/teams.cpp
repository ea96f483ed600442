#include "core/play/teams.h"

#include "core/solver/clash.h"

#include <algorithm>
#include <numeric>

namespace guesswork {

Credit Teams::score(int points) {
    const Credit credit{turn, points};
    teams.at(turn).points += points;
    pass();
    return credit;
}

void Teams::pass() {
    turn = (turn + 1) % static_cast<int>(teams.size());
}

void Teams::retract(const Credit& credit) {
    teams.at(credit.team).points -= credit.points;
    turn = credit.team;
}

int Teams::rankOf(int team) const {
    const auto isAhead = [&](const Team& other) { return other.points > teams.at(team).points; };
    return 1 + static_cast<int>(std::ranges::count_if(teams, isAhead));
}

std::vector<int> Teams::standings() const {
    std::vector<int> order(teams.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](int team) { return rankOf(team); });
    return order;
}

int pointsFor(const hangman::View& before, const hangman::View& after) {
    const auto found = [](const hangman::View& view) {
        return static_cast<int>(
            std::ranges::count(view.tiles, hangman::Tile::State::Found, &hangman::Tile::state));
    };
    return found(after) - found(before) + (after.outcome == Outcome::Won ? finishingPoints : 0);
}

int pointsFor(const memo::View& after) {
    const auto earlier = std::span(after.rows).first(after.rows.size() - 1);
    const bool fits = !solver::contradictedRow(after.rules, earlier, after.rows.back().guess);
    return (fits ? 1 : 0) + (after.outcome == Outcome::Won ? finishingPoints : 0);
}

} // namespace guesswork

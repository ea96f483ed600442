#include "core/play/teams.h"

#include "core/solver/clash.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace guesswork {

void TeamGame::setTeams(const std::vector<std::string>& names, int turnSeconds) {
    std::vector<Team> old = std::exchange(teams.teams, {});
    std::vector<int> places(old.size(), -1); // Where each of the old teams is now.
    for (const std::string& name : names) {
        const int place = static_cast<int>(teams.teams.size());
        teams.teams.push_back({name});
        for (int team = 0; team < std::ssize(old); ++team) {
            if (places[team] < 0 && old[team].name == name && (!name.empty() || team == place)) {
                places[team] = place;
                teams.teams.back().points = old[team].points;
                break;
            }
        }
    }
    teams.turnSeconds = turnSeconds;
    for (Credit& credit : credits) { // A team that leaves takes its points with it.
        const int place = places.at(credit.team);
        credit = {credit.round, std::max(place, 0), place < 0 ? 0 : credit.points};
    }
    if (!std::ranges::equal(old, names, {}, &Team::name)) {
        pointsBeforeReset.clear();
    }
    isOn = true;
    timerIsPaused = false;
    giveTurn(teams.turn < std::ssize(names) ? teams.turn : 0);
}

void TeamGame::resetScores() {
    if (std::ranges::any_of(teams.teams, &Team::points)) {
        pointsBeforeReset.clear();
        for (Team& team : teams.teams) {
            pointsBeforeReset.push_back(team.points);
            team.points = 0;
        }
    }
    credits.clear();
    restartTimer();
}

void TeamGame::restoreScores() {
    for (int team = 0; team < std::ssize(pointsBeforeReset); ++team) {
        teams.teams.at(team).points += pointsBeforeReset[team];
    }
    pointsBeforeReset.clear();
}

std::optional<Credit> TeamGame::lastCreditOf(std::uint64_t round) const {
    const auto last = std::ranges::find(credits.rbegin(), credits.rend(), round, &Credit::round);
    if (last == credits.rend()) {
        return std::nullopt;
    }
    Credit total{round, last->team, 0};
    for (const Credit& credit : credits) {
        total.points += credit.round == round && credit.team == total.team ? credit.points : 0;
    }
    return total;
}

void TeamGame::addPoints(int team, int points) {
    if (team >= std::ssize(teams.teams)) {
        return;
    }
    int left = teams.teams[team].points = std::max(0, teams.teams[team].points + points);
    // Taking guesses back must not take a point that is gone already.
    for (auto& credit : std::views::reverse(credits)) {
        if (credit.team == team) {
            credit.points = std::min(credit.points, left);
            left -= credit.points;
        }
    }
}

void TeamGame::giveTurn(int team) {
    teams.turn = team % static_cast<int>(teams.teams.size());
    restartTimer();
}

void TeamGame::score(std::uint64_t round, int points) {
    credits.push_back({round, teams.turn, points});
    if (credits.size() > mostCredits) {
        credits.erase(credits.begin());
    }
    teams.teams.at(teams.turn).points += points;
    giveTurn(teams.turn + 1);
}

void TeamGame::retract(std::uint64_t round) {
    const auto last = std::ranges::find(credits.rbegin(), credits.rend(), round, &Credit::round);
    if (last != credits.rend()) {
        teams.teams.at(last->team).points -= last->points;
        giveTurn(last->team);
        credits.erase(std::prev(last.base()));
    }
}

void TeamGame::restartTimer() {
    secondsLeft = teams.turnSeconds;
    turnsMissed = 0;
}

void TeamGame::toggleTimer() {
    timerIsPaused = !timerIsPaused;
    turnsMissed = 0;
}

void TeamGame::passSecond() {
    if (--secondsLeft <= 0) {
        const int missed = turnsMissed + 1;
        giveTurn(teams.turn + 1);
        turnsMissed = missed;
        // Once every team has let its time run out, the room is busy with something else.
        timerIsPaused = missed >= std::ssize(teams.teams);
    }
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

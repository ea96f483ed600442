#include "core/formats/saves/boards.h"

namespace guesswork::saving {

Json toJson(const TeamGame& game) {
    Json saved{{"turn", game.teams.turn},
               {"turnSeconds", game.teams.turnSeconds},
               {"credits", Json::array()},
               {"isOn", game.isOn},
               {"beforeReset", game.pointsBeforeReset}};
    for (const Team& team : game.teams.teams) {
        saved["teams"].push_back({{"name", team.name}, {"points", team.points}});
    }
    for (const Credit& credit : game.credits) {
        saved["credits"].push_back({{"id", credit.round}, {"team", credit.team}, {"points", credit.points}});
    }
    return saved;
}

TeamGame readTeamGame(const Json& saved) {
    TeamGame game;
    for (const Json& team : items(saved.at("teams"))) {
        const int points = numberIn(team.at("points"), anyCount);
        game.teams.teams.push_back({team.at("name").get<std::string>(), points});
    }
    const int teams = static_cast<int>(game.teams.teams.size());
    require(teamsRange.contains(teams));
    game.teams.turn = numberIn(saved.at("turn"), {0, teams - 1});
    game.teams.turnSeconds = numberIn(saved.at("turnSeconds"), turnSecondsRange);
    std::vector<Team> unearned = game.teams.teams; // Taking every credit back must not go below zero.
    for (const Json& each : items(saved.at("credits"))) {
        const int team = numberIn(each.at("team"), {0, teams - 1});
        const int points = numberIn(each.at("points"), {0, unearned[team].points});
        unearned[team].points -= points;
        game.credits.push_back({wideNumber(each.at("id")), team, points});
    }
    game.isOn = saved.value("isOn", true);
    for (const Json& points : saved.value("beforeReset", Json::array())) {
        game.pointsBeforeReset.push_back(numberIn(points, anyCount));
    }
    require(game.pointsBeforeReset.empty() || std::ssize(game.pointsBeforeReset) == teams);
    game.restartTimer();
    game.timerIsPaused = true; // Nobody knows how long ago the turn began.
    return game;
}

} // namespace guesswork::saving

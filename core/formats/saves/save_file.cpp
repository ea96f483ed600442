#include "core/formats/saves/save_file.h"

#include "core/formats/saves/boards.h"

namespace guesswork::saving {
namespace {

constexpr const char* saveKey = "guesswork-games";
constexpr int saveVersion = 3;
constexpr std::array<std::string_view, 3> handOverNames{"none", "look-away", "take-over"};

Json toJson(const Snapshot& snapshot) {
    const Game& game = gameIn(snapshot);
    Json saved = saving::toJson(game.attempt);
    saved["mode"] = game.roles().name;
    saved["points"] = game.score.points;
    saved["setter"] = game.score.setter;
    saved["handOver"] = handOverNames.at(static_cast<int>(game.handOver));
    saved["strength"] = solver::strengthNames.at(static_cast<int>(game.strength));
    saved["streak"] = {
        {"wins", game.streak.wins}, {"id", game.streak.lastRound}, {"before", game.streak.before}};
    saved["game"] = std::visit([](const auto& each) { return saving::toJson(each); }, snapshot);
    return saved;
}

Snapshot readGame(const Json& saved, const BoardInfo& board, Mode mode, const Attempt& attempt,
                  const ListLoader& loadList) {
    switch (board.tab) {
    case Tab::Hangman: return readHangman(saved, mode, attempt, loadList);
    case Tab::Memo: return readMemo(saved, mode, attempt, std::get<memo::Rules>(board.firstRules).board);
    case Tab::Puzzles: break;
    }
    return readPuzzles(saved, attempt);
}

Snapshot readSnapshot(const Json& saved, const BoardInfo& board, const ListLoader& loadList) {
    const auto roles = std::ranges::find(allModes, saved.at("mode").get<std::string>(), &Roles::name);
    require(roles != allModes.end());
    const Attempt attempt = readAttempt(saved);
    Snapshot snapshot = readGame(saved.at("game"), board, roles->mode, attempt, loadList);
    Game& game = gameIn(snapshot);
    require(game.accepts(command::ChooseMode{game.mode}));
    const Json& points = saved.at("points");
    game.score = {{numberIn(points.at(0), anyCount), numberIn(points.at(1), anyCount)},
                  numberIn(saved.at("setter"), {0, 1})};
    game.handOver = named<HandOver>(saved.value("handOver", "none"), handOverNames);
    game.strength = named<solver::Strength>(saved.value("strength", "hard"), solver::strengthNames);
    require(game.handOver == HandOver::None || (game.roles().isTwoPlayers && game.guessCount() == 0 &&
                                                game.hasSecret() == (game.handOver == HandOver::TakeOver)));
    if (saved.contains("streak")) {
        const Json& streak = saved["streak"];
        game.streak = {numberIn(streak.at("wins"), anyCount), wideNumber(streak.at("id")),
                       numberIn(streak.at("before"), anyCount)};
    }
    return snapshot;
}

Json toJson(const Board& board) {
    Json saved;
    saved["now"] = toJson(board.now);
    if (board.abandoned) {
        saved["abandoned"] = toJson(*board.abandoned);
    }
    saved["showsWorking"] = board.preferences.showsWorking;
    saved["confirmRows"] = board.preferences.confirmRows;
    saved["warns"] = board.preferences.warns;
    saved["lowerCase"] = board.preferences.lowerCase;
    saved["alwaysShowsClue"] = board.preferences.alwaysShowsClue;
    saved["knownSecrets"] = obfuscate(board.knownSecrets);
    return saved;
}

Json toJson(const TeamGame& game) {
    Json saved{
        {"turn", game.teams.turn}, {"turnSeconds", game.teams.turnSeconds}, {"credits", Json::array()}};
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
    return game;
}

Json toJson(const SchoolClass& away) {
    Json saved{{"lists", Json::array()}};
    for (const ClosedList& list : away.lists) {
        saved["lists"].push_back(saving::toJson(list));
    }
    if (away.teams) {
        saved["teamGame"] = toJson(*away.teams);
    }
    return saved;
}

SchoolClass readClass(const Json& saved) {
    SchoolClass away;
    for (const Json& list : items(saved.at("lists"))) {
        away.lists.push_back(readClosedList(list));
    }
    if (saved.contains("teamGame")) {
        away.teams = readTeamGame(saved["teamGame"]);
    }
    return away;
}

/// Version 1 kept the credits by board, and only those of its present round.
void upgradeCredits(Json& saved) {
    Json credits = Json::array();
    for (const auto& [board, earned] : saved["teamGame"].at("credits").items()) {
        for (Json credit : items(earned)) {
            credit["id"] = saved.value(Json::json_pointer('/' + board + "/now/id"), Json(0U));
            credits.push_back(credit);
        }
    }
    saved["teamGame"]["credits"] = credits;
}

/// Runs `read`, and notes damage if it throws. So one damaged part does not take the others with it.
void readPart(LoadedState& loaded, const std::function<void()>& read) {
    try {
        read();
    } catch (const std::exception&) { // A value is missing, or the rules refuse a move.
        loaded.hasDamage = true;
    }
}

void readBoard(LoadedState& loaded, const BoardInfo& info, const Json& saved, const ListLoader& loadList) {
    Board board{readSnapshot(saved.at("now"), info, loadList)};
    loaded.listMissing = loaded.listMissing || board.game().attempt.id == 0;
    board.preferences = {saved.at("showsWorking").get<bool>(), saved.value("confirmRows", false),
                         saved.value("warns", false), saved.value("lowerCase", false),
                         saved.value("alwaysShowsClue", false)};
    if (saved.contains("typed")) { // Version 1 kept it with the board.
        std::get<HangmanGame>(board.now).typed = readSecret(saved["typed"]);
    }
    if (saved.contains("knownSecrets")) {
        board.knownSecrets = deobfuscate(saved["knownSecrets"]).get<std::vector<std::string>>();
    }
    if (saved.contains("abandoned")) {
        readPart(loaded, [&] {
            if (Snapshot old = readSnapshot(saved["abandoned"], info, loadList);
                gameIn(old).attempt.id != 0) {
                board.abandoned = std::move(old);
            }
        });
    }
    loaded.state.boards.emplace(info.id, std::move(board));
}

LoadedState readState(Json& saved, int version, const ListLoader& loadList) {
    LoadedState loaded;
    if (saved.contains("teamGame")) {
        readPart(loaded, [&] {
            if (version == 1) {
                upgradeCredits(saved);
            }
            loaded.state.teams = readTeamGame(saved["teamGame"]);
        });
    }
    readPart(loaded, [&] { loaded.state.className = saved.value("class", ""); });
    for (const auto& each : saved["otherClasses"].items()) {
        readPart(loaded, [&] {
            require(each.key() != loaded.state.className);
            loaded.state.otherClasses[each.key()] = readClass(each.value());
        });
    }
    std::map<std::string, words::ListPointer> copies; // Each is read once, though two games may name it.
    const ListLoader loadOnce = [&](const std::string& name) {
        return copies.contains(name) ? copies[name] : copies[name] = loadList(name);
    };
    for (const BoardInfo& info : allBoards) {
        if (info.tab != Tab::Puzzles || saved.contains(info.name)) { // An older save has no puzzles.
            readPart(loaded, [&] { readBoard(loaded, info, saved.at(std::string(info.name)), loadOnce); });
        }
    }
    if (saved.contains("match")) {
        readPart(loaded, [&] { loaded.state.match = readMatch(saved["match"], loaded.state.boards); });
    }
    readPart(loaded, [&] {
        loaded.state.inView = boardNamed(saved.at("inView").get<std::string>()).value();
        const BoardId memoInView = boardNamed(saved.at("memoInView").get<std::string>()).value();
        require(infoOf(memoInView).tab == Tab::Memo);
        loaded.state.memoInView = memoInView;
    });
    return loaded;
}

} // namespace

Json toJson(const Attempt& attempt) {
    return {{"id", attempt.id},
            {"hinted", attempt.hinted},
            {"counted", attempt.counted},
            {"secretSeen", attempt.secretSeen},
            {"hasCode", attempt.hasCode},
            {"practice", attempt.isPractice},
            {"day", attempt.day ? toIsoDate(*attempt.day) : ""},
            {"inMatch", attempt.inMatch},
            {"forfeited", attempt.isForfeited},
            {"hints", attempt.hints},
            {"hintedMove", attempt.hintedMove + 1}};
}

Attempt readAttempt(const Json& saved) {
    return {std::max<std::uint64_t>(1, wideNumber(saved.at("id"))),
            saved.at("hinted").get<bool>(),
            saved.at("counted").get<bool>(),
            saved.value("secretSeen", false),
            saved.value("hasCode", false),
            saved.value("practice", false),
            readIsoDate(saved.value("day", "")),
            saved.value("inMatch", false),
            saved.value("forfeited", false),
            numberIn(saved.value("hints", Json(0U)), anyCount),
            numberIn(saved.value("hintedMove", Json(0U)), anyCount) - 1};
}

std::map<std::string, words::ListPointer> listsNamedBy(const PlayState& state) {
    std::map<std::string, words::ListPointer> lists;
    const auto add = [&lists](const Snapshot& snapshot) {
        const WordSource& source = std::get<HangmanGame>(snapshot).words;
        if (source.list) {
            lists[source.list->id.fingerprint] = source.list->drill.list();
        }
        for (const ClosedList& closed : source.closedLists) {
            lists.try_emplace(closed.id.fingerprint);
        }
    };
    const Board& board = state.boards.at(BoardId::Hangman);
    add(board.now);
    if (board.abandoned) {
        add(*board.abandoned);
    }
    for (const auto& [name, away] : state.otherClasses) {
        for (const ClosedList& closed : away.lists) {
            lists.try_emplace(closed.id.fingerprint);
        }
    }
    return lists;
}

std::string toSaveFile(const PlayState& state) {
    Json saved{{saveKey, saveVersion},
               {"inView", infoOf(state.inView).name},
               {"memoInView", infoOf(state.memoInView).name}};
    for (const auto& [id, board] : state.boards) {
        saved[std::string(infoOf(id).name)] = toJson(board);
    }
    if (state.match) {
        saved["match"] = toJson(*state.match);
    }
    if (state.teams) {
        saved["teamGame"] = toJson(*state.teams);
    }
    saved["class"] = state.className;
    for (const auto& [name, away] : state.otherClasses) {
        saved["otherClasses"][name] = toJson(away);
    }
    return saved.dump(1) + '\n';
}

tl::expected<LoadedState, SaveFault> readSaveFile(std::string_view bytes, const ListLoader& loadList) {
    try {
        Json saved = parse(bytes);
        const int version = numberIn(saved.at(saveKey), {1, anyCount.most});
        if (version > saveVersion) {
            return tl::unexpected(SaveFault::Newer);
        }
        return readState(saved, version, loadList);
    } catch (const std::exception&) { // It is not JSON, or has no version.
        return tl::unexpected(SaveFault::Damaged);
    }
}

} // namespace guesswork::saving

#include "core/formats/saves/save_file.h"

#include "core/formats/saves/boards.h"

namespace guesswork::saving {
namespace {

constexpr const char* formatKey = "guesswork-games";
constexpr int formatVersion = 1;
constexpr std::array<std::string_view, 3> gameNames{"hangman", "colours", "digits"};
constexpr std::array<std::string_view, 6> modeNames{
    "solo", "two-players", "computer-guesses", "computer-watched", "slippery", "for-class"};

template <typename State, typename WriteState>
Json toJson(const Table<State>& table, const WriteState& writeState) {
    const auto write = [&](const Sitting<State>& sitting) {
        const Attempt& attempt = sitting.state.attempt;
        return Json{{"mode", modeNames.at(static_cast<int>(sitting.mode))},
                    {"points", sitting.match.points},
                    {"setter", sitting.match.setter},
                    {"id", attempt.id},
                    {"hinted", attempt.hinted},
                    {"counted", attempt.counted},
                    {"game", writeState(sitting.state)}};
    };
    Json saved{{"now", write(table.now())}};
    if (table.abandoned()) {
        saved["abandoned"] = write(*table.abandoned());
    }
    return saved;
}

template <typename State, typename ReadState>
Table<State> readTable(const Json& board, const ReadState& readState) {
    const auto read = [&](const Json& saved) {
        const auto mode = named<Mode>(saved.at("mode"), modeNames);
        const Json& points = saved.at("points");
        Sitting<State> sitting{readState(saved.at("game"), mode),
                               mode,
                               {{numberIn(points.at(0), anyCount), numberIn(points.at(1), anyCount)},
                                numberIn(saved.at("setter"), {0, 1})}};
        sitting.state.attempt = {wideNumber(saved.at("id")), saved.at("hinted").get<bool>(),
                                 saved.at("counted").get<bool>()};
        return sitting;
    };
    Sitting<State> now = read(board.at("now"));
    return {std::move(now),
            board.contains("abandoned") ? std::optional(read(board["abandoned"])) : std::nullopt};
}

Json toJson(const HangmanBoard& board, const NameOfList& nameOfList) {
    Json saved =
        toJson(board.table, [&](const HangmanState& state) { return saving::toJson(state, nameOfList); });
    saved["showsWorking"] = board.showsWorking;
    saved["typed"] = obfuscate({{"word", board.typed.word}, {"clue", board.typed.clue}});
    return saved;
}

HangmanBoard readHangmanBoard(const Json& saved, const ListNamed& listNamed) {
    const Json typed = deobfuscate(saved.at("typed"));
    HangmanBoard board{readTable<HangmanState>(
        saved, [&](const Json& game, Mode mode) { return readHangman(game, mode, listNamed); })};
    board.showsWorking = saved.at("showsWorking").get<bool>();
    board.typed.word = typed.at("word").get<std::string>();
    board.typed.clue = typed.at("clue").get<std::string>();
    return board;
}

Json toJson(const MemoBoard& board) {
    Json saved = toJson(board.table, [](const MemoState& state) { return saving::toJson(state); });
    saved.update(
        {{"showsWorking", board.showsWorking}, {"confirmRows", board.confirmRows}, {"warns", board.warns}});
    return saved;
}

MemoBoard readMemoBoard(const Json& saved, memo::Board which) {
    MemoBoard board{readTable<MemoState>(
        saved, [which](const Json& game, Mode mode) { return readMemo(game, mode, which); })};
    board.showsWorking = saved.at("showsWorking").get<bool>();
    board.confirmRows = saved.at("confirmRows").get<bool>();
    board.warns = saved.at("warns").get<bool>();
    return board;
}

Json toJson(const TeamGame& game) {
    Json saved{{"turn", game.teams.turn}, {"turnSeconds", game.teams.turnSeconds}};
    for (const Team& team : game.teams.teams) {
        saved["teams"].push_back({{"name", team.name}, {"points", team.points}});
    }
    for (std::size_t board = 0; board < gameNames.size(); ++board) {
        Json& credits = saved["credits"][std::string(gameNames.at(board))] = Json::array();
        for (const Credit& credit : game.credits.at(board)) {
            credits.push_back({{"team", credit.team}, {"points", credit.points}});
        }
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
    std::vector<Team> unearned = game.teams.teams;
    for (std::size_t board = 0; board < gameNames.size(); ++board) {
        for (const Json& each : items(saved.at("credits").at(std::string(gameNames.at(board))))) {
            const int team = numberIn(each.at("team"), {0, teams - 1});
            const int points = numberIn(each.at("points"), {0, unearned[team].points});
            unearned[team].points -= points;
            game.credits.at(board).push_back({team, points});
        }
    }
    return game;
}

SavedGames readGames(const Json& saved, const ListNamed& listNamed) {
    HangmanBoard hangman = readHangmanBoard(saved.at("hangman"), listNamed);
    MemoBoard colours = readMemoBoard(saved.at("colours"), memo::Board::Colours);
    MemoBoard digits = readMemoBoard(saved.at("digits"), memo::Board::Digits);
    auto teamGame =
        saved.contains("teamGame") ? std::optional(readTeamGame(saved["teamGame"])) : std::nullopt;
    const auto memoInView = named<BoardId>(saved.at("memoInView"), gameNames);
    require(memoInView != BoardId::Hangman);
    return {named<BoardId>(saved.at("inView"), gameNames),
            memoInView,
            std::move(hangman),
            std::move(colours),
            std::move(digits),
            std::move(teamGame)};
}

} // namespace

std::string toSaveFile(const SavedGames& games, const NameOfList& nameOfList) {
    Json saved{{formatKey, formatVersion},
               {"inView", gameNames.at(static_cast<int>(games.inView))},
               {"memoInView", gameNames.at(static_cast<int>(games.memoInView))}};
    saved["hangman"] = toJson(games.hangman, nameOfList);
    saved["colours"] = toJson(games.colours);
    saved["digits"] = toJson(games.digits);
    if (games.teamGame) {
        saved["teamGame"] = toJson(*games.teamGame);
    }
    return saved.dump(1) + '\n';
}

tl::expected<SavedGames, SaveFault> readSaveFile(std::string_view bytes, const ListNamed& listNamed) {
    try {
        const Json saved = parse(bytes);
        if (numberIn(saved.at(formatKey), {1, anyCount.most}) > formatVersion) {
            return tl::unexpected(SaveFault::Newer);
        }
        return readGames(saved, listNamed);
    } catch (const std::exception&) { // From the parser, a missing value, or a move that the rules refuse.
        return tl::unexpected(SaveFault::Damaged);
    }
}

} // namespace guesswork::saving

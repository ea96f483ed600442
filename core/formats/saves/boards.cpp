#include "core/formats/saves/boards.h"

namespace guesswork::saving {
namespace {

Json snapshotToJson(const Snapshot& snapshot) {
    const Game& game = gameIn(snapshot);
    Json saved = toJson(game.attempt);
    saved["dealt"] = game.attempt.id != 0;
    saved["mode"] = game.roles().name;
    saved["strength"] = solver::strengthNames.at(static_cast<int>(game.strength));
    saved["streak"] = {
        {"wins", game.streak.wins}, {"id", game.streak.lastRound}, {"before", game.streak.before}};
    saved["game"] = std::visit([](const auto& each) { return toJson(each); }, snapshot);
    return saved;
}

Snapshot readGame(const Json& saved, BoardId id, Mode mode, const Attempt& attempt,
                  const ListLoader& loadList) {
    switch (infoOf(id).tab) {
    case Tab::Hangman: return readHangman(saved, mode, attempt, loadList);
    case Tab::Memo: return readMemo(saved, mode, attempt, std::get<memo::Rules>(infoOf(id).firstRules).board);
    case Tab::Puzzles: break;
    }
    return readPuzzle(saved, attempt);
}

} // namespace

void BoardReader::readPart(const std::function<void()>& read) {
    try {
        read();
    } catch (const std::exception&) { // A value is missing, or the rules refuse a move.
        hasDamage = true;
    }
}

words::ListPointer BoardReader::list(const std::string& name) {
    if (!lists_.contains(name)) {
        lists_[name] = loadList_(name);
    }
    return lists_[name];
}

Snapshot BoardReader::readSnapshot(const Json& saved, BoardId id) {
    const auto* roles = std::ranges::find(allModes, saved.at("mode").get<std::string>(), &Roles::name);
    require(roles != allModes.end());
    const Attempt attempt = saved.value("dealt", true) ? readAttempt(saved) : Attempt();
    Snapshot snapshot = readGame(saved.at("game"), id, roles->mode, attempt,
                                 [this](const std::string& name) { return list(name); });
    Game& game = gameIn(snapshot);
    require(game.mode == Mode::Solo || game.accepts(command::ChooseMode{game.mode}));
    game.strength = named<solver::Strength>(saved.value("strength", "hard"), solver::strengthNames);
    if (saved.contains("streak")) {
        const Json& streak = saved["streak"];
        game.streak = {numberIn(streak.at("wins"), anyCount), wideNumber(streak.at("id")),
                       numberIn(streak.at("before"), anyCount)};
    }
    return snapshot;
}

Board BoardReader::readBoard(const Json& saved, BoardId id) {
    Board board{readSnapshot(saved.at("now"), id), {}, readPreferences(saved)};
    listMissing = listMissing || (!board.isDealt() && saved["now"].value("dealt", true));
    if (saved.contains("typed")) { // Version 1 kept it with the board.
        std::get<HangmanGame>(board.now).typed = readSecret(saved["typed"]);
    }
    if (saved.contains("knownSecrets")) {
        board.knownSecrets = deobfuscate(saved["knownSecrets"]).get<std::vector<std::string>>();
    }
    if (saved.contains("abandoned")) {
        readPart([&] {
            if (Snapshot old = readSnapshot(saved["abandoned"], id); gameIn(old).attempt.id != 0) {
                board.abandoned = std::move(old);
            }
        });
    }
    board.resume();
    return board;
}

Json toJson(const Board& board) {
    Json saved = toJson(board.preferences);
    saved["now"] = snapshotToJson(board.now);
    if (board.abandoned) {
        saved["abandoned"] = snapshotToJson(*board.abandoned);
    }
    saved["knownSecrets"] = obfuscate(board.knownSecrets);
    return saved;
}

BoardId readGameBoard(const Json& name) {
    const BoardId id = boardNamed(name.get<std::string>()).value();
    require(id != BoardId::Puzzles);
    return id;
}

Json boardInViewToJson(const ThreeBoards& boards) {
    return {{"inView", infoOf(boards.inView).name}, {"memoInView", infoOf(boards.memoInView).name}};
}

void readBoardInView(const Json& saved, ThreeBoards& boards) {
    const BoardId memoInView = readGameBoard(saved.at("memoInView"));
    require(isMemo(memoInView));
    boards.memoInView = memoInView;
    boards.show(readGameBoard(saved.at("inView")));
}

Json toJson(const Preferences& preferences) {
    return {{"showsWorking", preferences.showsWorking},
            {"confirmRows", preferences.confirmRows},
            {"warns", preferences.warns},
            {"lowerCase", preferences.lowerCase},
            {"alwaysShowsClue", preferences.alwaysShowsClue}};
}

Preferences readPreferences(const Json& saved) {
    return {saved.at("showsWorking").get<bool>(), saved.value("confirmRows", false),
            saved.value("warns", false), saved.value("lowerCase", false),
            saved.value("alwaysShowsClue", false)};
}

Json toJson(const Attempt& attempt) {
    return {{"id", attempt.id},           {"hinted", attempt.hinted},
            {"counted", attempt.counted}, {"secretSeen", attempt.secretSeen},
            {"hasCode", attempt.hasCode}, {"practice", attempt.isPractice}};
}

Attempt readAttempt(const Json& saved) {
    return {std::max<std::uint64_t>(1, wideNumber(saved.at("id"))),
            saved.at("hinted").get<bool>(),
            saved.at("counted").get<bool>(),
            saved.value("secretSeen", false),
            saved.value("hasCode", false),
            saved.value("practice", false)};
}

} // namespace guesswork::saving

#include "core/formats/saves/old_save.h"

#include "core/hash.h"

namespace guesswork::saving {
namespace {

/// It keeps its rules and its words, and has its next round dealt at the start.
Snapshot withoutRound(Snapshot snapshot) {
    Game& game = gameIn(snapshot);
    game.clearRound();
    game.attempt = {};
    game.mode = Mode::Solo;
    game.strength = solver::Strength::Hard;
    return snapshot;
}

/// Only for a game whose word is not from a list.
Snapshot withoutLists(Snapshot snapshot) {
    if (auto* game = std::get_if<HangmanGame>(&snapshot)) {
        game->words.list.reset();
        game->words.closedLists.clear();
    }
    return snapshot;
}

/// Only free play explains a first game.
Board withoutGuide(Board board) {
    for (Snapshot* snapshot : {&board.now, board.abandoned ? &*board.abandoned : nullptr}) {
        if (auto* game = std::get_if<MemoGame>(snapshot)) {
            game->isFirstGame = false;
        }
    }
    return board;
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

class OldSave {
public:
    OldSave(Json saved, BoardReader& reader) : saved_(std::move(saved)), reader_(reader) {}

    PlayState read() &&;

private:
    void readBoard(BoardId id);
    void readPuzzles();
    void readOtherClass(const std::string& name, const Json& away);
    /// Hands the game to the activity that borrowed its board, and returns that. None if it is the board's
    /// own.
    std::optional<Screen> handOn(const Snapshot& game, const Json& saved, BoardId id,
                                 const Preferences& options);
    void addMatch(Match match, Board board, const Json& saved, bool isInView);
    ClassId addClass(Lesson lesson, const Json& source);

    Json saved_;
    BoardReader& reader_;
    PlayState state_;
    Lesson atBoard_;        ///< The class, or the teams, that had the boards.
    bool hasClass_ = false; ///< If so, all of the boards' own games were that class's.
    std::optional<Match> match_;
    std::map<BoardId, Screen> screens_; ///< Where the game on each board has gone.
    BoardId inView_ = BoardId::Hangman;
};

PlayState OldSave::read() && {
    reader_.readPart([&] { atBoard_.name = saved_.value("class", ""); });
    if (saved_.contains("teamGame")) {
        reader_.readPart([&] { atBoard_.teams = readTeamGame(saved_["teamGame"]); });
    }
    hasClass_ = !atBoard_.name.empty() || atBoard_.teams;
    if (saved_.contains("match")) {
        reader_.readPart([&] { match_ = readStanding(saved_["match"]); });
    }
    reader_.readPart([&] {
        inView_ = boardNamed(saved_.at("inView").get<std::string>()).value();
        for (ThreeBoards* boards : std::array<ThreeBoards*, 2>{&state_.freePlay, &atBoard_}) {
            const BoardId memoInView = readGameBoard(saved_.at("memoInView"));
            require(isMemo(memoInView));
            boards->memoInView = memoInView;
            boards->show(inView_);
        }
    });
    for (const BoardId id : gameBoards) {
        reader_.readPart([&] { readBoard(id); });
    }
    if (saved_.contains("puzzles")) {
        reader_.readPart([&] { readPuzzles(); });
    }
    for (const auto& each : saved_["otherClasses"].items()) {
        reader_.readPart([&] { readOtherClass(each.key(), each.value()); });
    }
    if (hasClass_ || !atBoard_.boards.empty()) {
        state_.classes.chosen = addClass(atBoard_, Json::array({saved_["teamGame"], saved_["hangman"],
                                                                saved_["colours"], saved_["digits"]}));
    }
    state_.screen = screens_.contains(inView_) ? screens_[inView_] : Screen::Free;
    return std::move(state_);
}

void OldSave::readBoard(BoardId id) {
    const Json& saved = saved_.at(std::string(infoOf(id).name));
    Board board = reader_.readBoard(saved, id);
    if (board.abandoned && handOn(*board.abandoned, saved["abandoned"], id, board.preferences)) {
        board.abandoned.reset();
    }
    const auto borrower = handOn(board.now, saved["now"], id, board.preferences);
    screens_[id] = borrower.value_or(hasClass_ ? Screen::Lesson : Screen::Free);
    if (borrower && board.abandoned) { // The game that was pushed aside has its board back.
        if (auto* words = std::get_if<HangmanGame>(&*board.abandoned)) {
            words->words.setClosedLists(std::get<HangmanGame>(board.now).places());
        }
        board.now = *board.abandoned;
        board.abandoned.reset();
    } else if (borrower) {
        board.now = withoutRound(board.now);
    }
    if (borrower == Screen::Match && match_ && match_->board() == id) { // Without the round's extra tries.
        std::visit(Overloaded{[](HangmanGame& game, const hangman::Rules& rules) { game.rules = rules; },
                              [](MemoGame& game, const memo::Rules& rules) { game.rules = rules; },
                              [](auto&, const auto&) {}},
                   board.now, match_->gameOf(match_->round));
    }
    if (hasClass_) {
        atBoard_.boards.insert_or_assign(id, withoutGuide(board));
        board.now = withoutRound(board.now);
        board.abandoned.reset();
        if (auto* words = std::get_if<HangmanGame>(&board.now)) {
            words->words.closeList();
        }
        if (!atBoard_.name.empty()) {
            board.now = withoutLists(board.now);
        }
    }
    state_.freePlay.boards.emplace(id, std::move(board));
}

std::optional<Screen> OldSave::handOn(const Snapshot& game, const Json& saved, BoardId id,
                                      const Preferences& options) {
    const Mode mode = gameIn(game).mode;
    Board board = withoutGuide(
        {withoutLists(game), {}, {.confirmRows = options.confirmRows, .lowerCase = options.lowerCase}});
    if (const auto day = readIsoDate(saved.value("day", "")); day && mode == Mode::Solo) {
        state_.today.boards.insert_or_assign({*day, id}, std::move(board));
        if (id == inView_) {
            state_.today.inView = {*day, id};
        }
        return Screen::Today;
    }
    if (saved.value("inMatch", false) && match_ && match_->board() == id) {
        addMatch(*match_, std::move(board), saved, id == inView_);
        return Screen::Match;
    }
    if (mode == Mode::TwoPlayers) {
        Match match{gameIn(game).attempt.id,
                    {{}, {gameIn(game).rulesInForce()}},
                    numberIn(saved.at("setter"), {0, 1})};
        match.earlierPoints = {numberIn(saved.at("points").at(0), anyCount),
                               numberIn(saved.at("points").at(1), anyCount)};
        if (const Outcome outcome = gameIn(game).outcome(); outcome != Outcome::Playing) {
            // It scores as it did when it was played: one point, for the guesser or else for the setter.
            ++match.earlierPoints.at(outcome == Outcome::Won ? match.guesser() : match.setter());
            match.results.push_back({RoundResult::End::Counted});
        }
        addMatch(std::move(match), std::move(board), saved, id == inView_);
        return Screen::Match;
    }
    if (!hasClass_ && (mode == Mode::ForClass || mode == Mode::Demonstration)) {
        if (const auto left = atBoard_.boards.find(id); left != atBoard_.boards.end()) {
            board.abandoned = left->second.now;
        }
        atBoard_.boards.insert_or_assign(id, std::move(board));
        return Screen::Lesson;
    }
    return std::nullopt;
}

void OldSave::addMatch(Match match, Board board, const Json& saved, bool isInView) {
    MatchPlay play;
    play.match = std::move(match);
    play.boards.emplace(play.match.board(), std::move(board));
    play.handOver = named<HandOver>(saved.value("handOver", "none"), handOverNames);
    play.hints = numberIn(saved.value("hints", Json(0U)), anyCount);
    play.hintedMove = numberIn(saved.value("hintedMove", Json(0U)), anyCount) - 1;
    checkMatch(play);
    // A board's present game is read after the one that it replaced, and must come before it.
    const auto isOnItsBoard = [&play](const MatchPlay& other) { return other.boardId() == play.boardId(); };
    const auto place = isInView ? state_.matches.begin() : std::ranges::find_if(state_.matches, isOnItsBoard);
    state_.matches.insert(place, std::move(play));
}

void OldSave::readPuzzles() {
    const Json& game = saved_.at("puzzles").at("now").at("game");
    if (game.contains("round")) {
        Json board = saved_["puzzles"];
        board.erase("abandoned");
        state_.puzzle.current = reader_.readBoard(board, BoardId::Puzzles);
    }
    state_.puzzlesTab = game.at("overview").get<bool>() ? Screen::Overview : Screen::Puzzle;
    screens_[BoardId::Puzzles] = state_.puzzlesTab;
}

/// Such a class had no boards. It played the list that was on the board, with whatever rules that had.
void OldSave::readOtherClass(const std::string& name, const Json& away) {
    std::vector<ListPlace> places;
    for (const Json& list : items(away.at("lists"))) {
        places.push_back(readListPlace(list));
    }
    Lesson lesson;
    lesson.name = name;
    if (away.contains("teamGame")) {
        lesson.teams = readTeamGame(away["teamGame"]);
    }
    for (const auto& [id, board] : state_.freePlay.boards) {
        lesson.boards.emplace(id,
                              withoutGuide({withoutLists(withoutRound(board.now)), {}, board.preferences}));
    }
    lesson.takePlaces(places);
    if (const auto list = places.empty() ? nullptr : reader_.list(places.front().id.fingerprint)) {
        WordSource& source = std::get<HangmanGame>(lesson.boards.at(BoardId::Hangman).now).words;
        source.list = {places.front().id, words::Drill(list, places.front().bookmark), places.front().paused};
        source.setClosedLists(places);
    }
    if (name.empty()) { // These are the player's own places.
        state_.freePlay.takePlaces(places);
    }
    if (!name.empty() || lesson.teams) {
        addClass(std::move(lesson), away);
    }
}

ClassId OldSave::addClass(Lesson lesson, const Json& source) {
    ClassId id = std::to_string(fnv1a(source.dump(), fnv1a(lesson.name)));
    state_.classes.lessons[id] = std::make_shared<const Lesson>(std::move(lesson));
    return id;
}

} // namespace

PlayState readOldSave(Json saved, int version, BoardReader& reader) {
    if (version == 1 && saved.contains("teamGame")) {
        reader.readPart([&] { upgradeCredits(saved); });
    }
    return OldSave(std::move(saved), reader).read();
}

} // namespace guesswork::saving

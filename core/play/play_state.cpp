#include "core/play/play_state.h"

#include "core/play/daily.h"
#include "core/words/built_in.h"

namespace guesswork {

using namespace command;

namespace {

Snapshot gameWithoutRound(Tab tab, const AnyRules& rules, const std::string& language) {
    if (tab == Tab::Puzzles) {
        return PuzzleGame();
    }
    if (const auto* wordRules = std::get_if<hangman::Rules>(&rules)) {
        return HangmanGame(*wordRules, {words::Deck(words::builtInWords(language))});
    }
    MemoGame game(std::get<memo::Rules>(rules));
    game.isFirstGame = true;
    return game;
}

/// Carries out one command: it finds the board or the teams that the command is for.
class Dispatcher {
public:
    Dispatcher(PlayState& state, Environment& environment) : state_(state), environment_(environment) {}

    Effects finish() && {
        for (const BoardId id : effects_.changedBoards) {
            state_.boards.at(id).updateRecords(contextOf(id));
            if (const auto earned = achievementOn(id); earned && state_.progress.add(*earned)) {
                effects_.achievements.push_back(*earned);
            }
        }
        return std::move(effects_);
    }

    void operator()(const Move& move);
    void operator()(const Undo& /*undo*/) { change(state_.inView).undo(contextOf(state_.inView)); }
    void operator()(const NoteSecretSeen& /*note*/) {
        change(state_.inView).game().attempt.secretSeen = true;
    }
    void operator()(const NoteCodeShown& /*note*/) { change(state_.inView).game().attempt.hasCode = true; }
    void operator()(const TryAgain& again) {
        change(state_.inView).tryAgain(again.move, contextOf(state_.inView));
    }
    void operator()(const PlayDaily& daily);
    void operator()(const TeamCommand& command);
    void operator()(const Setup& setup);
    void operator()(const ShowBoard& show);
    void operator()(const UpdateList& update);
    void operator()(const Start& start);

private:
    BoardContext contextOf(BoardId id) {
        return {environment_.random.at(id), environment_.ids, environment_.pools, state_.teams, effects_.log};
    }

    Board& change(BoardId id) {
        if (std::ranges::count(effects_.changedBoards, id) == 0) {
            effects_.changedBoards.push_back(id);
        }
        return state_.boards.at(id);
    }

    void setUp(BoardId id, const Setup& setup) { change(id).setUp(setup, contextOf(id)); }
    void playList(const PlayList& choice);
    void openPuzzle(const OpenPuzzle& wanted);
    [[nodiscard]] std::optional<Achievement> achievementOn(BoardId id) const;
    void startBoard(const BoardInfo& info, const Start& start);

    PlayState& state_;
    Environment& environment_;
    Effects effects_;
};

Cue cueAfterGuess(const Game& game, Tab tab) {
    if (game.roles().computerGuesses() || (tab == Tab::Memo && !game.isOver())) {
        return Cue::Row;
    }
    if (game.isOver()) {
        return game.outcome() == Outcome::Won ? Cue::Win : Cue::Loss;
    }
    return game.pointsForLastGuess() > 0 ? Cue::Hit : Cue::Miss;
}

void Dispatcher::operator()(const Move& move) {
    const auto* toggle = std::get_if<Toggle>(&move);
    const BoardId id =
        toggle != nullptr && toggle->option == &Preferences::lowerCase ? BoardId::Hangman : state_.inView;
    const int guesses = state_.game().guessCount();
    change(id).play(move, contextOf(id));
    if (state_.game().guessCount() > guesses) {
        effects_.cue = cueAfterGuess(state_.game(), infoOf(state_.inView).tab);
    }
}

void Dispatcher::operator()(const ShowBoard& show) {
    state_.inView = show.board;
    if (infoOf(show.board).tab == Tab::Memo) {
        state_.memoInView = show.board;
    } else if (show.board ==
               BoardId::Puzzles) { // The date or the progress may have changed since it was in view.
        change(show.board);
    }
}

std::optional<Achievement> Dispatcher::achievementOn(BoardId id) const {
    const Board& board = state_.boards.at(id);
    const Game& game = board.game();
    if (!game.isOver()) {
        return std::nullopt;
    }
    if (const auto day = game.attempt.day; day && !state_.progress.starsOfDaily(*day, id)) {
        return FinishedDaily{*day, id, game.stars()};
    }
    const auto* puzzles = std::get_if<PuzzleGame>(&board.now);
    const int* number = puzzles != nullptr ? std::get_if<int>(&puzzles->open->choice) : nullptr;
    return number != nullptr ? std::optional<Achievement>(SolvedPuzzle{*number, game.stars()}) : std::nullopt;
}

void Dispatcher::operator()(const PlayDaily& daily) {
    (*this)(ShowBoard{daily.board});
    if (Game& game = change(daily.board).game(); game.attempt.day != state_.today) {
        setUp(daily.board, PlayCode{gameOfTheDay(state_.today, daily.board,
                                                 state_.hangman().words.deck.list()->language)});
        game.attempt.day = state_.today;
    }
}

void Dispatcher::openPuzzle(const OpenPuzzle& wanted) {
    (*this)(ShowBoard{BoardId::Puzzles});
    const auto& open = std::get<PuzzleGame>(state_.board().now).open;
    if (open && open->choice == wanted.choice && !open->isSolved && !open->isGivenUp) { // It keeps its notes.
        (*this)(Move(ShowOverview{false}));
    } else {
        setUp(BoardId::Puzzles, wanted);
    }
}

void Dispatcher::operator()(const Setup& setup) {
    std::visit(Overloaded{
                   [&](const NewGame&) { setUp(state_.inView, setup); },
                   [&](const NewMatch&) { setUp(state_.inView, setup); },
                   [&](const ChooseMode&) { setUp(state_.inView, setup); },
                   [&](const ChooseRules& choice) { setUp(boardFor(choice.rules), setup); },
                   [&](const StartAfresh& start) { setUp(boardFor(start.rules), setup); },
                   [&](const PlayCode& code) {
                       (*this)(ShowBoard{std::visit([](const auto& game) { return boardFor(game.rules); },
                                                    code.challenge)});
                       setUp(state_.inView, setup);
                   },
                   [&](const PlayList& choice) { playList(choice); },
                   [&](const OpenPuzzle& wanted) { openPuzzle(wanted); },
                   [&](const auto& /*aboutWords*/) { setUp(BoardId::Hangman, setup); },
               },
               setup);
}

void Dispatcher::playList(const PlayList& choice) {
    const HangmanGame& game = state_.hangman();
    const bool hasPlayed = game.words.hasPlayed(choice.list.id);
    (*this)(ShowBoard{BoardId::Hangman});
    if (game.isLesson() && game.words.isOpen(choice.list.id)) { // It is on the board already.
        (*this)(UpdateList{choice.list});
    } else {
        setUp(BoardId::Hangman, choice);
    }
    if (choice.fromStart && hasPlayed) {
        setUp(BoardId::Hangman, RestartList());
    }
}

void Dispatcher::operator()(const UpdateList& update) {
    Board& board = state_.boards.at(BoardId::Hangman);
    const GameContext context{board.preferences, environment_.random.at(BoardId::Hangman),
                              environment_.pools};
    if (std::get<HangmanGame>(board.now).updateList(update.list, context)) {
        change(BoardId::Hangman);
    }
    if (board.abandoned) { // Otherwise undo would bring the old words back.
        std::get<HangmanGame>(*board.abandoned).updateList(update.list, context);
    }
}

void Dispatcher::operator()(const TeamCommand& command) {
    std::optional<TeamGame>& teams = state_.teams;
    if (const auto* chosen = std::get_if<SetTeams>(&command)) {
        if (const Roles& roles = state_.game().roles(); !roles.teamsCanPlay()) {
            setUp(state_.inView, ChooseMode{roles.personChallengesPeople() ? Mode::ForClass : Mode::Solo});
        }
        teams = teams.value_or(TeamGame());
        teams->setTeams(chosen->names, chosen->turnSeconds);
    } else if (teams) {
        std::visit(Overloaded{
                       [&](const EndTeams&) { teams.reset(); },
                       [&](const ResetTeamScores&) { teams->resetScores(); },
                       [&](const GiveTurn& choice) { teams->giveTurn(choice.team); },
                       [&](const ToggleTimer&) { teams->toggleTimer(); },
                       [&](const SecondPassed&) {
                           if (const auto view = state_.teamsView(); view && view->timerRuns()) {
                               teams->passSecond();
                           }
                       },
                       [](const SetTeams&) {},
                   },
                   command);
    }
}

void Dispatcher::operator()(const Start& start) {
    for (const BoardInfo& info : allBoards) {
        startBoard(info, start);
    }
    if (state_.teams) { // Nobody knows how long ago the turn began.
        state_.teams->restartTimer();
        state_.teams->timerIsPaused = true;
    }
    if (start.board) {
        (*this)(ShowBoard{*start.board});
    }
}

void Dispatcher::startBoard(const BoardInfo& info, const Start& start) {
    const bool rulesAreChosen = start.rules && boardFor(*start.rules) == info.id;
    const AnyRules rules = rulesAreChosen ? *start.rules : info.firstRules;
    const bool isNew = !state_.boards.contains(info.id);
    if (isNew) {
        state_.boards.emplace(info.id, Board{gameWithoutRound(info.tab, rules, start.language)});
    }
    Game& game = change(info.id).game();
    if (start.afresh) {
        setUp(info.id, StartAfresh{rules, start.language});
        return;
    }
    game.reviewed.reset();
    game.resume();
    if (isNew && info.id == BoardId::Hangman && !rulesAreChosen) {
        setUp(info.id, StartEasy());
    } else if (game.attempt.id == 0) {
        setUp(info.id, ChooseMode{game.mode});
    }
    const auto* wordGame = std::get_if<HangmanGame>(&state_.boards.at(info.id).now);
    if (rulesAreChosen && rules != (wordGame != nullptr ? AnyRules(wordGame->rules) : game.rulesInForce())) {
        setUp(info.id, ChooseRules{rules});
    }
    // The usual language of the words waits for the end of a game; one that was asked for does not.
    if (wordGame != nullptr && !wordGame->words.list && start.language != wordGame->list()->language &&
        (start.languageIsChosen || !game.isInProgress())) {
        setUp(info.id, ChooseLanguage{start.language});
    }
}

} // namespace

Environment::Environment(std::optional<Seed> seed, solver::DictionaryFinder findDictionary)
    : pools(std::move(findDictionary)) {
    for (const BoardInfo& info : allBoards) {
        random.emplace(info.id, Random(seed));
    }
}

Effects PlayState::apply(const Command& command, Environment& environment) {
    today = environment.today();
    Dispatcher dispatcher(*this, environment);
    std::visit(dispatcher, command);
    return std::move(dispatcher).finish();
}

BoardView PlayState::view(BoardId id, const SolverAnswer* answer) const {
    BoardView shown = boards.at(id).view(answer);
    if (auto* puzzles = std::get_if<PuzzleBoardView>(&shown)) {
        puzzles->progress = progress;
        puzzles->today = today;
    }
    return shown;
}

std::optional<TeamsView> PlayState::teamsView() const {
    if (!teams || !game().roles().teamsCanPlay()) {
        return std::nullopt;
    }
    return TeamsView{teams->teams, inView, game().awaitsGuess(), teams->secondsLeft, teams->timerIsPaused};
}

std::vector<words::ListId> PlayState::openLists() const {
    const auto& abandoned = boards.at(BoardId::Hangman).abandoned;
    std::vector<words::ListId> ids;
    for (const HangmanGame* each : {&hangman(), abandoned ? &std::get<HangmanGame>(*abandoned) : nullptr}) {
        if (each != nullptr && each->words.list) {
            ids.push_back(each->words.list->id);
        }
    }
    return ids;
}

bool PlayState::hasGameInProgress() const {
    return std::ranges::any_of(boards, [](const auto& each) { return each.second.game().isInProgress(); });
}

} // namespace guesswork

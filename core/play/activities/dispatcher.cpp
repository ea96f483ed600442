#include "core/play/activities/dispatcher.h"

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

} // namespace

Effects Dispatcher::run(const Command& command) && {
    if (state_.stakeOf(command, environment_) == Stake::Match &&
        !std::holds_alternative<MatchCommand>(command)) {
        endMatch(state_.match->plan.seats[1].computer ? Mode::Solo : Mode::TwoPlayers);
    }
    std::visit(*this, command);
    for (const BoardId id : effects_.changedBoards) {
        state_.boards.at(id).updateRecords(contextOf(id));
        if (const auto earned = achievementOn(id)) {
            achieve(*earned);
        }
    }
    scoreMatchRound();
    return std::move(effects_);
}

BoardContext Dispatcher::contextOf(BoardId id) {
    return {environment_.random.at(id), environment_.ids, environment_.pools, state_.teams, effects_.log,
            environment_.isSpeltRightly};
}

Board& Dispatcher::change(BoardId id) {
    if (std::ranges::count(effects_.changedBoards, id) == 0) {
        effects_.changedBoards.push_back(id);
    }
    return state_.boards.at(id);
}

void Dispatcher::achieve(const Achievement& achievement) {
    if (state_.progress.add(achievement)) {
        effects_.achievements.push_back(achievement);
    }
}

void Dispatcher::operator()(const Move& move) {
    const auto* toggle = std::get_if<Toggle>(&move);
    const BoardId id = toggle != nullptr && (toggle->option == &Preferences::lowerCase ||
                                             toggle->option == &Preferences::alwaysShowsClue)
                           ? BoardId::Hangman
                           : state_.inView;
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
    std::visit(
        Overloaded{
            [&](const NewGame&) { state_.matchIsInView() ? goOnWithMatch() : setUp(state_.inView, setup); },
            [&](const ResetScore&) { setUp(state_.inView, setup); },
            [&](const ChooseMode&) { setUp(state_.inView, setup); },
            [&](const ChooseRules& choice) { setUp(boardFor(choice.rules), setup); },
            [&](const StartAfresh& start) { setUp(boardFor(start.rules), setup); },
            [&](const PlayCode& code) {
                (*this)(ShowBoard{
                    std::visit([](const auto& game) { return boardFor(game.rules); }, code.challenge)});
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
    if (game.goesThroughList() && game.words.isOpen(choice.list.id)) { // It is on the board already.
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
    if (start.mode && !state_.game().accepts(ChooseMode{*start.mode})) { // The puzzles have no modes.
        (*this)(ShowBoard{BoardId::Hangman});
    }
    if (start.mode && start.mode != state_.game().mode) {
        setUp(state_.inView, ChooseMode{*start.mode});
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
    game.coverEntry();
    if (isNew && info.id == BoardId::Hangman && !rulesAreChosen) {
        setUp(info.id, StartEasy());
    } else if (game.attempt.id == 0) {
        setUp(info.id, ChooseMode{game.mode});
    }
    const auto* wordGame = std::get_if<HangmanGame>(&state_.boards.at(info.id).now);
    if (rulesAreChosen && rules != (game.attempt.inMatch && state_.match ? state_.match->rules.at(info.id)
                                                                         : game.chosenRules())) {
        setUp(info.id, ChooseRules{rules});
    }
    // The usual language of the words waits for the end of a game; one that was asked for does not.
    if (wordGame != nullptr && !wordGame->words.list && start.language != wordGame->list()->language &&
        (start.languageIsChosen || (!game.isInProgress() && !game.attempt.inMatch))) {
        setUp(info.id, ChooseLanguage{start.language});
    }
}

} // namespace guesswork

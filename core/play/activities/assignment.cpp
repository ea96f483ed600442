#include "core/play/activities/assignment.h"

#include "core/text/language.h"
#include "core/words/built_in.h"
#include "core/words/selection.h"

namespace guesswork::homework {

using namespace command;

namespace {

/// The game's list holds this word alone, so that a hint says nothing of the others.
Snapshot gameFor(const Words& set, int item, const Try& tried, const GameContext& context) {
    HangmanGame game(set.rules, {words::Deck(words::builtInWords(text::defaultLanguage))});
    game.deal(PlayList{words::OwnList(words::listOfEntries(*set.list, {item}, {}))}, context);
    game.round->replay({tried.letters, true});
    return game;
}

Snapshot gameFor(const Secrets& set, int item, const Try& tried, const GameContext& context) {
    MemoGame game(set.rules);
    game.deal(PlayCode{MemoChallenge{set.rules, set.secrets.at(item)}}, context);
    for (const memo::Code& guess : tried.codes) {
        game.round->guess(guess);
    }
    return game;
}

Snapshot gameFor(const Puzzles& set, int item, const Try& tried, const GameContext& /*context*/) {
    PuzzleGame game;
    PuzzleGame::Open& open =
        game.open.emplace(EndlessPuzzle{set.rules.board, {}}, set.rules, set.puzzles.at(item));
    open.isSolved = std::ranges::count(tried.codes, open.puzzle.solution) > 0;
    open.wrongAnswers = tried.moves() - (open.isSolved ? 1 : 0);
    open.isGivenUp = open.wrongAnswers == answersToAPuzzle;
    game.showsOverview = false;
    return game;
}

} // namespace

Assignment::Assignment(Homework homework, Work work, const Preferences& preferences, Environment& environment)
    : homework_(std::move(homework)), work_(std::move(work)) {
    board_.preferences = {.confirmRows = preferences.confirmRows, .lowerCase = preferences.lowerCase};
    work_.tries.resize(homework_.size());
    for (dealItem(environment); board_.game().isOver() && !isFinished(); dealItem(environment)) {
        ++item_;
    }
}

void Assignment::dealItem(Environment& environment) {
    const Try& tried = work_.tries.at(item_);
    const GameContext context{board_.preferences, environment.ids, environment.pools};
    board_.now =
        std::visit([&](const auto& set) { return gameFor(set, item_, tried, context); }, homework_.items);
    board_.game().attempt.hinted = tried.hinted;
}

bool Assignment::allows(const Move& move) const {
    return std::visit(Overloaded{[this](const ShowHint&) { return homework_.allowsHints; },
                                 [](const TakeBack&) { return false; }, [](const GiveUp&) { return false; },
                                 [](const Toggle&) { return false; },
                                 [](const ShowOverview&) { return false; }, [](const auto&) { return true; }},
                      move);
}

std::optional<Cue> Assignment::apply(const Command& command, Environment& environment) {
    if (isNewGame(command) && board_.game().isOver() && !isFinished()) {
        ++item_;
        dealItem(environment);
    }
    const auto* move = std::get_if<Move>(&command);
    if (move == nullptr || !allows(*move)) {
        return std::nullopt;
    }
    Game& game = board_.game();
    Try& tried = work_.tries.at(item_);
    std::optional<TeamGame> noTeams;
    std::vector<LogEntry> noLog;
    board_.play(*move, {environment.ids, environment.ids, environment.pools, noTeams, noLog,
                        environment.isSpeltRightly});
    game.attempt.hinted = tried.hinted =
        tried.hinted || (!game.isOver() && game.showsHelp(board_.preferences));
    if (game.guessCount() == tried.moves()) {
        return std::nullopt;
    }
    noteGuess();
    return cueAfterGuess(game, infoOf(homework_.board()).tab);
}

void Assignment::noteGuess() {
    Try& tried = work_.tries.at(item_);
    std::visit(
        Overloaded{[&](const HangmanGame& game) { tried.letters = game.round->moves().letters; },
                   [&](const MemoGame& game) { tried.codes.push_back(game.roundView().rows.back().guess); },
                   [&](PuzzleGame& game) {
                       tried.codes.push_back(game.open->draft.code().value());
                       if (game.open->wrongAnswers == answersToAPuzzle) {
                           game.open->isGivenUp = true;
                           game.resume();
                       }
                   }},
        board_.now);
}

std::optional<SolverQuery> Assignment::query(solver::WordPools& pools) const {
    // A review of a word would compare it with a list of one.
    return homework_.isOfWords() && board_.game().isOver() ? std::nullopt
                                                           : board_.game().query(board_.preferences, pools);
}

BoardView Assignment::view(const SolverAnswer* answer) const {
    const Game& game = board_.game();
    Frame frame;
    frame.ending = {.helped = game.attempt.hinted, .reviewed = game.reviewed};
    frame.homework = {item_ + 1, homework_.size(), homework_.allowsHints,
                      answersToAPuzzle - game.guessCount()};
    BoardView shown = game.view(std::move(frame), board_.preferences, answer);
    if (auto* word = std::get_if<HangmanBoardView>(&shown)) {
        word->list.reset();
    }
    return shown;
}

} // namespace guesswork::homework

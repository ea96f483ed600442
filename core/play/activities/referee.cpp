// How PlayState keeps its boards to a match.
#include "core/play/activities/dispatcher.h"

namespace guesswork {

using namespace command;

namespace {

int triesAllowed(const AnyRules& rules) {
    const auto* memoRules = std::get_if<memo::Rules>(&rules);
    return memoRules != nullptr ? memoRules->rows : std::get<hangman::Rules>(rules).misses;
}

RoundResult::End endOf(const Game& game) {
    using enum RoundResult::End;
    if (game.attempt.isForfeited) {
        return Looked;
    }
    if (game.outcome() == Outcome::Won) {
        return Solved;
    }
    if (game.triesSpent() == triesAllowed(game.rulesInForce())) {
        return Failed;
    }
    return game.roles().computerGuesses() ? SetterGaveUp : GaveUp;
}

} // namespace

Stake PlayState::stakeOf(const Command& command, const Environment& environment) const {
    if (!match || std::holds_alternative<Move>(command)) {
        return Stake::Nothing;
    }
    if (const auto* aboutMatch = std::get_if<MatchCommand>(&command)) {
        return match->isDecided() || std::holds_alternative<Rematch>(*aboutMatch) ? Stake::Nothing
                                                                                  : Stake::Match;
    }
    if (isNewGame(command) && matchIsInView()) {
        return game().awaitsGuess() ? Stake::Round : Stake::Nothing;
    }
    // Many commands can replace a round, so the surest way to know is to try this one on a copy.
    PlayState trial = *this;
    trial.match.reset();
    Environment spare = environment;
    trial.apply(command, spare);
    return trial.boards.at(match->board()).game().attempt.id == match->attempt ? Stake::Nothing
                                                                               : Stake::Match;
}

void Dispatcher::operator()(const MatchCommand& command) {
    const std::optional<Match> old = state_.match;
    std::visit(Overloaded{
                   [&](const StartMatch& start) {
                       if (start.plan.isValid()) {
                           endMatch(Mode::Solo);
                           startMatch(start.plan, start.plan.seats[1].computer ? 1 : 0);
                       }
                   },
                   [&](const Rematch&) {
                       if (old && old->isDecided()) {
                           endMatch(Mode::Solo);
                           startMatch(old->plan, 1 - old->firstSetter);
                       }
                   },
                   [&](const EndMatch& end) { endMatch(end.next); },
               },
               command);
}

void Dispatcher::startMatch(const MatchPlan& plan, int firstSetter) {
    Match match{environment_.ids.anySeed(), plan, {}, firstSetter};
    for (const BoardId id : plan.boards) {
        match.rules.emplace(id, state_.boards.at(id).game().chosenRules());
    }
    state_.match = std::move(match);
    dealMatchRound();
}

void Dispatcher::dealMatchRound() {
    Match& match = *state_.match;
    const BoardId id = match.board();
    const auto computer = match.plan.seats[1].computer;
    const Mode againstComputer = match.setterOf(match.round) == 1 ? Mode::Solo : Mode::ComputerWatched;
    (*this)(ShowBoard{id});
    if (id == BoardId::Hangman && computer) { // Its words are the built-in ones, and no list loses its place.
        setUp(id, ChooseTopic{state_.hangman().words.topic});
    }
    setUp(id, ChooseMode{computer ? againstComputer : Mode::TwoPlayers});
    setUp(id, ChooseRules{match.rulesOfRound()});
    Board& board = change(id);
    board.abandoned.reset();
    board.preferences.showsWorking = board.preferences.warns =
        false; // They would cost the next guesser points.
    board.game().attempt.inMatch = true;
    board.game().strength =
        computer && board.game().roles().computerGuesses() ? *computer : solver::Strength::Hard;
    match.attempt = board.game().attempt.id;
}

void Dispatcher::goOnWithMatch() {
    Match& match = *state_.match;
    if (state_.game().awaitsGuess()) {
        (*this)(Move(GiveUp()));
    } else if (match.isDecided()) {
        effects_.cue = match.showsWinner ? effects_.cue : Cue::Win;
        match.showsWinner = true;
        change(match.board());
    } else if (match.roundIsOver()) {
        if (match.boardOf(match.round + 1) != match.board()) {
            releaseMatchBoard(Mode::Solo);
        }
        ++match.round;
        dealMatchRound();
    } else {
        dealMatchRound();
    }
}

void Dispatcher::scoreMatchRound() {
    if (!state_.match || state_.match->roundIsOver() ||
        !state_.boards.at(state_.match->board()).game().isOver()) {
        return;
    }
    Match& match = *state_.match;
    const Game& game = state_.boards.at(match.board()).game();
    RoundResult result{endOf(game), game.triesSpent(), 0,
                       game.attempt.hints + (game.usesClue() && game.isContest() ? 1 : 0)};
    // Giving up on the computer counts as if its next row had been right.
    const int nextRow = result.end == RoundResult::End::SetterGaveUp && isMemo(match.board()) ? 1 : 0;
    result.spare = triesAllowed(game.rulesInForce()) - result.spent - nextRow;
    match.results.push_back(result);
    if (match.isDecided()) {
        achieve(FinishedMatch{
            match.id, {match.plan.seats[0].identity(), match.plan.seats[1].identity()}, match.points()});
    }
}

void Dispatcher::releaseMatchBoard(Mode mode) {
    const BoardId id = state_.match->board();
    setUp(id, ChooseMode{mode});
    setUp(id, ChooseRules{state_.match->rules.at(id)});
    change(id).abandoned.reset();
}

void Dispatcher::endMatch(Mode next) {
    if (state_.match) {
        releaseMatchBoard(next);
        state_.match.reset();
    }
}

} // namespace guesswork

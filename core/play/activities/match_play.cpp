#include "core/play/activities/match_play.h"

namespace guesswork {

using namespace command;

namespace {

int triesAllowed(const AnyRules& rules) {
    const auto* memoRules = std::get_if<memo::Rules>(&rules);
    return memoRules != nullptr ? memoRules->rows : std::get<hangman::Rules>(rules).misses;
}

} // namespace

Policy MatchPlay::ownPolicy() const {
    const bool isGuessersTurn = handOver == HandOver::None && game().awaitsGuess() && !match.showsWinner;
    return {.choosesRules = !hasStarted(),
            .reenters = handOver == HandOver::Entered,
            .hints = isGuessersTurn,
            .hintPrice = hintCost,
            .working = game().isOver() && isMemo(boardId()) && !match.showsWinner,
            .givesUp = isGuessersTurn};
}

bool MatchPlay::hasStarted() const {
    const bool hasPersonsSecret = game().roles().personSets() && game().hasSecret();
    return match.hasScore() || match.showsWinner || hasPersonsSecret || game().guessCount() > 0 ||
           game().attempt.hinted;
}

void MatchPlay::start(const MatchPlan& plan, int firstSetter, Context& context) {
    match = {context.environment.ids.anySeed(), plan, firstSetter};
    dealRound(context);
}

void MatchPlay::resume() {
    boards.at(boardId()).resume();
    if (game().roles().isTwoPlayers && !game().hasSecret() && !match.showsWinner) {
        handOver = HandOver::LookAway;
    }
}

void MatchPlay::dealRound(Context& context) {
    const BoardId id = boardId();
    const auto computer = match.plan.seats[1].computer;
    const Mode againstComputer = match.setter() == 1 ? Mode::Solo : Mode::ComputerWatched;
    Board& next =
        boards.try_emplace(id, Board::forRules(match.gameOf(match.round), context.environment.language))
            .first->second;
    next.preferences.showsWorking = false;
    next.preferences.warns = false;
    next.deal(computer ? againstComputer : Mode::TwoPlayers, match.rulesOfRound(), contextFor(id, context));
    next.game().strength = next.game().roles().computerGuesses() ? *computer : solver::Strength::Hard;
    handOver = computer ? HandOver::None : HandOver::LookAway;
    hints = 0;
    hintedMove = -1;
}

void MatchPlay::carryOut(const Command& command, Context& context) {
    if (const auto* aboutMatch = std::get_if<MatchCommand>(&command)) {
        manage(*aboutMatch, context);
    } else if (match.showsWinner) {
        return;
    } else if (const auto* setup = std::get_if<Setup>(&command)) {
        setUp(*setup, context);
    } else if (const auto* move = std::get_if<Move>(&command)) {
        play(*move, context);
    }
}

void MatchPlay::setUp(const Setup& setup, Context& context) {
    if (isAnyOf<NewGame>(setup) && match.isDecided()) {
        finish(context);
    } else if (isAnyOf<NewGame>(setup)) {
        ++match.round;
        dealRound(context);
    } else if (const auto* choice = std::get_if<ChooseRules>(&setup)) {
        if (boardFor(choice->rules) == boardId()) {
            match.plan.games.front() = choice->rules;
            send(ChooseRules{match.rulesOfRound()}, context);
        }
    } else if (boardId() == BoardId::Hangman) {
        send(setup, context);
    }
}

void MatchPlay::play(Move move, Context& context) {
    const bool isTwoPlayers = game().roles().isTwoPlayers;
    if (isAnyOf<Proceed>(move)) {
        handOver = handOver == HandOver::Entered && isTwoPlayers ? HandOver::TakeOver : HandOver::None;
        return;
    }
    if (handOver != HandOver::None && !isAnyOf<Toggle, ReenterSecret>(move)) {
        return;
    }
    if (auto* offer = std::get_if<SetSecret>(&move); offer != nullptr && boardId() == BoardId::Hangman) {
        offer->rules =
            std::get<hangman::Rules>(match.rulesOfRound()); // A setter cannot bend them to their word.
    }
    const bool hadSecret = game().hasSecret();
    send(move, context);
    if (hadSecret && !game().hasSecret()) {
        handOver = HandOver::None;
    } else if (!hadSecret && game().hasSecret()) {
        const HandOver afterButton = isTwoPlayers ? HandOver::TakeOver : HandOver::None;
        handOver = boardId() == BoardId::Digits ? HandOver::Entered : afterButton;
    }
    if (isAnyOf<ShowHint>(move) && game().showsHelp(board().preferences) &&
        hintedMove != game().guessCount()) {
        hintedMove = game().guessCount();
        ++hints;
    }
    if (game().isOver() && !match.roundIsOver()) {
        match.results.push_back(resultOfRound(endOfRound()));
        recordIfSettled(context);
    }
}

RoundResult::End MatchPlay::endOfRound() const {
    using enum RoundResult::End;
    if (game().outcome() == Outcome::Won) {
        return Solved;
    }
    return game().triesSpent() == triesAllowed(game().rulesInForce()) ? Failed : GaveUp;
}

RoundResult MatchPlay::resultOfRound(RoundResult::End end) const {
    const int winningRow = isMemo(boardId()) && !game().isOver() ? 1 : 0;
    const int spent = game().triesSpent() + winningRow;
    // The computer cannot read a clue, so only its opponent can have asked for it.
    const int clues = game().usesClue() && !game().roles().computerGuesses() ? 1 : 0;
    return {end, spent, triesAllowed(game().rulesInForce()) - spent, hints + clues};
}

bool MatchPlay::canAgreeNoWord() const {
    const auto* words = std::get_if<HangmanGame>(&board().now);
    return words != nullptr && words->dictionaryLacksWord && !match.showsWinner && match.roundIsOver() &&
           match.results.back().points() == 0;
}

void MatchPlay::finish(Context& context) {
    if (match.showsWinner) {
        return;
    }
    match.showsWinner = true;
    handOver = HandOver::None;
    context.effects.cue = Cue::Win;
    recordIfSettled(context);
}

void MatchPlay::recordIfSettled(Context& context) const {
    if (!match.isDecided() || canAgreeNoWord()) {
        return;
    }
    std::array<int, 2> points = match.points();
    if (match.resigned) { // The progress file tells the winner by the points.
        points.at(*match.resigned) = 0;
        points.at(1 - *match.resigned) = std::max(1, points.at(1 - *match.resigned));
    }
    context.achieve(
        FinishedMatch{match.id, {match.plan.seats[0].identity(), match.plan.seats[1].identity()}, points});
}

void MatchPlay::manage(const MatchCommand& command, Context& context) {
    std::visit(Overloaded{
                   [&](const StartMatch& wanted) {
                       if (wanted.plan.isValid() && canBeReplaced()) {
                           if (match.hasScore()) {
                               finish(context);
                               context.effects.cue.reset();
                           }
                           start(wanted.plan, wanted.plan.seats[1].computer ? 1 : 0, context);
                       }
                   },
                   [&](const Rematch&) {
                       if (match.showsWinner) {
                           start(MatchPlan(match.plan), 1 - match.firstSetter, context);
                       }
                   },
                   [&](const FinishMatch&) {
                       if (match.canBeFinished()) {
                           finish(context);
                       }
                   },
                   [&](const Resign& resign) {
                       if (hasStarted() && !match.isDecided() && !match.plan.seats.at(resign.seat).computer) {
                           match.resigned = resign.seat;
                           finish(context);
                       }
                   },
                   [&](const AgreeNoWord&) {
                       if (canAgreeNoWord()) {
                           match.results.back().end = RoundResult::End::NoWord;
                           match.results.back().spare = 0;
                           recordIfSettled(context);
                       }
                   },
                   [&](const NamePlayers& named) {
                       for (int seat = 0; seat < 2 && !match.plan.length && !match.showsWinner; ++seat) {
                           match.plan.seats.at(seat).name = named.names.at(seat);
                       }
                   },
               },
               command);
}

void MatchPlay::describe(Frame& frame, const Progress& progress, Day /*today*/) const {
    const bool isGuessing = game().awaitsGuess() && handOver == HandOver::None && !match.showsWinner;
    frame.match = {.match = match,
                   .handOver = handOver,
                   .headToHead = match.showsWinner ? progress.headToHead(match.plan.seats) : HeadToHead(),
                   .pointsAtStake = isGuessing ? resultOfRound(RoundResult::End::Solved).points() : 0,
                   .hasStarted = hasStarted(),
                   .canBeReplaced = canBeReplaced(),
                   .canAgreeNoWord = canAgreeNoWord()};
}

} // namespace guesswork

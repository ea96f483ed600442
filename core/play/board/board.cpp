#include "core/play/board/board.h"

#include "core/words/built_in.h"

namespace guesswork {

using namespace command;

namespace {

template <typename... Kinds, typename Variant>
bool isAnyOf(const Variant& value) {
    return (std::holds_alternative<Kinds>(value) || ...);
}

/// The same text for the same secret, whatever the rules and the case of its letters.
std::string secretKey(const Challenge& challenge) {
    return std::visit(
        Overloaded{[](const WordChallenge& game) { return words::asOnTiles(game.word); },
                   [](const MemoChallenge& game) { return memo::toText(game.secret, game.rules); }},
        challenge);
}

/// Never 0, which stands for a round that has yet to be dealt.
Seed newAttemptId(Random& ids) {
    return std::max<Seed>(1, ids.anySeed());
}

Score scoreSoFar(const Game& game) {
    return game.roles().isTwoPlayers && !game.attempt.inMatch ? game.score.scored(game.outcome())
                                                              : game.score;
}

} // namespace

Game& gameIn(Snapshot& snapshot) {
    return std::visit([](Game& game) -> Game& { return game; }, snapshot);
}

const Game& gameIn(const Snapshot& snapshot) {
    return *std::visit([](const Game& game) { return &game; }, snapshot);
}

Cue cueAfterGuess(const Game& game, Tab tab) {
    if (game.roles().computerGuesses() || (tab == Tab::Memo && !game.isOver())) {
        return Cue::Row;
    }
    if (game.isOver()) {
        return game.outcome() == Outcome::Won ? Cue::Win : Cue::Loss;
    }
    return game.pointsForLastGuess() > 0 ? Cue::Hit : Cue::Miss;
}

void Board::setUp(const Setup& setup, const BoardContext& context) {
    Game& current = game();
    if (!current.accepts(setup)) {
        return;
    }
    Attempt next{.id = newAttemptId(context.ids)};
    if (const auto* code = std::get_if<PlayCode>(&setup)) {
        const std::string key = secretKey(code->challenge);
        if (const auto onBoard = current.challenge(); onBoard && secretKey(*onBoard) == key) {
            current.attempt.hasCode = true;
            rememberSecret();
        }
        next.hasCode = true;
        next.hinted = std::ranges::count(knownSecrets, key) > 0;
    } else if (isAnyOf<NewGame>(setup) && current.attempt.secretSeen) {
        next.hinted = !teacherView(context.random, context.pools).nextWord.empty();
    }
    leaveRound(setup, context);

    current.attempt = next;
    if (const auto* choice = std::get_if<ChooseMode>(&setup)) {
        current.mode = choice->mode;
        // A demonstration has a chart of its own where the working would be.
        preferences.showsWorking = preferences.showsWorking && current.mode != Mode::Demonstration;
    } else if (isAnyOf<PlayCode, PlayList, StartAfresh>(setup)) {
        current.mode = Mode::Solo;
    }
    current.strength = solver::Strength::Hard;
    current.handOver = current.roles().isTwoPlayers ? HandOver::LookAway : HandOver::None;
    current.deal(setup, {preferences, context.random, context.pools});
    if (context.teams) {
        context.teams->restartTimer();
    }
}

void Board::leaveRound(const Setup& setup, const BoardContext& context) {
    Game& current = game();
    if (current.guessCount() > 0) { // Walking out of a game loses it.
        setCounted(true, context);
    }
    const bool resetsScore = isAnyOf<ResetScore, StartAfresh>(setup);
    if (current.isInProgress() || (resetsScore && scoreSoFar(current).points != Score().points) ||
        (isAnyOf<RestartList>(setup) && !abandoned)) {
        abandoned = now;
    }
    if (resetsScore) {
        current.score = {};
    } else if (current.roles().isTwoPlayers && !current.attempt.inMatch) {
        current.score = current.score.next(current.outcome());
    }
    current.reviewed.reset();
    current.clearRound();
}

bool Board::playHandOver(const Move& move, const BoardContext& context) {
    Game& current = game();
    if (isAnyOf<ReenterSecret>(move) && current.canReenter()) {
        current.clearRound();
        current.deal(NewGame(), {preferences, context.random, context.pools});
        current.handOver = current.roles().isTwoPlayers ? HandOver::LookAway : HandOver::None;
        return true;
    }
    if (isAnyOf<Proceed, GiveUp>(move)) {
        current.handOver = HandOver::None;
    }
    return current.handOver != HandOver::None && !isAnyOf<Toggle>(move);
}

void Board::noteSecretSeen(const BoardContext& context) {
    Game& current = game();
    if (current.isContest() && current.awaitsGuess()) {
        play(GiveUp(), context);
        current.attempt.isForfeited = true;
    }
    current.attempt.secretSeen = true;
}

void Board::play(const Move& move, const BoardContext& context) {
    Game& current = game();
    const bool isFinal = current.attempt.inMatch || current.attempt.isForfeited;
    if (playHandOver(move, context) || (isFinal && isAnyOf<TakeBack>(move))) {
        return;
    }
    if (const auto* toggle = std::get_if<Toggle>(&move)) {
        preferences.*toggle->option = !(preferences.*toggle->option);
    }
    if (const auto* review = std::get_if<Review>(&move)) {
        current.reviewed = review->move;
    }
    const int guessesBefore = current.guessCount();
    const bool hadSecret = current.hasSecret();
    const bool wasOver = current.isOver();
    current.play(move, {preferences, context.random, context.pools, context.isSpeltRightly});
    if (current.roles().isTwoPlayers && current.hasSecret() && !hadSecret) {
        current.handOver = HandOver::TakeOver;
    }

    if (!current.isOver() || current.reviewed < 0) {
        current.reviewed.reset();
    }
    const int newGuesses = current.guessCount() - guessesBefore;
    if (newGuesses != 0 || current.hasSecret() != hadSecret) {
        abandoned.reset();
    }
    if (newGuesses < 0 || (wasOver && !current.isOver())) { // What was taken back has been seen.
        current.attempt.hinted = true;
    }
    if (context.teams && current.roles().teamsCanPlay() && !current.attempt.inMatch) {
        if (newGuesses > 0) {
            context.teams->score(current.attempt.id, current.pointsForLastGuess());
        } else if (newGuesses < 0) {
            context.teams->retract(current.attempt.id);
        } else if (current.hasSecret() != hadSecret) {
            context.teams->restartTimer();
        }
    }
}

void Board::undo(const BoardContext& context) {
    if (abandoned) {
        if (game().guessCount() > 0) { // A list's word that had been begun earlier is left once more.
            setCounted(true, context);
        }
        now = *std::exchange(abandoned, std::nullopt);
        game().reviewed.reset();
        game().resume();
        game().coverEntry();
        if (context.teams) {
            context.teams->restartTimer();
        }
    }
}

void Board::tryAgain(int moves, const BoardContext& context) {
    Game& current = game();
    if (current.canTryAgain() && !current.attempt.inMatch && moves >= 0 && moves < current.guessCount()) {
        current.attempt = {.id = newAttemptId(context.ids), .hinted = true, .isPractice = true};
        current.reviewed.reset();
        // This is no secret of the seed's, so it must not use up that generator.
        current.tryAgain(moves, {preferences, context.ids, context.pools});
    }
}

void Board::updateRecords(const BoardContext& context) {
    Game& current = game();
    Attempt& attempt = current.attempt;
    attempt.hinted =
        attempt.hinted ||
        (!current.isOver() && (attempt.secretSeen || current.usesClue() || current.showsHelp(preferences)));
    if (attempt.inMatch && current.isContest() && current.awaitsGuess() &&
        current.handOver == HandOver::None && current.showsHelp(preferences) &&
        std::exchange(attempt.hintedMove, current.guessCount()) != current.guessCount()) {
        ++attempt.hints;
    }
    setCounted(current.isOver() && current.guessCount() > 0, context);
    rememberSecret();
}

void Board::setCounted(bool counted, const BoardContext& context) {
    Game& current = game();
    Attempt& attempt = current.attempt;
    // A result from before the teams began must still be withdrawn when its game goes on.
    const bool forTeams = context.teams && (counted || current.streak.lastRound != attempt.id);
    if (std::exchange(attempt.counted, counted) == counted || forTeams || attempt.isPractice ||
        attempt.inMatch || !current.roles().countsInStatistics()) {
        return;
    }
    Streak& streak = current.streak;
    if (counted) {
        streak = {current.outcome() == Outcome::Won ? streak.wins + 1 : 0, attempt.id, streak.wins};
        context.log.emplace_back(GameResult{attempt.id, current.rulesInForce(),
                                            current.outcome() == Outcome::Won, current.guessCount(),
                                            attempt.hinted});
    } else {
        streak = streak.lastRound == attempt.id ? Streak{streak.before} : streak;
        context.log.emplace_back(Withdrawal{attempt.id});
    }
}

void Board::rememberSecret() {
    const Game& current = game();
    const auto challenge = current.attempt.hasCode ? current.challenge() : std::nullopt;
    const bool known = current.guessCount() > 0 || current.isOver() || current.attempt.hinted ||
                       current.roles().personSets();
    if (challenge && known && std::ranges::count(knownSecrets, secretKey(*challenge)) == 0) {
        knownSecrets.push_back(secretKey(*challenge));
        if (knownSecrets.size() > mostKnownSecrets) {
            knownSecrets.erase(knownSecrets.begin());
        }
    }
}

BoardView Board::view(const SolverAnswer* answer) const {
    const Game& current = game();
    Frame frame{current.mode, scoreSoFar(current), abandoned.has_value(), current.modes()};
    if (current.isOver()) {
        frame.ending = {.helped = current.attempt.hinted,
                        .winsInARow =
                            current.streak.lastRound == current.attempt.id ? current.streak.wins : 0,
                        .day = current.attempt.day,
                        .canTryAgain = current.canTryAgain() && !current.attempt.inMatch,
                        .reviewed = current.reviewed};
    }
    frame.handOver = current.handOver;
    frame.canReenter = current.canReenter();
    frame.isForfeited = current.attempt.isForfeited;
    return current.view(std::move(frame), preferences, answer);
}

TeacherView Board::teacherView(Random random, solver::WordPools& pools) const {
    const Game& current = game();
    TeacherView shown = current.teacherView({preferences, random, pools});
    shown.lookingForfeits = current.isContest() && current.awaitsGuess();
    if (current.attempt.inMatch || current.attempt.isForfeited) {
        shown.nextWord.clear();
        shown.canTakeBack = false;
    }
    return shown;
}

} // namespace guesswork

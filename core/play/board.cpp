#include "core/play/board.h"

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

Match scoredMatch(const Game& game) {
    return game.roles().isMatch ? game.match.scored(game.outcome()) : game.match;
}

} // namespace

Game& gameIn(Snapshot& snapshot) {
    return std::visit([](Game& game) -> Game& { return game; }, snapshot);
}

const Game& gameIn(const Snapshot& snapshot) {
    return *std::visit([](const Game& game) { return &game; }, snapshot);
}

void Board::setUp(const Setup& setup, const BoardContext& context) {
    Game& current = game();
    if (!current.accepts(setup)) {
        return;
    }
    Attempt next{.id = std::max<Seed>(1, context.ids.anySeed())};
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
    const bool endsMatch = isAnyOf<NewMatch, StartAfresh>(setup);
    if (current.isInProgress() || (endsMatch && scoredMatch(current).points != Match().points) ||
        (isAnyOf<RestartList>(setup) && !abandoned)) {
        abandoned = now;
    }
    if (endsMatch) {
        current.match = {};
    } else if (current.roles().isMatch) {
        current.match = current.match.next(current.outcome());
    }
    current.clearRound();
}

void Board::play(const Move& move, const BoardContext& context) {
    Game& current = game();
    if (const auto* toggle = std::get_if<Toggle>(&move)) {
        preferences.*toggle->option = !(preferences.*toggle->option);
    }
    const int guessesBefore = current.guessCount();
    const bool hadSecret = current.hasSecret();
    const bool wasOver = current.isOver();
    current.play(move, {preferences, context.random, context.pools});

    const int newGuesses = current.guessCount() - guessesBefore;
    if (newGuesses != 0 || current.hasSecret() != hadSecret) {
        abandoned.reset();
    }
    if (newGuesses < 0 || (wasOver && !current.isOver())) { // What was taken back has been seen.
        current.attempt.hinted = true;
    }
    if (context.teams && current.roles().teamsCanPlay()) {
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
        now = *std::exchange(abandoned, std::nullopt);
        game().resume();
        if (context.teams) {
            context.teams->restartTimer();
        }
    }
}

void Board::updateRecords(const BoardContext& context) {
    Game& current = game();
    Attempt& attempt = current.attempt;
    attempt.hinted =
        attempt.hinted || (!current.isOver() && (attempt.secretSeen || current.showsHelp(preferences)));
    setCounted(current.isOver() && current.guessCount() > 0, context);
    rememberSecret();
}

void Board::setCounted(bool counted, const BoardContext& context) {
    Game& current = game();
    Attempt& attempt = current.attempt;
    if (std::exchange(attempt.counted, counted) == counted || context.teams ||
        !current.roles().countsInStatistics()) {
        return;
    }
    if (counted) {
        context.log.emplace_back(GameResult{attempt.id, current.rulesInForce(),
                                            current.outcome() == Outcome::Won, current.guessCount(),
                                            attempt.hinted});
    } else {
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
    return game().view({game().mode, scoredMatch(game()), abandoned.has_value(), game().modes()}, preferences,
                       answer);
}

TeacherView Board::teacherView(Random random, solver::WordPools& pools) const {
    return game().teacherView({preferences, random, pools});
}

} // namespace guesswork

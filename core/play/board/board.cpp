#include "core/play/board/board.h"

#include "core/words/built_in.h"

namespace guesswork {

using namespace command;

namespace {

/// The same text for the same secret, whatever the rules and the case of its letters.
std::string secretKey(const Challenge& challenge) {
    return std::visit(
        Overloaded{[](const WordChallenge& game) { return words::asOnTiles(game.word); },
                   [](const MemoChallenge& game) { return memo::toText(game.secret, game.rules); }},
        challenge);
}

Cue cueAfterGuess(const Snapshot& snapshot) {
    const Game& game = gameIn(snapshot);
    if (game.roles().computerGuesses() || (isAnyOf<MemoGame>(snapshot) && !game.isOver())) {
        return Cue::Row;
    }
    if (game.isOver()) {
        return game.outcome() == Outcome::Won ? Cue::Win : Cue::Loss;
    }
    return game.pointsForLastGuess() > 0 ? Cue::Hit : Cue::Miss;
}

} // namespace

Game& gameIn(Snapshot& snapshot) {
    return std::visit([](Game& game) -> Game& { return game; }, snapshot);
}

const Game& gameIn(const Snapshot& snapshot) {
    return *std::visit([](const Game& game) { return &game; }, snapshot);
}

std::uint64_t newAttemptId(Random& ids) {
    return std::max<Seed>(1, ids.anySeed());
}

Board Board::forRules(const AnyRules& rules, const std::string& language) {
    if (const auto* wordRules = std::get_if<hangman::Rules>(&rules)) {
        return {HangmanGame(*wordRules, {words::Deck(words::builtInWords(language))})};
    }
    return {MemoGame(std::get<memo::Rules>(rules))};
}

void Board::apply(const Command& command, const BoardContext& context) {
    std::visit(Overloaded{
                   [&](const Setup& setup) { setUp(setup, context); },
                   [&](const Move& move) { play(move, context); },
                   [&](const Undo&) { undo(context); },
                   [&](const TryAgain& again) { tryAgain(again.move, context); },
                   [&](const NoteSecretSeen&) { game().attempt.secretSeen = true; },
                   [&](const NoteCodeShown&) { game().attempt.hasCode = true; },
                   [&](const NoteGuessWeighed&) { game().attempt.hinted = true; },
                   [](const auto&) {},
               },
               command);
    updateRecords(context);
}

void Board::deal(Mode mode, const AnyRules& rules, const BoardContext& context) {
    Game& current = game();
    abandoned.reset();
    current.reviewed.reset();
    current.clearRound();
    current.attempt = {.id = newAttemptId(context.ids)};
    current.mode = mode;
    if (auto* words = std::get_if<HangmanGame>(&now)) { // The setter may be another person now.
        words->typed = {};
    }
    current.deal(ChooseRules{rules}, {preferences, context.random, context.pools});
}

void Board::resume() {
    game().reviewed.reset();
    game().resume();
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
    if (current.guessCount() > 0) { // Walking out of a game loses it.
        setCounted(true, context);
    }
    if (current.isInProgress() || (isAnyOf<RestartList>(setup) && !abandoned)) {
        abandoned = now;
    }
    // The working that was opened for a review has not been asked for in the next game.
    if (current.isOver() && !current.attempt.hinted && context.countsInStatistics) {
        preferences.showsWorking = false;
    }
    const bool computerGuessed = current.roles().computerGuesses();
    current.reviewed.reset();
    current.clearRound();
    current.attempt = next;
    if (const auto* choice = std::get_if<ChooseMode>(&setup)) {
        current.mode = choice->mode;
        // A demonstration has a chart of its own where the working would be.
        preferences.showsWorking = preferences.showsWorking && current.mode != Mode::Demonstration;
    } else if (isAnyOf<PlayCode, PlayList, StartAfresh>(setup)) {
        current.mode = Mode::Solo;
    }
    if (computerGuessed && !current.roles().computerGuesses() && context.countsInStatistics) {
        preferences.showsWorking = false; // Nor has the computer's.
    }
    current.deal(setup, {preferences, context.random, context.pools});
}

void Board::play(const Move& move, const BoardContext& context) {
    Game& current = game();
    if (isAnyOf<ReenterSecret>(move) && current.canReenter()) {
        current.clearRound();
        current.deal(NewGame(), {preferences, context.random, context.pools});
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
    if (newGuesses > 0) {
        context.effects.cue = cueAfterGuess(now);
    } else if (const auto* answer = std::get_if<AnswerHint>(&move);
               answer != nullptr && answer->reply.isRight()) {
        context.effects.cue = Cue::Hit;
    }
}

void Board::undo(const BoardContext& context) {
    if (!abandoned) {
        return;
    }
    if (game().guessCount() > 0) { // A list's word that had been begun earlier is left once more.
        setCounted(true, context);
    }
    if (auto* earlier = std::get_if<HangmanGame>(&*abandoned)) { // Every other list keeps its place.
        earlier->words.setClosedLists(std::get<HangmanGame>(now).places());
    }
    now = *abandoned;
    abandoned.reset();
    resume();
}

void Board::tryAgain(int moves, const BoardContext& context) {
    Game& current = game();
    if (current.canTryAgain() && moves >= 0 && moves < current.guessCount()) {
        current.attempt = {.id = newAttemptId(context.ids), .hinted = true, .isPractice = true};
        current.reviewed.reset();
        // This is no secret of the seed's, so it must not use up that generator.
        current.tryAgain(moves, {preferences, context.ids, context.pools});
    }
}

void Board::updateList(const words::OwnList& list, const BoardContext& context) {
    const GameContext forGame{preferences, context.random, context.pools};
    std::get<HangmanGame>(now).updateList(list, forGame);
    if (abandoned) { // Otherwise undo would bring the old words back.
        std::get<HangmanGame>(*abandoned).updateList(list, forGame);
    }
    updateRecords(context);
}

void Board::takePlaces(const std::vector<ListPlace>& places) {
    auto& current = std::get<HangmanGame>(now);
    const std::vector<ListPlace> before = current.places();
    current.takePlaces(places, preferences);
    if (abandoned && std::get<HangmanGame>(*abandoned).words.list) { // Undo must not take a newer place back.
        const words::ListId& id = std::get<HangmanGame>(*abandoned).words.list->id;
        const auto old = placeIn(before, id);
        if (old && old != placeIn(current.places(), id)) {
            abandoned.reset();
        }
    }
}

void Board::updateRecords(const BoardContext& context) {
    Game& current = game();
    Attempt& attempt = current.attempt;
    attempt.hinted =
        attempt.hinted ||
        (!current.isOver() && (attempt.secretSeen || current.usesClue() || current.showsHelp(preferences)));
    setCounted(current.isOver() && current.guessCount() > 0, context);
    rememberSecret();
}

void Board::setCounted(bool counted, const BoardContext& context) {
    Game& current = game();
    Attempt& attempt = current.attempt;
    if (attempt.counted == counted) {
        return;
    }
    attempt.counted = counted;
    if (!context.countsInStatistics || attempt.isPractice || !current.roles().countsInStatistics()) {
        return;
    }
    Streak& streak = current.streak;
    if (counted) {
        streak = {current.outcome() == Outcome::Won ? streak.wins + 1 : 0, attempt.id, streak.wins};
        context.effects.log.emplace_back(GameResult{attempt.id, current.rulesInForce(),
                                                    current.outcome() == Outcome::Won, current.guessCount(),
                                                    attempt.hinted});
    } else {
        streak = streak.lastRound == attempt.id ? Streak{streak.before} : streak;
        context.effects.log.emplace_back(Withdrawal{attempt.id});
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

Frame Board::frame(const Policy& policy) const {
    const Game& current = game();
    Frame shown{.policy = policy,
                .mode = current.mode,
                .canUndo = policy.dealsAgain && abandoned,
                .canTakeBack = policy.takingBack == Policy::TakingBack::OnBoard && current.canTakeBack(),
                .canReenter = policy.reenters && current.canReenter()};
    if (current.isOver()) {
        shown.ending = {.helped = current.attempt.hinted,
                        .winsInARow =
                            current.streak.lastRound == current.attempt.id ? current.streak.wins : 0,
                        .canTryAgain = policy.dealsAgain && current.canTryAgain(),
                        .reviewed = current.reviewed};
    }
    return shown;
}

TeacherView Board::teacherView(Random random, solver::WordPools& pools) const {
    TeacherView shown = game().teacherView({preferences, random, pools});
    shown.canTakeBack = game().canTakeBack();
    shown.canReveal = shown.canReveal && !game().roles().computerGuesses();
    return shown;
}

} // namespace guesswork

// Hangman's set-ups and moves. hangman_game_views.cpp has what can be asked of the game.
#include "core/play/hangman_game.h"

#include "core/solver/words/shortlist.h"
#include "core/solver/words/slippery.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"

namespace guesswork {

using namespace command;

bool HangmanGame::accepts(const Setup& setup) const {
    if (std::holds_alternative<RepeatMissedWords>(setup) && isLesson()) {
        const words::Progress progress = words.list->lesson.progress();
        return progress.isLastWord() && progress.found < progress.words;
    }
    if (std::holds_alternative<RestartList>(setup) || std::holds_alternative<RepeatMissedWords>(setup)) {
        return isLesson();
    }
    return Game::accepts(setup);
}

void HangmanGame::clearRound() {
    if (isLesson() && round) {
        words.list->paused = {round->disclose().word, round->view().rules, round->moves(), attempt};
    }
    round.reset();
    answered.reset();
    wordTopic.reset();
    wordIsUnlisted = false;
    slips.clear();
    resume();
}

void HangmanGame::resume() {
    answer_.reset();
    fault_.reset();
    showsHint_ = false;
}

void HangmanGame::deal(const Setup& setup, const GameContext& context) {
    if (!std::holds_alternative<ChooseRules>(setup)) { // A setter may change the rules to suit their word.
        typed = {};
    }
    if (const auto* code = std::get_if<PlayCode>(&setup)) {
        startCode(std::get<WordChallenge>(code->challenge));
    } else if (std::holds_alternative<StartEasy>(setup)) {
        startEasyWord(context.random);
    } else {
        setUp(setup, context.random);
        startRound(context.random);
    }
}

void HangmanGame::setUp(const Setup& setup, Random& random) {
    const auto nextWord = [&] {
        words.list->lesson.advance(random);
        words.list->paused.reset();
    };
    std::visit(Overloaded{
                   [&](const NewGame&) {
                       if (isLesson()) {
                           nextWord();
                       }
                   },
                   [&](const ChooseRules& choice) {
                       rules = std::get<hangman::Rules>(choice.rules);
                       if (isLesson() && words.list->paused && words.list->paused->moves.hasBegun()) {
                           nextWord();
                       }
                   },
                   [&](const StartAfresh& start) {
                       rules = std::get<hangman::Rules>(start.rules);
                       words.useLanguage(start.language);
                       words.deck = words::Deck(words.deck.list());
                       words.topic.reset();
                   },
                   [&](const ChooseTopic& choice) {
                       words.closeList();
                       words.topic = choice.topic;
                   },
                   [&](const ChooseLanguage& choice) { words.useLanguage(choice.language); },
                   [&](const PlayList& choice) { words.open(choice.list, random); },
                   [&](const RestartList&) {
                       words.list = {words.list->id, words::Lesson(words.list->lesson.list(), random)};
                   },
                   [&](const RepeatMissedWords&) {
                       words.list->lesson.repeatMissed(random);
                       words.list->paused.reset();
                   },
                   [](const auto&) {},
               },
               setup);
}

void HangmanGame::startCode(const WordChallenge& code) {
    words.useLanguage(code.language);
    rules = code.rules;
    // A code holds only the word. If it is a built-in one, it gets its topic and clue back.
    const words::Entry* listed = words::findWord(*list(), code.word);
    wordIsUnlisted = listed == nullptr;
    wordTopic = listed != nullptr ? listed->topic : std::nullopt;
    round = hangman::Round::start(rules, list()->alphabet, code.word, listed != nullptr ? listed->clue : "")
                .value();
}

/// A short word of the first topic, which is animals, with its clue showing.
void HangmanGame::startEasyWord(Random& random) {
    constexpr int mostLetters = 4;
    const words::Entry* entry = words.deck.deal(rules, words::Topic{0}, random, mostLetters);
    if (entry == nullptr) {
        startRound(random);
    } else {
        wordTopic = entry->topic;
        round = hangman::Round::start(rules, list()->alphabet, entry->word, entry->clue).value();
    }
    round->showClue();
}

void HangmanGame::tryAgain(int moves, const GameContext& context) {
    const hangman::Moves kept{round->moves().letters.substr(0, moves)};
    const auto restart = [&](const std::string& word, const std::string& clue) {
        round = hangman::Round::start(round->view().rules, list()->alphabet, word, clue).value();
        round->replay(kept);
    };
    const hangman::Secret old = round->disclose();
    restart(old.word, old.clue);
    const auto candidates = pool(context.pools);
    std::vector<int> others = solver::shortlistFor(candidates->lexicon(), round->view()).entries;
    std::erase_if(others, [&](int entry) {
        return words::asOnTiles(candidates->entry(entry).word) == words::asOnTiles(old.word);
    });
    if (!others.empty()) {
        const words::Entry& entry =
            candidates->entry(others[context.random.below(static_cast<int>(others.size()))]);
        restart(entry.word, entry.clue);
    }
    resume();
}

void HangmanGame::startRound(Random& random) {
    const auto start = [this](const std::string& word, const std::string& clue) {
        round = hangman::Round::start(rulesForNewRound(), list()->alphabet, word, clue).value();
    };
    if (isLesson()) {
        startListWord();
    } else if (roles().setter == Setter::Computer) {
        const words::Entry& entry = *words.deck.deal(rules, words.topic, random);
        wordTopic = entry.topic;
        start(entry.word, entry.clue);
    } else if (roles().setter == Setter::SlipperyComputer) {
        // The word only sets the length. Its clue, or a topic that was not chosen, would stop being true.
        wordTopic = topic();
        start(words::Deck(list()).deal(rulesForNewRound(), wordTopic, random)->word, {});
    } else if (roles().setter == Setter::PersonInHead) {
        answered.emplace(rules);
    }
}

void HangmanGame::startListWord() {
    const words::Entry& entry = words.list->lesson.entry();
    const auto start = [&](const hangman::Rules& under) {
        return hangman::Round::start(under, list()->alphabet, entry.word, entry.clue).value();
    };
    round = start(rulesForNewRound());
    const auto paused = std::exchange(words.list->paused, std::nullopt);
    if (paused && paused->word == entry.word && paused->rules.allows(entry.letters)) {
        hangman::Round resumed = paused->moves.hasBegun() ? start(paused->rules) : *round;
        if (resumed.replay(paused->moves)) { // It can fail if an edit has removed a key from the list.
            round = std::move(resumed);
            attempt = paused->attempt;
        }
    }
    words.list->lesson.markFound(outcome() == Outcome::Won);
}

bool HangmanGame::updateList(const words::OwnList& own, const GameContext& context) {
    if (!words.isOpen(own.id)) {
        return false;
    }
    const bool restarts = playsOwnList() && own.id.fingerprint != words.list->id.fingerprint;
    if (restarts) {
        clearRound();
    }
    words.open(own, context.random);
    if (restarts) {
        attempt = {.id =
                       attempt.id + 1}; // Replaced by the old attempt if the word on the board is unchanged.
        startRound(context.random);
    }
    return restarts;
}

void HangmanGame::play(const Move& move, const GameContext& context) {
    if (round) {
        std::visit(Overloaded{
                       [&](const GuessLetter& letter) { guess(letter.typed, context.pools); },
                       [&](const ShowClue&) { round->showClue(); },
                       [&](const ShowHint&) { showsHint_ = !isOver(); },
                       [&](const GiveUp&) { round->giveUp(); },
                       [&](const TakeBack&) { takeBack(); },
                       [](const auto&) {},
                   },
                   move);
    } else if (answered) {
        std::visit(Overloaded{
                       [&](const AnswerLetter& reply) { answered->answer(reply.key, reply.places); },
                       [&](const ChooseLength& length) { answered->resize(length.letters); },
                       [&](const TakeBack&) { answered->takeBack(); },
                       [](const auto&) {},
                   },
                   move);
    } else if (const auto* typing = std::get_if<TypeSecret>(&move)) {
        typed = typing->typed;
        fault_.reset();
    } else if (const auto* handOver = std::get_if<SetSecret>(&move)) {
        setSecret(handOver->rules);
    }
    if (isLesson()) {
        words.list->lesson.markFound(outcome() == Outcome::Won);
    }
}

void HangmanGame::setSecret(const hangman::Rules& chosen) {
    auto started = hangman::Round::start(chosen, list()->alphabet, typed.word, typed.clue);
    if (!started) {
        fault_ = started.error();
        return;
    }
    rules = chosen;
    round = std::move(*started);
    typed = {};
    resume();
}

void HangmanGame::guess(const std::string& letter, solver::WordPools& pools) {
    if (roles().setter == Setter::SlipperyComputer) {
        if (const hangman::Answer trial = hangman::Round(*round).guess(letter); trial.isMove()) {
            dodge(text::codePoints(trial.letter).front(), *pool(pools));
        }
    }
    answer_ = round->guess(letter);
    showsHint_ = false;
}

void HangmanGame::dodge(text::Key key, solver::WordPool& candidates) {
    const hangman::View before = round->view();
    // No word fits if the game was saved by a release that had other built-in words.
    if (solver::workOut(candidates.lexicon(), before).wordsLeft == 0) {
        slips.push_back({key, 1, 1});
        return;
    }
    const solver::Dodge dodge = solver::dodge(candidates.lexicon(), before, key);
    slips.push_back({key, dodge.before, dodge.after});
    const hangman::Moves moves = round->moves();
    round = hangman::Round::start(before.rules, list()->alphabet, candidates.entry(dodge.entry).word).value();
    round->replay(moves);
}

void HangmanGame::takeBack() {
    if (round->takeBack() && !slips.empty()) {
        slips.pop_back();
    }
    resume();
}

} // namespace guesswork

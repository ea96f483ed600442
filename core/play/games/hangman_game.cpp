// Hangman's set-ups and moves. hangman_game_views.cpp has what can be asked of the game.
#include "core/play/games/hangman_game.h"

#include "core/solver/words/shortlist.h"
#include "core/solver/words/slippery.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"
#include "core/words/levels.h"

namespace guesswork {

using namespace command;

bool HangmanGame::accepts(const Setup& setup) const {
    if (const auto* repeat = std::get_if<RepeatWords>(&setup)) {
        return goesThroughList() && !repeat->entries.empty() &&
               std::ranges::all_of(repeat->entries, [this](int entry) {
                   return entry >= 0 && entry < std::ssize(list()->entries);
               });
    }
    if (std::holds_alternative<RestartList>(setup)) {
        return goesThroughList();
    }
    return true;
}

void HangmanGame::clearRound() {
    if (words.list) {
        words.list->paused = wordInPlay();
    }
    if (words.firstWins && mode == Mode::Solo && !playsOwnList() && outcome() == Outcome::Won) {
        words.firstWins =
            *words.firstWins < words::winsToAllWords - 1 ? std::optional(*words.firstWins + 1) : std::nullopt;
    }
    round.reset();
    answered.reset();
    wordTopic.reset();
    wordIsUnlisted = false;
    wordIsEasy = false;
    clueIsGiven = false;
    dictionaryLacksWord = false;
    slips.clear();
    resume();
}

void HangmanGame::resume() {
    answer_.reset();
    fault_.reset();
    wordIsUnknown_ = false;
    showsHint_ = false;
    wrongWord_.clear();
}

void HangmanGame::refuseWord(const std::string& guessed) {
    resume();
    wrongWord_ = text::tidy(guessed);
}

void HangmanGame::settle(const Preferences& preferences) {
    if (round && preferences.alwaysShowsClue && !roles().computerGuesses()) {
        round->showClue();
    }
    if (round && goesThroughList()) {
        words.list->drill.record(outcome() == Outcome::Won, round->view().misses);
    }
}

void HangmanGame::settleNewRound(const Preferences& preferences) {
    settle(preferences);
    // A paused word whose clue was asked for has that in its attempt.
    clueIsGiven = round && round->moves().clueShown;
}

void HangmanGame::deal(const Setup& setup, const GameContext& context) {
    // A setter may change the rules to suit their word.
    if (!std::holds_alternative<ChooseRules>(setup) && !std::holds_alternative<ChooseDigraphs>(setup)) {
        typed = {};
    }
    digraphs = wantsDigraphs;
    if (const auto* code = std::get_if<PlayCode>(&setup)) {
        startCode(std::get<WordChallenge>(code->challenge));
    } else if (std::holds_alternative<StartEasy>(setup)) {
        startFirstWord(context.random);
    } else {
        setUp(setup, context.random);
        startRound(context.random);
    }
    settleNewRound(context.preferences);
}

void HangmanGame::setUp(const Setup& setup, Random& random) {
    const auto nextWord = [&] {
        words.list->drill.advance(random);
        words.list->paused.reset();
    };
    const auto leaveBegunWord = [&] {
        if (goesThroughList() && words.list->paused && words.list->paused->moves.hasBegun()) {
            nextWord();
        }
    };
    std::visit(
        Overloaded{
            [&](const NewGame&) {
                if (goesThroughList()) {
                    nextWord();
                }
            },
            [&](const ChooseRules& choice) {
                rules = std::get<hangman::Rules>(choice.rules);
                leaveBegunWord();
            },
            [&](const ChooseDigraphs& choice) {
                digraphs = wantsDigraphs = choice.joined;
                leaveBegunWord();
            },
            [&](const ChooseEasyWords& choice) {
                words.closeList();
                words.easyOnly = choice.easy;
            },
            [&](const StartAfresh& start) {
                rules = std::get<hangman::Rules>(start.rules);
                words.useLanguage(start.language);
                words.deck = words::Deck(words.deck.list());
                words.topic.reset();
                words.easyOnly = false;
                words.firstWins.reset(); // A seed gives the same words whoever plays, and however well.
            },
            [&](const ChooseTopic& choice) {
                words.closeList();
                words.topic = choice.topic;
            },
            [&](const ChooseLanguage& choice) { words.useLanguage(choice.language); },
            [&](const PlayList& choice) { words.open(choice.list, random); },
            [&](const RestartList&) {
                words.list = {words.list->id, words::Drill(words.list->drill.list(), random)};
            },
            [&](const RepeatWords& repeat) {
                words.list->drill.repeat(repeat.entries, random);
                words.list->paused.reset();
            },
            [](const auto&) {},
        },
        setup);
}

void HangmanGame::startWord(const hangman::Rules& under, const words::Entry& entry) {
    round =
        hangman::Round::start(under, alphabet(), entry.word, entry.clue, list()->images.of(entry)).value();
}

void HangmanGame::startCode(const WordChallenge& code) {
    words.useLanguage(code.language);
    rules = code.rules;
    digraphs = code.digraphs;
    // A code holds only the word. If it is a built-in one, it gets its topic and clue back.
    const words::Entry* listed = words::findWord(*list(), code.word);
    wordIsUnlisted = listed == nullptr;
    wordTopic = listed != nullptr ? listed->topic : std::nullopt;
    startWord(rules, {code.word, listed != nullptr ? listed->clue : ""});
}

/// A short, easy word of the first topic, which is animals, with its picture showing.
void HangmanGame::startFirstWord(Random& random) {
    words.firstWins = 0;
    const words::WordFilter step = words::firstStepAfter(0, filter(), *list()).filter;
    words::WordFilter animals = step;
    animals.topic = words::Topic{0};
    startDeckWord(animals.leavesEnoughOf(*list()) ? animals : step, true, random);
}

void HangmanGame::startDeckWord(const words::WordFilter& chosen, bool showsClue, Random& random) {
    const words::Entry& entry = *words.deck.deal(chosen, random);
    // A computer that knew the topic would have hardly any words to choose among.
    wordTopic = roles().computerGuesses() ? chosen.topic : entry.topic;
    wordIsEasy = chosen.easyOnly;
    startWord(chosen.rules, entry);
    if (showsClue) {
        round->showClue();
    }
}

void HangmanGame::tryAgain(int moves, const GameContext& context) {
    const hangman::Moves kept{round->moves().letters.substr(0, moves), clueIsGiven};
    const auto restart = [&](const words::Entry& entry) {
        startWord(round->view().rules, entry);
        round->replay(kept);
    };
    const hangman::Secret old = round->disclose();
    restart({old.word, old.clue});
    const auto candidates = pool(context.pools);
    std::vector<int> others = solver::shortlistFor(candidates->lexicon(), round->view()).entries;
    std::erase_if(others, [&](int entry) {
        return words::asOnTiles(candidates->entry(entry).word) == words::asOnTiles(old.word);
    });
    if (!others.empty()) {
        restart(candidates->entry(others[context.random.below(static_cast<int>(others.size()))]));
    }
    resume();
}

void HangmanGame::startRound(Random& random) {
    const words::WordFilter chosen = filter();
    if (goesThroughList()) {
        startListWord();
    } else if (dealsFirstWords()) {
        const words::FirstStep step = words::firstStepAfter(*words.firstWins, chosen, *list());
        startDeckWord(step.filter, step.showsClue, random);
    } else if (roles().setter == Setter::Computer) {
        startDeckWord(chosen, words.easyOnly, random);
    } else if (roles().setter == Setter::SlipperyComputer) {
        // The word only sets the length. Its clue, or a topic that was not chosen, would stop being true.
        wordTopic = chosen.topic;
        wordIsEasy = chosen.easyOnly;
        startWord(chosen.rules, {words::Deck(list()).deal(chosen, random)->word, {}});
    } else if (roles().setter == Setter::PersonInHead) {
        answered.emplace(rules);
    }
}

void HangmanGame::startListWord() {
    const words::Entry& entry = words.list->drill.entry();
    const auto paused = std::exchange(words.list->paused, std::nullopt);
    const bool isPaused =
        paused && paused->word == entry.word && paused->rules.allows(entry.letterCount(paused->digraphs));
    if (isPaused) {
        const bool hasBegun = paused->moves.hasBegun();
        digraphs = hasBegun ? paused->digraphs : digraphs;
        startWord(hasBegun ? paused->rules : rulesForNewRound(), entry);
    }
    if (isPaused && round->replay(paused->moves)) { // It can fail if an edit has removed a key from the list.
        attempt = paused->attempt;
    } else {
        digraphs = wantsDigraphs;
        startWord(rulesForNewRound(), entry);
    }
}

void HangmanGame::takePlaces(const std::vector<ListPlace>& taken, const Preferences& preferences) {
    words.setClosedLists(taken);
    const auto place = words.list ? placeIn(taken, words.list->id) : std::nullopt;
    if (!place || (place->bookmark == words.list->drill.bookmark() && place->paused == wordInPlay())) {
        return;
    }
    const bool movesBoard = goesThroughList() && round;
    if (movesBoard) {
        reviewed.reset();
        clearRound();
    }
    words.list = {words.list->id, words::Drill(words.list->drill.list(), place->bookmark), place->paused};
    if (movesBoard) {
        attempt = {.id = attempt.id + 1}; // Replaced by the other window's, if that has a word on its board.
        startListWord();
        settleNewRound(preferences);
    }
}

void HangmanGame::updateList(const words::OwnList& own, const GameContext& context) {
    if (!words.isOpen(own.id)) {
        return;
    }
    const bool restarts = playsOwnList() && own.id.fingerprint != words.list->id.fingerprint;
    if (restarts) {
        clearRound();
    }
    words::OwnList updated = own;
    if (own.id.fingerprint ==
        words.list->id.fingerprint) { // An earlier release may have given it other keys.
        updated.words = words.list->drill.list();
    }
    words.open(updated, context.random);
    if (restarts) {
        attempt = {.id =
                       attempt.id + 1}; // Replaced by the old attempt if the word on the board is unchanged.
        startRound(context.random);
        settleNewRound(context.preferences);
    }
}

void HangmanGame::play(const Move& move, const GameContext& context) {
    if (round) {
        std::visit(
            Overloaded{
                [&](const GuessLetter& letter) {
                    if (!roles().computerGuesses()) {
                        guess(letter.typed, context);
                    }
                },
                [&](const AnswerLetter& reply) { // The program knows the word, and gives the answer itself.
                    if (roles().computerGuesses()) {
                        guess(text::textOf(reply.key), context);
                    }
                },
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
                       [&](const TakeBackAnswer&) { answered->takeBack(); },
                       [](const auto&) {},
                   },
                   move);
    } else if (const auto* typing = std::get_if<TypeSecret>(&move)) {
        typed = typing->typed;
        resume();
    } else if (const auto* offer = std::get_if<SetSecret>(&move)) {
        setSecret(*offer, context.isSpeltRightly);
    }
    settle(context.preferences);
}

void HangmanGame::setSecret(const SetSecret& offer, const SpellCheck& isSpeltRightly) {
    auto started = hangman::Round::start(offer.rules, alphabet(), typed.word, typed.clue);
    if (!started) {
        fault_ = started.error();
        return;
    }
    rules = offer.rules;
    fault_.reset();
    const bool isLacking = isSpeltRightly && words::findWord(*list(), typed.word) == nullptr &&
                           !isSpeltRightly(list()->language, typed.word);
    wordIsUnknown_ = isLacking && !offer.insists;
    if (wordIsUnknown_) {
        return;
    }
    round = std::move(*started);
    dictionaryLacksWord = isLacking;
    typed = {};
    resume();
}

void HangmanGame::guess(const std::string& letter, const GameContext& context) {
    if (roles().setter == Setter::SlipperyComputer) {
        if (const hangman::Answer trial = hangman::Round(*round).guess(letter); trial.isMove()) {
            dodge(text::keyOf(text::codePoints(trial.letter)), *pool(context.pools), context.random);
        }
    }
    resume();
    answer_ = round->guess(letter);
}

void HangmanGame::dodge(text::Key key, solver::WordPool& candidates, Random& random) {
    const hangman::View before = round->view();
    // No word fits if the game was saved by a release that had other built-in words.
    if (solver::workOut(candidates.lexicon(), before).wordsLeft == 0) {
        slips.push_back({key, 1, 1});
        return;
    }
    const solver::Dodge dodge = solver::dodge(candidates.lexicon(), before, key, random);
    slips.push_back({key, dodge.before, dodge.after});
    const hangman::Moves moves = round->moves();
    startWord(before.rules, {candidates.entry(dodge.entry).word, {}});
    round->replay(moves);
}

void HangmanGame::takeBack() {
    if (round->takeBack() && !slips.empty()) {
        slips.pop_back();
    }
    resume();
}

} // namespace guesswork

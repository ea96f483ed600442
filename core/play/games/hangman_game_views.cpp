#include "core/play/games/hangman_game.h"
#include "core/play/stars.h"
#include "core/play/teams.h"
#include "core/text/language.h"
#include "core/words/built_in.h"

namespace guesswork {

const words::ListPointer& HangmanGame::list() const {
    return playsOwnList() ? words.list->drill.list() : words.deck.list();
}

std::optional<PausedWord> HangmanGame::wordInPlay() const {
    if (!goesThroughList() || !round) {
        return words.list->paused;
    }
    return PausedWord{round->disclose().word, round->view().rules, round->moves(), attempt, digraphs};
}

std::vector<ListPlace> HangmanGame::places() const {
    std::vector<ListPlace> all = words.closedLists;
    if (words.list) {
        all.insert(all.begin(), {words.list->id, words.list->drill.bookmark(), wordInPlay()});
    }
    return all;
}

std::optional<ListInPlay> HangmanGame::listInPlay() const {
    if (!playsOwnList()) {
        return std::nullopt;
    }
    const words::Drill& drill = words.list->drill;
    return ListInPlay{list()->name,
                      drill.progress(),
                      goesThroughList(),
                      drill.fitsPenjat(digraphs),
                      rulesForNewRound() != rules,
                      !words.list->id.keptId.empty()};
}

hangman::Rules HangmanGame::rulesForNewRound() const {
    const bool overruled =
        playsOwnList() && !words.list->drill.fitsPenjat(digraphs) && rules.set == hangman::RuleSet::Penjat;
    return overruled ? hangman::Rules::classic() : rules;
}

words::WordFilter HangmanGame::filter() const {
    return words::WordFilter{rulesForNewRound(), topic(), words.easyOnly && !playsOwnList(), digraphs}
        .widenedFor(*list());
}

bool HangmanGame::dealsFirstWords() const {
    return words.firstWins && mode == Mode::Solo && !words.list && !words.topic && !words.easyOnly;
}

AnyRules HangmanGame::rulesInForce() const {
    return round ? round->view().rules : rulesForNewRound();
}

std::optional<hangman::View> HangmanGame::roundView() const {
    if (answered) {
        hangman::View view = answered->view();
        view.shortenDoubles(alphabet());
        return view;
    }
    return round ? std::optional(round->view()) : std::nullopt;
}

Outcome HangmanGame::outcome() const {
    if (answered) {
        return answered->view().outcome;
    }
    return round ? round->outcome() : Outcome::Playing;
}

int HangmanGame::guessCount() const {
    if (answered) {
        return static_cast<int>(answered->answers().size());
    }
    return round ? static_cast<int>(round->moves().letters.size()) : 0;
}

int HangmanGame::pointsForLastGuess() const {
    hangman::Round before = *round;
    before.takeBack();
    return pointsFor(before.view(), round->view());
}

bool HangmanGame::showsHelp(const Preferences& preferences) const {
    return showsHint_ || (hasWorking() && preferences.showsWorking);
}

/// In another language the only words at hand are the list's own.
bool HangmanGame::hasHints() const {
    return text::languageOfLocale(list()->language).has_value();
}

bool HangmanGame::canTakeBack() const {
    return guessCount() > 0 || (round && round->moves().givenUp);
}

bool HangmanGame::usesClue() const {
    return round && round->moves().clueShown && !clueIsGiven;
}

int HangmanGame::triesSpent() const {
    return static_cast<int>(roundView().value_or(hangman::View()).misses.size());
}

int HangmanGame::stars() const {
    return starsFor(*roundView(), attempt.hinted);
}

/// A list has its own way to repeat missed words, and a word from outside the list has no others like it.
bool HangmanGame::canTryAgain() const {
    return mode == Mode::Solo && isOver() && !goesThroughList() && !wordIsUnlisted;
}

BoardView HangmanGame::view(Frame frame, const Preferences& preferences, const SolverAnswer* answer) const {
    const words::WordList& builtIn = *words.deck.list();
    const auto language = text::languageOfLocale(builtIn.language); // Homework may be in any other.
    const auto* reasoning = std::get_if<solver::WordReasoning>(answer);
    frame.ending.stars = isOver() ? std::optional(stars()) : std::nullopt;
    text::Alphabet keys = alphabet();
    keys.writing.lowerCase = preferences.lowerCase;
    std::optional<hangman::View> shown = roundView();
    if (shown) {
        shown->writing = keys.writing;
    }
    return HangmanBoardView{
        .frame = std::move(frame),
        .rules = std::get<hangman::Rules>(rulesInForce()),
        .alphabet = std::move(keys),
        .topics = builtIn.topics,
        .chosenTopic = words.topic,
        .wordTopic = wordTopic ? builtIn.topics.at(*wordTopic) : std::string(),
        .languageName = language ? text::language(*language).name : std::string(),
        .list = listInPlay(),
        .round = std::move(shown),
        .typed = typed,
        .answer = answer_,
        .fault = fault_,
        .showsWorking = (hasWorking() && preferences.showsWorking) || mode == Mode::Demonstration,
        .showsHint = showsHint_,
        .reasoning = reasoning != nullptr && reasoning->advice ? std::optional(*reasoning) : std::nullopt,
        .slips = isOver() ? slips : std::vector<hangman::Slip>(),
        .letters = round ? round->moves().letters : std::u32string(),
        .easyWords = words.easyOnly,
        .language = list()->language,
        .wordIsUnknown = wordIsUnknown_,
        .dictionaryLacksWord = dictionaryLacksWord,
        .alwaysShowsClue = preferences.alwaysShowsClue,
        .wrongWord = wrongWord_,
    };
}

std::shared_ptr<solver::WordPool> HangmanGame::pool(solver::WordPools& pools) const {
    return pools.poolFor({.list = list(), .topic = wordTopic, .easyOnly = wordIsEasy, .digraphs = digraphs});
}

std::shared_ptr<solver::WordPool> HangmanGame::wholeLanguage(solver::WordPools& pools) const {
    using Accents = solver::Lexicon::Accents;
    return pools.poolFor({.list = words::builtInWords(text::languageOfLocale(list()->language).value()),
                          .wholeLanguage = true,
                          .accents = answered ? Accents::Ignored : Accents::Shown,
                          .digraphs = alphabet().hasDigraphs()});
}

std::optional<SolverQuery> HangmanGame::query(const Preferences& /*preferences*/,
                                              solver::WordPools& pools) const {
    if (isOver() || (!round && !answered)) {
        return std::nullopt;
    }
    if (roles().computerGuesses()) {
        return solver::WordQuery{roles().personSets() ? wholeLanguage(pools) : pool(pools), *roundView(),
                                 true, opponent()};
    }
    if (showsHint_) {
        return hintQuery(pools);
    }
    if (roles().setter == Setter::SlipperyComputer) { // So that its words are indexed before the first guess.
        return solver::WordQuery{pool(pools), *roundView()};
    }
    return std::nullopt;
}

SolverQuery HangmanGame::hintQuery(solver::WordPools& pools) const {
    return solver::WordQuery{wholeLanguage(pools), round->view(), true};
}

std::optional<Challenge> HangmanGame::challenge() const {
    if (!round || (roles().setter == Setter::SlipperyComputer && !isOver())) {
        return std::nullopt;
    }
    return WordChallenge{round->view().rules, list()->language, round->disclose().word,
                         alphabet().hasDigraphs()};
}

TeacherView HangmanGame::teacherView(const GameContext& context) const {
    using enum TeacherView::NoSecret;
    TeacherView shown{.canReveal = awaitsGuess()};
    if (const auto secret = challenge()) {
        shown.secret = *secret;
        shown.clue = round->disclose().clue;
    } else if (round || answered) {
        shown.secret = round ? Slippery : OnlyPlayerKnows;
    }
    // Peek at the next word, using a copy of the game. A new player's depends on how this one ends.
    if (roles().setter == Setter::Computer && (isOver() || !dealsFirstWords())) {
        HangmanGame next = *this;
        next.clearRound();
        next.deal(command::NewGame(), context);
        shown.nextWord = text::withoutLetterBreaks(next.round->disclose().word);
    }
    return shown;
}

} // namespace guesswork

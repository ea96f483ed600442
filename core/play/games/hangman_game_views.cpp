#include "core/play/games/hangman_game.h"
#include "core/play/stars.h"
#include "core/play/teams.h"
#include "core/text/language.h"

namespace guesswork {

const words::ListPointer& HangmanGame::list() const {
    return playsOwnList() ? words.list->drill.list() : words.deck.list();
}

std::vector<Mode> HangmanGame::modes() const {
    return {
        Mode::Solo,     Mode::ForClass,     Mode::TwoPlayers, Mode::ComputerGuesses, Mode::ComputerWatched,
        Mode::Slippery, Mode::Demonstration};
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

AnyRules HangmanGame::rulesInForce() const {
    return round ? round->view().rules : rulesForNewRound();
}

std::optional<hangman::View> HangmanGame::roundView() const {
    if (answered) {
        return answered->view();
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
    return showsHint_ || preferences.showsWorking;
}

/// At the easy level the picture is part of the game.
bool HangmanGame::usesClue() const {
    return round && round->moves().clueShown && !wordIsEasy;
}

int HangmanGame::triesSpent() const {
    return static_cast<int>(roundView().value_or(hangman::View()).misses.size());
}

int HangmanGame::stars() const {
    return starsFor(*roundView(), attempt.hinted);
}

/// A lesson has its own way to repeat missed words, and a word from outside the list has no others like it.
bool HangmanGame::canTryAgain() const {
    return mode == Mode::Solo && isOver() && !goesThroughList() && !wordIsUnlisted;
}

BoardView HangmanGame::view(Frame frame, const Preferences& preferences, const SolverAnswer* answer) const {
    const words::WordList& builtIn = *words.deck.list();
    std::optional<ListInPlay> inPlay;
    if (playsOwnList()) {
        const words::Drill& lesson = words.list->drill;
        inPlay = {list()->name, lesson.progress(), goesThroughList(), lesson.fitsPenjat(digraphs),
                  rulesForNewRound() != rules};
    }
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
        .languageName = text::language(builtIn.language).name,
        .list = inPlay,
        .round = std::move(shown),
        .typed = typed,
        .answer = answer_,
        .fault = fault_,
        .showsWorking = preferences.showsWorking || mode == Mode::Demonstration,
        .showsHint = showsHint_,
        .reasoning = reasoning != nullptr ? std::optional(*reasoning) : std::nullopt,
        .slips = isOver() ? slips : std::vector<hangman::Slip>(),
        .letters = round ? round->moves().letters : std::u32string(),
        .easyWords = words.easyOnly,
        .language = list()->language,
        .wordIsUnknown = wordIsUnknown_,
        .wrongWord = wrongWord_,
    };
}

std::shared_ptr<solver::WordPool> HangmanGame::pool(solver::WordPools& pools) const {
    using Accents = solver::Lexicon::Accents;
    // The word's topic is on the board, so counting within it gives nothing away.
    return pools.poolFor({list(), wordTopic, roles().personSets() || wordIsUnlisted,
                          answered ? Accents::Ignored : Accents::Shown, wordIsEasy, digraphs});
}

std::optional<SolverQuery> HangmanGame::query(const Preferences& preferences,
                                              solver::WordPools& pools) const {
    const bool wantsAdvice = showsHint_ || roles().computerGuesses();
    // The slippery setter asks too, so that its words are indexed before the first guess needs them.
    const bool wanted = wantsAdvice || preferences.showsWorking || roles().setter == Setter::SlipperyComputer;
    if (!wanted || isOver() || (!round && !answered)) {
        return std::nullopt;
    }
    return solver::WordQuery{pool(pools), *roundView(), wantsAdvice, opponent()};
}

SolverQuery HangmanGame::hintQuery(solver::WordPools& pools) const {
    return solver::WordQuery{pool(pools), round->view(), true};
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
    TeacherView shown{.canTakeBack = guessCount() > 0 || (round && round->moves().givenUp),
                      .canReveal = awaitsGuess()};
    if (const auto secret = challenge()) {
        shown.secret = *secret;
        shown.clue = round->disclose().clue;
    } else if (round || answered) {
        shown.secret = round ? Slippery : OnlyPlayerKnows;
    }
    if (roles().setter == Setter::Computer) { // Peek at the next word, using a copy of the game.
        HangmanGame next = *this;
        next.deal(command::NewGame(), context);
        shown.nextWord = text::withoutLetterBreaks(next.round->disclose().word);
    }
    return shown;
}

} // namespace guesswork

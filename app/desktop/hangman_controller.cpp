#include "app/desktop/hangman_controller.h"

#include "core/play/teams.h"
#include "core/solver/words/slippery.h"
#include "core/solver/words/word_working.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"
#include "ui/hangman/hangman_page.h"
#include "ui/hangman/hangman_text.h"
#include "ui/widgets/strings.h"

namespace guesswork::desktop {

using ui::HangmanPage;

namespace {

HangmanState firstState(const Options& options, std::string_view language) {
    return {options.hangmanRules, words::Deck(words::builtInWords(language))};
}

} // namespace

HangmanController::HangmanController(HangmanPage& page, const Options& options, std::string_view language,
                                     const saving::HangmanBoard* saved)
    : Controller(page, saved != nullptr ? saved->table : Table(firstState(options, language))), page_(page),
      random_(options.seed), showsWorking_(saved != nullptr && saved->showsWorking),
      thinker_(reasonAboutWords, [this] { show(); }),
      teachersThinker_(reasonAboutWords, [this] { Q_EMIT changed(); }) {
    connect(&page, &HangmanPage::guessed, this, &HangmanController::guess);
    connect(&page, &HangmanPage::secretOffered, this, &HangmanController::setSecret);
    connect(&page, &HangmanPage::rulesWanted, this, &HangmanController::chooseRules);
    connect(&page, &HangmanPage::secretEdited, this, [this] {
        fault_.reset();
        show();
    });
    connect(&page, &HangmanPage::clueWanted, this, [this] {
        table()->round->showClue();
        show();
    });
    connect(&page, &HangmanPage::topicWanted, this, [this](std::optional<words::Topic> topic) {
        table().clear();
        table()->chosenTopic = topic;
        table()->lesson.reset();
        deal();
    });
    connect(&page, &HangmanPage::missedWordsWanted, this, [this] {
        table().clear();
        table()->lesson->repeatMissed(random_);
        table()->lessonWordIsSpent = false;
        deal();
    });
    connectReasoning();
    saved != nullptr ? goOn(options, language, saved->typed) : deal();
}

void HangmanController::goOn(const Options& options, std::string_view language,
                             const hangman::Secret& typed) {
    const bool otherRules =
        options.rulesAreChosen && options.game == BoardId::Hangman && options.hangmanRules != table()->rules;
    // The usual language of the words waits for the end of a game; one that was asked for does not.
    const bool otherLanguage =
        !table()->lesson && language != list()->language && (!options.language.empty() || !isInProgress());
    if (options.seed) {
        table().restart(firstState(options, language), table()->lesson.has_value());
        deal();
    } else if (otherRules || otherLanguage) {
        table().clear();
        table()->rules = otherRules ? options.hangmanRules : table()->rules;
        if (otherLanguage) {
            useLanguage(language);
        }
        deal();
    } else {
        resume();
        if (!typed.word.empty() || !typed.clue.empty()) {
            page_.restoreEntry(typed);
        }
    }
}

saving::HangmanBoard HangmanController::board() const {
    return {table(), showsWorking_, page_.entry()};
}

void HangmanController::connectReasoning() {
    connect(&page_, &HangmanPage::hintWanted, this, [this] {
        showsHint_ = true;
        show();
    });
    connect(&page_, &HangmanPage::workingToggled, this, [this] {
        showsWorking_ = !showsWorking_;
        show();
    });
    connect(&page_, &HangmanPage::answered, this, [this](text::Key key, const std::vector<int>& places) {
        table()->answered->answer(key, places);
        table().commit();
        show();
    });
    connect(&page_, &HangmanPage::answerTakenBack, this, [this] {
        table()->answered->takeBack();
        show();
    });
    connect(&page_, &HangmanPage::lengthWanted, this, [this](int letters) {
        table()->answered->resize(letters);
        show();
    });
}

const std::shared_ptr<const words::WordList>& HangmanController::list() const {
    return playsOwnList() ? table()->lesson->list() : table()->deck.list();
}

hangman::Rules HangmanController::rulesInForce() const {
    const bool overruled =
        playsOwnList() && !table()->lesson->fitsPenjat() && table()->rules.set == hangman::RuleSet::Penjat;
    return overruled ? hangman::Rules::classic() : table()->rules;
}

void HangmanController::playList(std::shared_ptr<const words::WordList> list) {
    table().clearForMode(Mode::Solo);
    table()->lesson.emplace(std::move(list), random_);
    table()->lessonWordIsSpent = false;
    deal();
}

void HangmanController::playBuiltIn(std::string_view language) {
    table().clear();
    useLanguage(language);
    deal();
}

void HangmanController::useLanguage(std::string_view language) {
    table()->lesson.reset();
    if (language != list()->language) {
        table()->deck = words::Deck(words::builtInWords(language));
        table()->chosenTopic.reset();
    }
}

void HangmanController::play(const WordChallenge& challenge) {
    table().clearForMode(Mode::Solo);
    useLanguage(challenge.language);
    table()->rules = challenge.rules;
    // A code holds only the word. If it is one of ours, it gets its topic and clue back.
    const words::Entry* listed = words::findWord(*list(), challenge.word);
    table()->wordIsUnlisted = listed == nullptr;
    table()->wordTopic = listed != nullptr ? listed->topic : std::nullopt;
    table()->round = hangman::Round::start(challenge.rules, list()->alphabet, challenge.word,
                                           listed != nullptr ? listed->clue : "")
                         .value();
    resume();
}

void HangmanController::moveOn() {
    table()->lessonWordIsSpent = table()->lessonWordIsSpent || isLesson();
}

void HangmanController::deal() {

    const auto start = [this](const std::string& word, const std::string& clue) {
        table()->round = hangman::Round::start(rulesInForce(), list()->alphabet, word, clue).value();
    };
    if (table().mode() == Mode::ComputerGuesses) {
        table()->answered.emplace(table()->rules);
    } else if (table().mode() == Mode::Slippery) {
        // The word only sets the length. Its clue, or a topic that was not chosen, would stop being true.
        table()->wordTopic = topic();
        start(words::Deck(list()).deal(rulesInForce(), table()->wordTopic, random_)->word, {});
    } else if (table().mode() == Mode::Solo) {
        const words::Entry& entry = table()->drawEntry(random_);
        table()->wordTopic = entry.topic;
        start(entry.word, entry.clue);
    }
    resume();
}

void HangmanController::resume() {
    answer_.reset();
    fault_.reset();
    showsHint_ = false;
    page_.forgetEntry();
    Q_EMIT roundChanged();
    show();
}

void HangmanController::guess(const QString& typed) {
    if (table().mode() == Mode::Slippery) {
        const hangman::Answer trial = hangman::Round(*table()->round).guess(typed.toStdString());
        if (trial.kind == hangman::Answer::Kind::Hit || trial.kind == hangman::Answer::Kind::Miss) {
            dodge(text::codePoints(trial.letter).front());
        }
    }
    const hangman::View before = table()->round->view();
    answer_ = table()->round->guess(typed.toStdString());
    showsHint_ = false;
    if (table()->hasMoves()) {
        table().commit();
        moveOn();
    }
    if (isLesson() && table()->outcome() == Outcome::Won) {
        table()->lesson->markFound();
    }
    if (const hangman::View after = table()->round->view(); after != before) {
        Q_EMIT guessed(pointsFor(before, after));
    }
    show();
}

void HangmanController::takeBack() {
    bool wasGuess = false;
    if (table()->answered) {
        table()->answered->takeBack();
    } else if (table()->round) {
        wasGuess = table()->round->takeBack();
    }
    if (wasGuess && !table()->slips.empty()) {
        table()->slips.pop_back();
    }
    if (isLesson()) {
        table()->lesson->markFound(false);
    }
    answer_.reset();
    showsHint_ = false;
    if (wasGuess) {
        Q_EMIT guessTakenBack();
    }
    show();
}

void HangmanController::reveal() {
    if (table()->round) {
        table()->round->giveUp();
        moveOn();
        show();
    }
}

std::optional<Challenge> HangmanController::challenge() const {
    if (!table()->round || mode() == Mode::Slippery) {
        return std::nullopt;
    }
    return WordChallenge{table()->round->view().rules, list()->language, table()->round->disclose().word};
}

ui::TeacherNotes HangmanController::notesForTeacher() {
    table()->attempt.hinted = true;
    const auto& round = table()->round;
    ui::TeacherNotes notes{.canTakeBack = table()->hasMoves() || (round && round->isGivenUp()),
                           .canReveal = awaitsGuess()};
    if (!round) {
        notes.detail =
            table()->answered ? tr("Only the player knows it.") : tr("It has not been entered yet.");
    } else if (mode() == Mode::Slippery && awaitsGuess()) {
        notes.detail = tr("A slippery word is not fixed until the end.");
    } else {
        notes.secret = ui::toQString(round->disclose().word);
        notes.detail = ui::toQString(round->disclose().clue);
    }
    if (mode() == Mode::Solo) { // Copies of the state and of chance make the very draw that comes next.
        HangmanState next = *table();
        Random chance = random_;
        next.lessonWordIsSpent = true;
        notes.nextWord = ui::toQString(next.drawEntry(chance).word);
    }
    const auto& thought = teachersThinker_.answerTo(
        awaitsGuess() ? std::optional(WordQuery{pool(), round->view(), true}) : std::nullopt);
    if (awaitsGuess()) {
        notes.hint = thought && thought->advice ? ui::HangmanText::hint(*thought->advice) : tr("Thinking…");
    }
    return notes;
}

void HangmanController::dodge(text::Key key) {
    const hangman::View view = table()->round->view();
    if (solver::workOut(pool()->lexicon(), view).wordsLeft ==
        0) { // The game was saved with other built-in words.
        table()->slips.push_back({key, 1, 1});
        return;
    }
    const solver::Dodge dodge = solver::dodge(pool()->lexicon(), view, key);
    table()->slips.push_back({key, dodge.before, dodge.after});
    const std::u32string played = table()->round->played();
    table()->round =
        hangman::Round::start(view.rules, list()->alphabet, pool()->entry(dodge.entry).word).value();
    for (const text::Key each : played) {
        table()->round->guess(text::toUtf8(each));
    }
}

void HangmanController::setSecret(const QString& word, const QString& clue, const hangman::Rules& rules) {
    auto round = hangman::Round::start(rules, list()->alphabet, word.toStdString(), clue.toStdString());
    if (!round) {
        fault_ = round.error();
        show();
        return;
    }
    table()->rules = rules;
    table()->round = std::move(*round);
    table().commit();
    resume();
}

void HangmanController::chooseRules(const hangman::Rules& rules) {
    const bool setting = !table()->view();
    table().clear();
    table()->rules = rules;
    if (setting) {
        fault_.reset();
        show(); // What the setter has typed so far stays.
    } else {
        deal();
    }
}

const std::shared_ptr<WordPool>& HangmanController::pool() {
    using Accents = solver::Lexicon::Accents;
    // The word's topic is on the board, so counting within it gives nothing away.
    const WordPool::Source source{list(), table()->wordTopic,
                                  isPersonsWord(mode()) || table()->wordIsUnlisted,
                                  table()->answered ? Accents::Ignored : Accents::Shown};
    if (!pool_ || pool_->source() != source) {
        pool_ = std::make_shared<WordPool>(source);
    }
    return pool_;
}

const std::optional<ui::WordReasoning>& HangmanController::reasoning() {
    const auto view = table()->view();
    const bool advice = showsHint_ || table()->answered;
    // The slippery setter asks too, so that its words are indexed before the first guess needs them.
    const bool wanted = view && view->outcome == Outcome::Playing &&
                        (advice || showsWorking_ || table().mode() == Mode::Slippery);
    return thinker_.answerTo(wanted ? std::optional(WordQuery{pool(), *view, advice}) : std::nullopt);
}

void HangmanController::show() {
    const words::WordList& builtIn = *table()->deck.list();
    std::optional<ui::ListInPlay> inPlay;
    if (playsOwnList()) {
        inPlay = {list()->name, table()->lesson->progress(), isLesson(), table()->lesson->fitsPenjat(),
                  rulesInForce() != table()->rules};
    }
    page_.showBoard({
        .seating = table().seating(),
        .rules = rulesInForce(),
        .alphabet = list()->alphabet,
        .topics = builtIn.topics,
        .chosenTopic = table()->chosenTopic,
        .wordTopic = table()->wordTopic ? builtIn.topics.at(*table()->wordTopic) : std::string(),
        .languageName = text::language(builtIn.language).name,
        .list = inPlay,
        .round = table()->view(),
        .answer = answer_,
        .fault = fault_,
        .showsWorking = showsWorking_,
        .showsHint = showsHint_,
        .reasoning = reasoning(),
        .slips = table()->outcome() == Outcome::Playing ? std::vector<hangman::Slip>() : table()->slips,
    });
    const auto& round = table()->round;
    publish(showsHint_ || showsWorking_,
            round && !round->isGivenUp()
                ? std::optional(GameResult{.rules = rulesInForce(),
                                           .won = round->outcome() == Outcome::Won,
                                           .guesses = static_cast<int>(round->played().size())})
                : std::nullopt);
}

} // namespace guesswork::desktop

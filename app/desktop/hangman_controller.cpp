#include "app/desktop/hangman_controller.h"

#include "core/solver/words/slippery.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"
#include "ui/hangman/hangman_page.h"

namespace guesswork::desktop {

using ui::HangmanPage;
using ui::Mode;

std::optional<hangman::View> HangmanState::view() const {
    if (answered) {
        return answered->view();
    }
    return round ? std::optional(round->view()) : std::nullopt;
}

void HangmanState::clearRound() {
    round.reset();
    answered.reset();
    wordTopic.reset();
    slips.clear();
}

HangmanController::HangmanController(HangmanPage& page, const hangman::Rules& rules,
                                     std::string_view language, std::optional<Seed> seed)
    : Controller(page, {rules, words::Deck(words::builtInWords(language))}), page_(page), random_(seed),
      thinker_(reasonAboutWords, [this] { show(); }) {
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
    deal();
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

bool HangmanController::isPersonsWord() const {
    return table().isTwoPlayers() || table().mode() == Mode::ComputerGuesses;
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
    table()->lesson.reset();
    if (language != list()->language) {
        table()->deck = words::Deck(words::builtInWords(language));
        table()->chosenTopic.reset();
    }
    deal();
}

void HangmanController::moveOn() {
    table()->lessonWordIsSpent = table()->lessonWordIsSpent || isLesson();
}

void HangmanController::deal() {
    if (isLesson() && std::exchange(table()->lessonWordIsSpent, false)) {
        table()->lesson->advance(random_);
    }
    const auto start = [this](const std::string& word, const std::string& clue) {
        table()->round = hangman::Round::start(rulesInForce(), list()->alphabet, word, clue).value();
    };
    if (table().mode() == Mode::ComputerGuesses) {
        table()->answered.emplace(table()->rules);
    } else if (table().mode() == Mode::Slippery) {
        // The word only sets the length. Its clue, or a topic that was not chosen, would stop being true.
        table()->wordTopic = playsOwnList() ? std::nullopt : table()->chosenTopic;
        start(words::Deck(list()).deal(rulesInForce(), table()->wordTopic, random_)->word, {});
    } else if (table().mode() == Mode::Solo) {
        const words::Entry& entry = isLesson()
                                        ? table()->lesson->entry()
                                        : *table()->deck.deal(table()->rules, table()->chosenTopic, random_);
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
    show();
}

void HangmanController::guess(const QString& typed) {
    if (table().mode() == Mode::Slippery) {
        const hangman::Answer trial = hangman::Round(*table()->round).guess(typed.toStdString());
        if (trial.kind == hangman::Answer::Kind::Hit || trial.kind == hangman::Answer::Kind::Miss) {
            dodge(text::codePoints(trial.letter).front());
        }
    }
    answer_ = table()->round->guess(typed.toStdString());
    showsHint_ = false;
    if (table()->hasMoves()) {
        table().commit();
        moveOn();
    }
    if (isLesson() && table()->outcome() == Outcome::Won) {
        table()->lesson->markFound();
    }
    show();
}

void HangmanController::dodge(text::Key key) {
    const hangman::View view = table()->round->view();
    const solver::Dodge dodge = solver::dodge(pool()->lexicon(), view, key);
    table()->slips.push_back({key, dodge.before, dodge.after});
    table()->round =
        hangman::Round::start(view.rules, list()->alphabet, pool()->entry(dodge.entry).word).value();
    for (const text::Key played : view.hits + view.misses) {
        table()->round->guess(text::toUtf8(played));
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
    const WordPool::Source source{list(), table()->wordTopic, isPersonsWord(),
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
    return thinker_.answerTo(wanted ? std::optional(WordEnquiry{pool(), *view, advice}) : std::nullopt);
}

void HangmanController::show() {
    const words::WordList& builtIn = *table()->deck.list();
    std::optional<ui::ListInPlay> inPlay;
    if (playsOwnList()) {
        inPlay = {list()->name, table()->lesson->progress(), table()->lesson->fitsPenjat(),
                  rulesInForce() != table()->rules};
    }
    page_.showScene({
        .seating = table().seating(),
        .rules = rulesInForce(),
        .alphabet = list()->alphabet,
        .topics = builtIn.topics,
        .chosenTopic = table()->chosenTopic,
        .wordTopic = table()->wordTopic ? builtIn.topics.at(*table()->wordTopic) : std::string(),
        .languageName = text::language(builtIn.language).name,
        .list = inPlay,
        .view = table()->view(),
        .answer = answer_,
        .fault = fault_,
        .showsWorking = showsWorking_,
        .showsHint = showsHint_,
        .reasoning = reasoning(),
        .slips = table()->outcome() == Outcome::Playing ? std::vector<ui::Slip>() : table()->slips,
    });
}

} // namespace guesswork::desktop

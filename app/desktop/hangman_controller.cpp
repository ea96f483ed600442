#include "app/desktop/hangman_controller.h"

#include "core/text/language.h"
#include "core/words/built_in.h"
#include "ui/hangman/hangman_page.h"

namespace guesswork::desktop {

using ui::HangmanPage;

HangmanController::HangmanController(HangmanPage& page, const hangman::Rules& rules,
                                     std::string_view language, std::optional<Seed> seed)
    : Controller(page, {rules, words::Deck(words::builtInWords(language))}), page_(page), random_(seed) {
    connect(&page, &HangmanPage::guessed, this, &HangmanController::guess);
    connect(&page, &HangmanPage::secretOffered, this, &HangmanController::setSecret);
    connect(&page, &HangmanPage::rulesWanted, this, &HangmanController::chooseRules);
    connect(&page, &HangmanPage::secretEdited, this, [this] { show(); });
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
    deal();
}

const words::Lesson* HangmanController::lesson() const {
    return table()->lesson && !table().isTwoPlayers() ? &*table()->lesson : nullptr;
}

const words::WordList& HangmanController::list() const {
    return lesson() != nullptr ? *lesson()->list() : table()->deck.list();
}

hangman::Rules HangmanController::rulesInForce() const {
    const bool overruled =
        lesson() != nullptr && !lesson()->fitsPenjat() && table()->rules.set == hangman::RuleSet::Penjat;
    return overruled ? hangman::Rules::classic() : table()->rules;
}

void HangmanController::playList(std::shared_ptr<const words::WordList> list) {
    table().clearForMode(ui::Mode::Solo);
    table()->lesson.emplace(std::move(list), random_);
    table()->lessonWordIsSpent = false;
    deal();
}

void HangmanController::playBuiltIn(std::string_view language) {
    table().clear();
    table()->lesson.reset();
    if (language != list().language) {
        table()->deck = words::Deck(words::builtInWords(language));
        table()->chosenTopic.reset();
    }
    deal();
}

void HangmanController::moveOn() {
    table()->lessonWordIsSpent = table()->lessonWordIsSpent || lesson() != nullptr;
}

void HangmanController::deal() {
    table()->wordTopic.reset();
    if (lesson() != nullptr && std::exchange(table()->lessonWordIsSpent, false)) {
        table()->lesson->advance(random_);
    }
    if (!table().isTwoPlayers()) {
        const words::Entry& entry = lesson() != nullptr
                                        ? lesson()->entry()
                                        : *table()->deck.deal(table()->rules, table()->chosenTopic, random_);
        table()->wordTopic = entry.topic;
        table()->round =
            hangman::Round::start(rulesInForce(), list().alphabet, entry.word, entry.clue).value();
    }
    resume();
}

void HangmanController::resume() {
    answer_.reset();
    page_.forgetEntry();
    show();
}

void HangmanController::guess(const QString& typed) {
    answer_ = table()->round->guess(typed.toStdString());
    if (table()->round->hasMoves()) {
        table().commit();
        moveOn();
    }
    if (lesson() != nullptr && table()->round->outcome() == Outcome::Won) {
        table()->lesson->markFound();
    }
    show();
}

void HangmanController::setSecret(const QString& word, const QString& clue, const hangman::Rules& rules) {
    auto round = hangman::Round::start(rules, list().alphabet, word.toStdString(), clue.toStdString());
    if (!round) {
        show(round.error());
        return;
    }
    table()->rules = rules;
    table()->round = std::move(*round);
    table().commit();
    resume();
}

void HangmanController::chooseRules(const hangman::Rules& rules) {
    const bool setting = !table()->round;
    table().clear();
    table()->rules = rules;
    if (setting) {
        show(); // What the setter has typed so far stays.
    } else {
        deal();
    }
}

void HangmanController::show(const std::optional<hangman::SecretFault>& fault) {
    const words::WordList& builtIn = table()->deck.list();
    std::optional<ui::ListInPlay> inPlay;
    if (lesson() != nullptr) {
        inPlay = {list().name, lesson()->progress(), lesson()->fitsPenjat(),
                  rulesInForce() != table()->rules};
    }
    page_.showScene({
        .seating = table().seating(),
        .rules = rulesInForce(),
        .alphabet = list().alphabet,
        .topics = builtIn.topics,
        .chosenTopic = table()->chosenTopic,
        .wordTopic = table()->wordTopic ? builtIn.topics.at(*table()->wordTopic) : std::string(),
        .languageName = text::language(builtIn.language).name,
        .list = inPlay,
        .view = table()->round ? std::optional(table()->round->view()) : std::nullopt,
        .answer = answer_,
        .fault = fault,
    });
}

} // namespace guesswork::desktop

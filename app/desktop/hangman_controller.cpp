#include "app/desktop/hangman_controller.h"

#include "ui/hangman/hangman_page.h"

namespace guesswork::desktop {

using ui::HangmanPage;

HangmanController::HangmanController(HangmanPage& page, const hangman::Rules& rules,
                                     std::shared_ptr<const words::WordList> words, std::optional<Seed> seed)
    : Controller(page, {rules, words::Deck(std::move(words))}), page_(page), random_(seed) {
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
        deal();
    });
    deal();
}

void HangmanController::deal() {
    if (!table().isTwoPlayers()) {
        const words::Entry& entry = *table()->deck.deal(table()->rules, table()->chosenTopic, random_);
        table()->wordTopic = entry.topic;
        table()->round =
            hangman::Round::start(table()->rules, table()->deck.list().alphabet, entry.word, entry.clue)
                .value();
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
    }
    show();
}

void HangmanController::setSecret(const QString& word, const QString& clue, const hangman::Rules& rules) {
    auto round =
        hangman::Round::start(rules, table()->deck.list().alphabet, word.toStdString(), clue.toStdString());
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
    const words::WordList& list = table()->deck.list();
    page_.showScene({
        .seating = table().seating(),
        .rules = table()->rules,
        .alphabet = list.alphabet,
        .topics = list.topics,
        .chosenTopic = table()->chosenTopic,
        .wordTopic = table()->wordTopic ? list.topics.at(*table()->wordTopic) : std::string(),
        .view = table()->round ? std::optional(table()->round->view()) : std::nullopt,
        .answer = answer_,
        .fault = fault,
    });
}

} // namespace guesswork::desktop

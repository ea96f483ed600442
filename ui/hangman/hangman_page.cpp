#include "ui/hangman/hangman_page.h"

#include "ui/hangman/gallows.h"
#include "ui/hangman/hangman_text.h"
#include "ui/hangman/letter_keys.h"
#include "ui/hangman/word_card.h"
#include "ui/hangman/word_entry.h"
#include "ui/help_dialog.h"
#include "ui/strings.h"
#include "ui/widgets/button.h"
#include "ui/widgets/placing.h"

#include <QKeyEvent>
#include <QMenu>

namespace guesswork::ui {

using hangman::Rules;

HangmanPage::HangmanPage(QWidget* parent)
    : GamePage(parent), rules_(addChoiceButton("rules", [this](QMenu& menu) { fillRulesMenu(menu); })),
      topics_(addChoiceButton("topics", [this](QMenu& menu) { fillTopicMenu(menu); })),
      gallows_(new Gallows(this)), card_(new WordCard(this)), entry_(new WordEntry(this)),
      keys_(new LetterKeys(this)) {
    connect(keys_, &LetterKeys::pressed, this, &HangmanPage::pressOnScreen);
    connect(card_, &WordCard::clueWanted, this, [this] {
        focusBoard();
        Q_EMIT clueWanted();
    });
    connect(card_, &WordCard::goOnWanted, this, &GamePage::newGameWanted);
    connect(card_, &WordCard::missedWordsWanted, this, &HangmanPage::missedWordsWanted);
    connect(entry_, &WordEntry::edited, this, &HangmanPage::secretEdited);
    connect(entry_, &WordEntry::handedOver, this, [this] { offerSecret(scene_.rules); });
    connect(entry_, &WordEntry::classicWanted, this, [this] { offerSecret(Rules::classic()); });
}

void HangmanPage::showScene(HangmanScene scene) {
    const auto stageOf = [](const HangmanScene& each) {
        return each.view ? std::optional(each.view->outcome) : std::nullopt;
    };
    const bool newStage = stageOf(scene) != stageOf(scene_);
    scene_ = std::move(scene);
    refresh();
    if (newStage && !isHidden()) {
        focusBoard();
    }
}

void HangmanPage::forgetEntry() {
    entry_->forget();
}

Message HangmanPage::refreshBoard() {
    setAccessibleName(tr("Hangman board"));
    rules_->setCaption(HangmanText::rulesName(scene_.rules));
    topics_->setCaption(wordsCaption());
    card_->setVisible(scene_.view.has_value());
    entry_->setVisible(!scene_.view);
    if (scene_.view) {
        gallows_->showView(*scene_.view);
        card_->showView(*scene_.view, cardText());
        keys_->showForGuessing(scene_.alphabet, *scene_.view);
    } else {
        hangman::View untouched;
        untouched.rules = scene_.rules;
        gallows_->showView(untouched);
        entry_->showPrompt(setterName(), guesserName(),
                           scene_.fault &&
                               scene_.fault->reason == hangman::SecretFault::Reason::NotSixLetters);
        keys_->showForWriting(scene_.alphabet);
    }
    return nextStep();
}

QString HangmanPage::wordsCaption() const {
    constexpr qreal widestName = 12; // In em.
    if (isTwoPlayers()) {
        return toQString(scene_.languageName);
    }
    if (scene_.list) {
        return fontMetrics().elidedText(toQString(scene_.list->name), Qt::ElideRight,
                                        qRound(em(this) * widestName));
    }
    return scene_.chosenTopic ? toQString(scene_.topics.at(*scene_.chosenTopic)) : tr("All topics");
}

CardText HangmanPage::cardText() const {
    if (!scene_.list) {
        return {isTwoPlayers() ? tr("A word from %1").arg(setterName()) : toQString(scene_.wordTopic),
                goOnCaption(),
                {}};
    }
    const words::Progress& progress = scene_.list->progress;
    const int missed = progress.isLastWord() ? progress.words - progress.found : 0;
    return {toQString(scene_.list->name) + QStringLiteral(" · ") +
                tr("%L1 of %L2").arg(progress.word).arg(progress.words),
            progress.isLastWord() ? tr("Whole list again") : tr("Next word"),
            missed > 0 ? tr("Try the %n missed word(s) again", nullptr, missed) : QString()};
}

Message HangmanPage::afterListWord() const {
    const words::Progress& progress = scene_.list->progress;
    if (!progress.isLastWord()) {
        return {tr("Press “Next word” when you are ready.")};
    }
    return {tr("That was the last word. You found %L1 of %L2. Choose how to go on.")
                .arg(progress.found)
                .arg(progress.words)};
}

Message HangmanPage::nextStep() const {
    if (scene_.fault) {
        return {tr("Change the word. %1").arg(HangmanText::refusal(*scene_.fault)), Tone::Bad};
    }
    if (!scene_.view) {
        const bool six = scene_.rules.set == hangman::RuleSet::Penjat;
        return {(six ? tr("%1, look away! %2, type or click a word of six letters.")
                     : tr("%1, look away! %2, type or click a word or a phrase."))
                    .arg(guesserName(), setterName())};
    }
    if (scene_.view->outcome != Outcome::Playing) {
        return scene_.list ? afterListWord() : afterGame(scene_.view->outcome);
    }
    if (scene_.answer) {
        return HangmanText::reply(*scene_.answer, *scene_.view);
    }
    if (scene_.list && scene_.list->overrulesPenjat) {
        return {tr("Not all these words have six letters, so Classic rules apply. Click a letter.")};
    }
    return {isTwoPlayers() ? tr("%1, your turn: click a letter that might be in the word.").arg(guesserName())
                           : tr("Click a letter that might be in the word.")};
}

void HangmanPage::arrangeBoard(const QRectF& area) {
    const qreal gap = em(this) * 0.75;
    QRectF rest = area;
    place(keys_, takeBottom(rest, keys_->bestHeight(rest.width(), rest.height() * 0.33), gap * 1.2));
    place(gallows_, takeLeft(rest, std::min(rest.width() * 0.37, rest.height() * 1.15), gap));
    place(card_, rest);
    place(entry_, rest);
}

void HangmanPage::fillRulesMenu(QMenu& menu) {
    const auto add = [this](QMenu& to, const QString& text, const Rules& rules) {
        QAction* choice =
            addChoice(to, text, rules == scene_.rules, [this, rules] { Q_EMIT rulesWanted(rules); });
        choice->setEnabled(rules.set == hangman::RuleSet::Classic || !scene_.list || scene_.list->fitsPenjat);
    };
    const Rules classic = scene_.rules.set == hangman::RuleSet::Classic ? scene_.rules : Rules::classic();
    for (const Rules& rules : {Rules::penjat(), classic}) {
        add(menu, HangmanText::rulesName(rules), rules);
    }
    menu.addSeparator();
    QMenu* misses = menu.addMenu(tr("Classic, with more or fewer misses"));
    for (int count = hangman::missesRange.least; count <= hangman::missesRange.most; ++count) {
        add(*misses, tr("%n miss(es)", nullptr, count), Rules::classic(count));
    }
}

void HangmanPage::fillTopicMenu(QMenu& menu) {
    const auto add = [&](const QString& text, std::optional<words::Topic> topic) {
        addChoice(menu, text, !scene_.list && topic == scene_.chosenTopic,
                  [this, topic] { Q_EMIT topicWanted(topic); });
    };
    Q_EMIT wordsMenuOpening(menu);
    if (isTwoPlayers()) {
        return;
    }
    menu.addSeparator();
    add(tr("All topics"), std::nullopt);
    for (std::size_t topic = 0; topic < scene_.topics.size(); ++topic) {
        add(toQString(scene_.topics[topic]), static_cast<words::Topic>(topic));
    }
}

void HangmanPage::pressOnScreen(char32_t character) {
    if (scene_.view) {
        Q_EMIT guessed(toQString(character));
    } else {
        entry_->write(character);
    }
}

void HangmanPage::offerSecret(const Rules& rules) {
    Q_EMIT secretOffered(entry_->word(), entry_->clue(), rules);
    if (!scene_.view) {
        entry_->focusWord();
    }
}

void HangmanPage::pressKey(const QKeyEvent& event) {
    const QString typed = typedText(event);
    if (scene_.view && event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down) {
        keys_->moveFocus(event.key());
    } else if (scene_.view && !typed.isEmpty()) {
        Q_EMIT guessed(typed);
    } else if (!scene_.view && isEnter(event)) {
        offerSecret(scene_.rules);
    } else if (!typed.isEmpty()) {
        entry_->focusWord();
        for (const char32_t character : typed.toStdU32String()) {
            entry_->write(character);
        }
    }
}

void HangmanPage::focusBoard() {
    if (scene_.view) {
        setFocus();
    } else {
        entry_->focusWord();
    }
}

void HangmanPage::showHelp() {
    (new HelpDialog(HangmanText::howToPlay(scene_.rules), nullptr, HangmanText::keys(), this))->open();
}

} // namespace guesswork::ui

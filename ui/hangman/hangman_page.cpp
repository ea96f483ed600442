#include "ui/hangman/hangman_page.h"

#include "ui/hangman/answer_card.h"
#include "ui/hangman/gallows.h"
#include "ui/hangman/hangman_news.h"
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
    : GamePage(Game::Hangman, parent),
      rules_(addChoiceButton("rules", [this](QMenu& menu) { fillRulesMenu(menu); })),
      topics_(addChoiceButton("topics", [this](QMenu& menu) { fillTopicMenu(menu); })),
      gallows_(new Gallows(this)), card_(new WordCard(this)), answers_(new AnswerCard(this)),
      keys_(new LetterKeys(this)) {
    connect(&hintButton(), &Button::clicked, this, &HangmanPage::hintWanted);
    connect(this, &HangmanPage::guessed, this, &HangmanPage::noteAttempt);
    connect(this, &HangmanPage::secretOffered, this, &HangmanPage::noteAttempt);
    connect(answers_, &AnswerCard::answered, this, &HangmanPage::answered);
    connect(answers_, &AnswerCard::takenBack, this, &HangmanPage::answerTakenBack);
    connect(answers_, &AnswerCard::lengthWanted, this, &HangmanPage::lengthWanted);
    connect(answers_, &AnswerCard::goOnWanted, this, &GamePage::newGameWanted);
    connect(keys_, &LetterKeys::pressed, this, &HangmanPage::pressOnScreen);
    connect(card_, &WordCard::clueWanted, this, [this] {
        focusBoard();
        Q_EMIT clueWanted();
    });
    connect(card_, &WordCard::goOnWanted, this, &GamePage::newGameWanted);
    connect(card_, &WordCard::missedWordsWanted, this, &HangmanPage::missedWordsWanted);
}

WordEntry& HangmanPage::wordEntry() {
    if (entry_ == nullptr) {
        entry_ = new WordEntry(this);
        entry_->hide();
        connect(entry_, &WordEntry::edited, this, &HangmanPage::secretEdited);
        connect(entry_, &WordEntry::handedOver, this, [this] { offerSecret(scene_.rules); });
        connect(entry_, &WordEntry::classicWanted, this, [this] { offerSecret(Rules::classic()); });
    }
    return *entry_;
}

void HangmanPage::showScene(HangmanScene scene) {
    const auto stageOf = [](const HangmanScene& each) {
        return each.view ? std::optional(each.view->outcome) : std::nullopt;
    };
    const bool newStage = stageOf(scene) != stageOf(scene_);
    scene_ = std::move(scene);
    const bool underWay = stageOf(scene_) == Outcome::Playing && scene_.view->hasMoves();
    if (!scene_.showsWorking) {
        shownWorking_.reset();
    } else if (scene_.reasoning || !underWay) {
        shownWorking_ = scene_.reasoning;
    }
    refresh();
    if (newStage && !isHidden()) {
        focusBoard();
    }
}

void HangmanPage::forgetEntry() {
    if (entry_ != nullptr) {
        entry_->forget();
    }
}

hangman::Secret HangmanPage::entry() const {
    return entry_ != nullptr ? hangman::Secret{entry_->word().toStdString(), entry_->clue().toStdString()}
                             : hangman::Secret{};
}

void HangmanPage::restoreEntry(const hangman::Secret& typed) {
    wordEntry().restore(toQString(typed.word), toQString(typed.clue));
}

QList<Mode> HangmanPage::modes() const {
    return {Mode::Solo, Mode::TwoPlayers, Mode::ComputerGuesses, Mode::Slippery};
}

Message HangmanPage::refreshBoard() {
    hintButton().setVisible(!isComputersTurn());
    hintButton().setEnabled(scene_.view && scene_.view->outcome == Outcome::Playing);
    hintButton().setChecked(scene_.showsHint);
    workingButton().setChecked(scene_.showsWorking);
    answers_->setVisible(isComputersTurn());
    setAccessibleName(tr("Word board"));
    rules_->setCaption(HangmanText::rulesName(scene_.rules, viewingOf(this).picture));
    topics_->setCaption(wordsCaption());
    card_->setVisible(scene_.view && !isComputersTurn());
    if (entry_ != nullptr || !scene_.view) {
        wordEntry().setVisible(!scene_.view);
    }
    if (scene_.view) {
        gallows_->showView(*scene_.view);
        const CardText text = cardText();
        isComputersTurn() ? answers_->showScene(scene_, text.working) : card_->showView(*scene_.view, text);
        keys_->showForGuessing(scene_, shownWorking_);
    } else {
        hangman::View untouched;
        untouched.rules = scene_.rules;
        gallows_->showView(untouched);
        wordEntry().showPrompt(
            isForClass() ? tr("Think of a word") : tr("%1, think of a word").arg(setterName()),
            isForClass() ? tr("Let the class guess") : tr("Hand over to %1").arg(guesserName()),
            scene_.fault && scene_.fault->reason == hangman::SecretFault::Reason::NotSixLetters);
        keys_->showForWriting(scene_.alphabet);
    }
    return nextStep();
}

QStringList HangmanPage::takeNews(const QString& step, bool afresh) {
    const HangmanScene before = std::exchange(announced_, scene_);
    return HangmanNews::between(afresh ? HangmanScene() : before, scene_, step);
}

QString HangmanPage::wordsCaption() const {
    constexpr qreal widestName = 12; // In em.
    if (isPersonsWord(scene_.seating.mode)) {
        return toQString(scene_.languageName);
    }
    if (scene_.list) {
        return fontMetrics().elidedText(toQString(scene_.list->name), Qt::ElideRight,
                                        qRound(em(this) * widestName));
    }
    return scene_.chosenTopic ? toQString(scene_.topics.at(*scene_.chosenTopic)) : tr("All topics");
}

CardText HangmanPage::cardText() const {
    QString working = shownWorking_ ? HangmanText::working(*shownWorking_) : QString();
    if (!scene_.slips.empty()) {
        working = HangmanText::slips(scene_.slips);
    }
    if (!scene_.isLesson()) {
        const QString topic = toQString(scene_.list ? scene_.list->name : scene_.wordTopic);
        return {isTwoPlayers() ? tr("A word from %1").arg(setterName()) : topic, goOnCaption(), {}, working};
    }
    const words::Progress& progress = scene_.list->progress;
    const int missed = progress.isLastWord() ? progress.words - progress.found : 0;
    return {toQString(scene_.list->name) + QStringLiteral(" · ") +
                tr("%L1 of %L2").arg(progress.word).arg(progress.words),
            progress.isLastWord() ? tr("Whole list again") : tr("Next word"),
            missed > 0 ? tr("Try the %n missed word(s) again", nullptr, missed) : QString(), working};
}

Message HangmanPage::afterListWord() const {
    const words::Progress& progress = scene_.list->progress;
    if (!progress.isLastWord()) {
        return {tr("Press “Next word” when you are ready.")};
    }
    const QString score =
        tr("That was the last word. You found %L1 of %L2.").arg(progress.found).arg(progress.words);
    return {progress.found < progress.words ? score + u' ' + tr("Choose how to go on.") : score};
}

Message HangmanPage::nextStep() const {
    if (scene_.fault) {
        return {tr("Change the word. %1").arg(HangmanText::refusal(*scene_.fault)), Tone::Bad};
    }
    if (!scene_.view) {
        const bool six = scene_.rules.set == hangman::RuleSet::Penjat;
        if (isForClass()) {
            return {six ? tr("Type a word of six letters.") : tr("Type a word or a phrase.")};
        }
        return {(six ? tr("%1, look away! %2, type or click a word of six letters.")
                     : tr("%1, look away! %2, type or click a word or a phrase."))
                    .arg(guesserName(), setterName())};
    }
    if (scene_.view->outcome != Outcome::Playing) {
        return scene_.isLesson() ? afterListWord() : afterGame(scene_.view->outcome);
    }
    return guessingStep();
}

Message HangmanPage::guessingStep() const {
    if (isComputersTurn()) {
        const bool started = scene_.view->hasMoves();
        const QString step = tr("Click each place where my letter stands, then answer.");
        return {started ? step
                        : tr("Think of a word with %n letter(s).", nullptr,
                             static_cast<int>(scene_.view->tiles.size())) +
                              u' ' + step};
    }
    if (scene_.showsHint) {
        return {scene_.reasoning && scene_.reasoning->advice ? HangmanText::hint(*scene_.reasoning->advice)
                                                             : tr("Thinking…")};
    }
    if (scene_.answer) {
        return HangmanText::reply(*scene_.answer, *scene_.view);
    }
    if (scene_.seating.mode == Mode::Slippery) {
        return {tr("I will change my word to dodge your letters, but I never lie. Click a letter.")};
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
    QRectF word;
    if (isPresented(this)) { // The word gets the whole width.
        word = takeTop(rest, std::max(em(this) * 13.9, rest.height() * 0.53), gap * 0.6);
        place(gallows_, takeLeft(rest, std::min(rest.width() * 0.25, rest.height() * 1.25), gap * 0.6));
        place(keys_, rest);
    } else {
        place(keys_, takeBottom(rest, keys_->bestHeight(rest.width(), rest.height() * 0.33), gap * 1.2));
        place(gallows_, takeLeft(rest, std::min(rest.width() * 0.37, rest.height() * 1.15), gap));
        word = rest;
    }
    place(card_, word);
    place(answers_, word);
    if (entry_ != nullptr) {
        place(entry_, word);
    }
}

void HangmanPage::fillRulesMenu(QMenu& menu) {
    const auto add = [this](QMenu& to, const QString& text, const Rules& rules) {
        QAction* choice =
            addChoice(to, text, rules == scene_.rules, [this, rules] { Q_EMIT rulesWanted(rules); });
        choice->setEnabled(rules.set == hangman::RuleSet::Classic || !scene_.list || scene_.list->fitsPenjat);
    };
    const Rules classic = scene_.rules.set == hangman::RuleSet::Classic ? scene_.rules : Rules::classic();
    for (const Rules& rules : {Rules::penjat(), classic}) {
        add(menu, HangmanText::rulesName(rules, viewingOf(this).picture), rules);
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
    if (isPersonsWord(scene_.seating.mode)) {
        return;
    }
    menu.addSeparator();
    add(tr("All topics"), std::nullopt);
    for (std::size_t topic = 0; topic < scene_.topics.size(); ++topic) {
        add(toQString(scene_.topics[topic]), static_cast<words::Topic>(topic));
    }
}

void HangmanPage::pressOnScreen(char32_t character) {
    if (!scene_.view) {
        wordEntry().write(character);
    } else if (!isComputersTurn()) {
        Q_EMIT guessed(toQString(character));
    }
}

void HangmanPage::offerSecret(const Rules& rules) {
    Q_EMIT secretOffered(wordEntry().word(), wordEntry().clue(), rules);
    if (!scene_.view) {
        wordEntry().focusWord();
    }
}

void HangmanPage::pressKey(const QKeyEvent& event) {
    const QString typed = typedText(event);
    if (isComputersTurn()) {
        answers_->pressKey(event);
    } else if (scene_.view && event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down) {
        keys_->moveFocus(event.key());
    } else if (scene_.view && !typed.isEmpty()) {
        Q_EMIT guessed(typed);
    } else if (!scene_.view && isEnter(event)) {
        offerSecret(scene_.rules);
    } else if (!typed.isEmpty()) {
        wordEntry().focusWord();
        for (const char32_t character : typed.toStdU32String()) {
            wordEntry().write(character);
        }
    }
}

void HangmanPage::focusBoard() {
    if (scene_.view) {
        setFocus();
    } else {
        wordEntry().focusWord();
    }
}

void HangmanPage::showHelp() {
    (new HelpDialog(HangmanText::howToPlay(scene_.rules, viewingOf(this).picture), nullptr,
                    HangmanText::keys(), this))
        ->open();
}

} // namespace guesswork::ui

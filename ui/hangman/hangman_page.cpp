#include "ui/hangman/hangman_page.h"

#include "ui/hangman/answer_card.h"
#include "ui/hangman/gallows.h"
#include "ui/hangman/hangman_news.h"
#include "ui/hangman/hangman_text.h"
#include "ui/hangman/letter_keys.h"
#include "ui/hangman/word_card.h"
#include "ui/hangman/word_entry.h"
#include "ui/shell/help_dialog.h"
#include "ui/widgets/button.h"
#include "ui/widgets/placing.h"
#include "ui/widgets/strings.h"

#include <QKeyEvent>
#include <QMenu>

namespace guesswork::ui {

using hangman::Rules;

HangmanPage::HangmanPage(QWidget* parent)
    : GamePage(BoardId::Hangman, parent),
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
    connect(answers_, &AnswerCard::nextGameWanted, this, &GamePage::newGameWanted);
    connect(keys_, &LetterKeys::pressed, this, &HangmanPage::pressOnScreen);
    connect(card_, &WordCard::clueWanted, this, [this] {
        focusBoard();
        Q_EMIT clueWanted();
    });
    connect(card_, &WordCard::nextGameWanted, this, &GamePage::newGameWanted);
    connect(card_, &WordCard::missedWordsWanted, this, &HangmanPage::missedWordsWanted);
}

WordEntry& HangmanPage::wordEntry() {
    if (entry_ == nullptr) {
        entry_ = new WordEntry(this);
        entry_->hide();
        connect(entry_, &WordEntry::edited, this, &HangmanPage::secretEdited);
        connect(entry_, &WordEntry::handedOver, this, [this] { offerSecret(board_.rules); });
        connect(entry_, &WordEntry::classicWanted, this, [this] { offerSecret(Rules::classic()); });
    }
    return *entry_;
}

void HangmanPage::showBoard(HangmanBoardView board) {
    const auto stageOf = [](const HangmanBoardView& each) {
        return each.round ? std::optional(each.round->outcome) : std::nullopt;
    };
    const bool newStage = stageOf(board) != stageOf(board_);
    board_ = std::move(board);
    const bool underWay = stageOf(board_) == Outcome::Playing && board_.round->hasMoves();
    if (!board_.showsWorking) {
        shownWorking_.reset();
    } else if (board_.reasoning || !underWay) {
        shownWorking_ = board_.reasoning;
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
    hintButton().setEnabled(board_.round && board_.round->outcome == Outcome::Playing);
    hintButton().setChecked(board_.showsHint);
    workingButton().setChecked(board_.showsWorking);
    answers_->setVisible(isComputersTurn());
    setAccessibleName(tr("Word board"));
    rules_->setCaption(HangmanText::rulesName(board_.rules, displayOptionsOf(this).picture));
    topics_->setCaption(wordsCaption());
    card_->setVisible(board_.round && !isComputersTurn());
    if (entry_ != nullptr || !board_.round) {
        wordEntry().setVisible(!board_.round);
    }
    if (board_.round) {
        gallows_->showView(*board_.round);
        const CardText text = cardText();
        isComputersTurn() ? answers_->showBoard(board_, text.working) : card_->showView(*board_.round, text);
        keys_->showForGuessing(board_, shownWorking_);
    } else {
        hangman::View untouched;
        untouched.rules = board_.rules;
        gallows_->showView(untouched);
        wordEntry().showPrompt(
            isForClass() ? tr("Think of a word") : tr("%1, think of a word").arg(setterName()),
            isForClass() ? tr("Let the class guess") : tr("Hand over to %1").arg(guesserName()),
            board_.fault && board_.fault->reason == hangman::SecretFault::Reason::NotSixLetters);
        keys_->showForWriting(board_.alphabet);
    }
    return nextStep();
}

QStringList HangmanPage::takeNews(const QString& step, bool afresh) {
    const HangmanBoardView before = std::exchange(announced_, board_);
    return HangmanNews::between(afresh ? HangmanBoardView() : before, board_, step);
}

QString HangmanPage::wordsCaption() const {
    constexpr qreal widestName = 12; // In em.
    if (isPersonsWord(board_.seating.mode)) {
        return toQString(board_.languageName);
    }
    if (board_.list) {
        return fontMetrics().elidedText(toQString(board_.list->name), Qt::ElideRight,
                                        qRound(em(this) * widestName));
    }
    return board_.chosenTopic ? toQString(board_.topics.at(*board_.chosenTopic)) : tr("All topics");
}

CardText HangmanPage::cardText() const {
    QString working = shownWorking_ ? HangmanText::working(*shownWorking_) : QString();
    if (!board_.slips.empty()) {
        working = HangmanText::slips(board_.slips);
    }
    if (!board_.isLesson()) {
        const QString topic = toQString(board_.list ? board_.list->name : board_.wordTopic);
        return {
            isTwoPlayers() ? tr("A word from %1").arg(setterName()) : topic, nextGameCaption(), {}, working};
    }
    const words::Progress& progress = board_.list->progress;
    const int missed = progress.isLastWord() ? progress.words - progress.found : 0;
    return {toQString(board_.list->name) + QStringLiteral(" · ") +
                tr("%L1 of %L2").arg(progress.word).arg(progress.words),
            progress.isLastWord() ? tr("Whole list again") : tr("Next word"),
            missed > 0 ? tr("Try the %n missed word(s) again", nullptr, missed) : QString(), working};
}

Message HangmanPage::afterListWord() const {
    const words::Progress& progress = board_.list->progress;
    if (!progress.isLastWord()) {
        return {tr("Press “Next word” when you are ready.")};
    }
    const QString score =
        tr("That was the last word. You found %L1 of %L2.").arg(progress.found).arg(progress.words);
    return {progress.found < progress.words ? score + u' ' + tr("Choose how to go on.") : score};
}

Message HangmanPage::nextStep() const {
    if (board_.fault) {
        return {tr("Change the word. %1").arg(HangmanText::refusal(*board_.fault)), Tone::Bad};
    }
    if (!board_.round) {
        const bool six = board_.rules.set == hangman::RuleSet::Penjat;
        if (isForClass()) {
            return {six ? tr("Type a word of six letters.") : tr("Type a word or a phrase.")};
        }
        return {(six ? tr("%1, look away! %2, type or click a word of six letters.")
                     : tr("%1, look away! %2, type or click a word or a phrase."))
                    .arg(guesserName(), setterName())};
    }
    if (board_.round->outcome != Outcome::Playing) {
        return board_.isLesson() ? afterListWord() : afterGame(board_.round->outcome);
    }
    return guessingStep();
}

Message HangmanPage::guessingStep() const {
    if (isComputersTurn()) {
        const bool started = board_.round->hasMoves();
        const QString step = tr("Click each place where my letter stands, then answer.");
        return {started ? step
                        : tr("Think of a word with %n letter(s).", nullptr,
                             static_cast<int>(board_.round->tiles.size())) +
                              u' ' + step};
    }
    if (board_.showsHint) {
        return {board_.reasoning && board_.reasoning->advice ? HangmanText::hint(*board_.reasoning->advice)
                                                             : tr("Thinking…")};
    }
    if (board_.answer) {
        return HangmanText::reply(*board_.answer, *board_.round);
    }
    if (board_.seating.mode == Mode::Slippery) {
        return {tr("I will change my word to dodge your letters, but I never lie. Click a letter.")};
    }
    if (board_.list && board_.list->overrulesPenjat) {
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
            addChoice(to, text, rules == board_.rules, [this, rules] { Q_EMIT rulesWanted(rules); });
        choice->setEnabled(rules.set == hangman::RuleSet::Classic || !board_.list || board_.list->fitsPenjat);
    };
    const Rules classic = board_.rules.set == hangman::RuleSet::Classic ? board_.rules : Rules::classic();
    for (const Rules& rules : {Rules::penjat(), classic}) {
        add(menu, HangmanText::rulesName(rules, displayOptionsOf(this).picture), rules);
    }
    menu.addSeparator();
    QMenu* misses = menu.addMenu(tr("Classic, with more or fewer misses"));
    for (int count = hangman::missesRange.least; count <= hangman::missesRange.most; ++count) {
        add(*misses, tr("%n miss(es)", nullptr, count), Rules::classic(count));
    }
}

void HangmanPage::fillTopicMenu(QMenu& menu) {
    const auto add = [&](const QString& text, std::optional<words::Topic> topic) {
        addChoice(menu, text, !board_.list && topic == board_.chosenTopic,
                  [this, topic] { Q_EMIT topicWanted(topic); });
    };
    Q_EMIT wordsMenuOpening(menu);
    if (isPersonsWord(board_.seating.mode)) {
        return;
    }
    menu.addSeparator();
    add(tr("All topics"), std::nullopt);
    for (std::size_t topic = 0; topic < board_.topics.size(); ++topic) {
        add(toQString(board_.topics[topic]), static_cast<words::Topic>(topic));
    }
}

void HangmanPage::pressOnScreen(char32_t character) {
    if (!board_.round) {
        wordEntry().write(character);
    } else if (!isComputersTurn()) {
        Q_EMIT guessed(toQString(character));
    }
}

void HangmanPage::offerSecret(const Rules& rules) {
    Q_EMIT secretOffered(wordEntry().word(), wordEntry().clue(), rules);
    if (!board_.round) {
        wordEntry().focusWord();
    }
}

void HangmanPage::pressKey(const QKeyEvent& event) {
    const QString typed = typedText(event);
    if (isComputersTurn()) {
        answers_->pressKey(event);
    } else if (board_.round && event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down) {
        keys_->moveFocus(event.key());
    } else if (board_.round && !typed.isEmpty()) {
        Q_EMIT guessed(typed);
    } else if (!board_.round && isEnter(event)) {
        offerSecret(board_.rules);
    } else if (!typed.isEmpty()) {
        wordEntry().focusWord();
        for (const char32_t character : typed.toStdU32String()) {
            wordEntry().write(character);
        }
    }
}

void HangmanPage::focusBoard() {
    if (board_.round) {
        setFocus();
    } else {
        wordEntry().focusWord();
    }
}

void HangmanPage::showHelp() {
    (new HelpDialog(HangmanText::howToPlay(board_.rules, displayOptionsOf(this).picture), nullptr,
                    HangmanText::keys(), this))
        ->open();
}

} // namespace guesswork::ui

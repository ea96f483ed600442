#include "ui/hangman/hangman_page.h"

#include "ui/board/frame_text.h"
#include "ui/board/report_panel.h"
#include "ui/hangman/answer_card.h"
#include "ui/hangman/gallows.h"
#include "ui/hangman/hangman_report.h"
#include "ui/hangman/hangman_text.h"
#include "ui/hangman/letter_keys.h"
#include "ui/hangman/word_card.h"
#include "ui/hangman/word_entry.h"
#include "ui/widgets/button.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

#include <QKeyEvent>
#include <QMenu>

namespace guesswork::ui {

using hangman::Rules;

HangmanPage::HangmanPage(const std::set<std::string>& voices, QWidget* parent)
    : GamePage(BoardId::Hangman, parent), voices_(voices),
      rules_(addChoiceButton("rules", [this](QMenu& menu) { fillRulesMenu(menu); })),
      topics_(addChoiceButton("topics", [this](QMenu& menu) { fillTopicMenu(menu); })),
      gallows_(new Gallows(this)), card_(new WordCard(this)), answers_(new AnswerCard(this)),
      keys_(new LetterKeys(this)), report_(new ReportPanel(this)) {
    connect(report_, &ReportPanel::commanded, this, &GamePage::commanded);
    sendOn(&hintButton(), &Button::clicked, command::ShowHint());
    sendOn(answers_, &AnswerCard::takenBack, command::TakeBackAnswer());
    sendOn(answers_, &AnswerCard::nextGameWanted, command::NewGame());
    connect(card_, &WordCard::nextGameWanted, this, &HangmanPage::goOn);
    connect(answers_, &AnswerCard::answered, this, [this](text::Key key, const std::vector<int>& places) {
        Q_EMIT commanded(command::AnswerLetter{key, places});
    });
    connect(answers_, &AnswerCard::lengthWanted, this,
            [this](const std::vector<int>& letters) { Q_EMIT commanded(command::ChooseLength{letters}); });
    connect(card_, &WordCard::computersMoveWanted, this, &HangmanPage::playComputersLetter);
    connect(card_, &WordCard::voiceWanted, this,
            [this] { Q_EMIT voiceWanted(board_.round->word, board_.language); });
    connect(keys_, &LetterKeys::pressed, this, &HangmanPage::pressOnScreen);
    connect(card_, &WordCard::clueWanted, this, [this] {
        focusBoard();
        Q_EMIT commanded(command::ShowClue());
    });
}

WordEntry& HangmanPage::wordEntry() {
    if (entry_ == nullptr) {
        entry_ = new WordEntry(this);
        entry_->hide();
        connect(entry_, &WordEntry::edited, this,
                [this] { Q_EMIT commanded(command::TypeSecret{entry_->typed()}); });
        connect(entry_, &WordEntry::handedOver, this, [this] { offerSecret(board_.rules); });
        connect(entry_, &WordEntry::classicWanted, this, [this] { offerSecret(Rules::classic()); });
        connect(entry_, &WordEntry::insisted, this,
                [this] { Q_EMIT commanded(command::SetSecret{board_.rules, true}); });
    }
    return *entry_;
}

void HangmanPage::showView(PageView view) {
    auto& board = std::get<HangmanBoardView>(view);
    const auto stageOf = [](const HangmanBoardView& each) {
        return each.round ? std::optional(each.round->outcome) : std::nullopt;
    };
    const bool newStage = stageOf(board) != stageOf(board_);
    if (entry_ != nullptr && board.round) {
        entry_->forget();
    }
    if (newStage || board.alphabet != board_.alphabet ||
        (board.round && !board.answer && board.round != board_.round)) {
        typing_ = {};
    }
    board_ = std::move(board);
    if (overruledAt_ && board_.list && overruledAt_->second != board_.list->progress.word) {
        overruledAt_->second = 0;
    }
    if (board_.list && board_.list->overrulesPenjat &&
        (!overruledAt_ || overruledAt_->first != board_.list->name)) {
        overruledAt_ = {board_.list->name, board_.list->progress.word};
    }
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

Message HangmanPage::refreshBoard() {
    if (board_.round && board_.round->outcome != Outcome::Playing) {
        hintButton().hide();
    }
    if (frame().mode == Mode::Demonstration) { // It always has its working.
        workingButton().hide();
    }
    if (frame().match && rules_->isHidden()) {
        showTitle(HangmanText::rulesName(board_.rules));
    }
    hintButton().setChecked(board_.showsHint);
    workingButton().setChecked(board_.showsWorking);
    answers_->setVisible(board_.isAnswered());
    gallows_->setVisible(!isCovered());
    setAccessibleName(tr("Word board"));
    rules_->setCaption(HangmanText::rulesName(board_.rules));
    topics_->setCaption(wordsCaption());
    card_->setVisible(board_.round && !board_.isAnswered() && !isCovered());
    if (entry_ != nullptr || !board_.round) {
        wordEntry().setVisible(!board_.round && !isCovered());
        wordEntry().setAlphabet(board_.alphabet);
        wordEntry().showTyped(board_.typed);
    }
    if (board_.round) {
        gallows_->showView(*board_.round);
        CardText text = cardText();
        text.canSayWord = voices_.contains(board_.language);
        text.showClue = FrameText::priced(tr("Show clue"), frame().policy);
        text.computerGuesses = board_.isComputersTurn();
        text.computersLetter = board_.computersLetter();
        board_.isAnswered() ? answers_->showBoard(board_, text.working)
                            : card_->showView(*board_.round, text);
        const std::u32string& waiting = typing_.waiting();
        keys_->showForGuessing(
            board_, shownWorking_,
            waiting.empty() ? waiting : text::keyOf(waiting) + board_.alphabet.digraphsAfter(waiting));
    } else {
        hangman::View untouched;
        untouched.rules = board_.rules;
        gallows_->showView(untouched);
        showEntry();
        keys_->showForWriting(board_.alphabet);
    }
    report_->showReport(isCovered() ? std::nullopt : HangmanReport::of(board_, boardName()));
    keys_->setVisible(report_->isHidden() && !isCovered());
    return nextStep();
}

void HangmanPage::showEntry() {
    WordEntry::Offer offer = board_.wordIsUnknown ? WordEntry::Offer::Insisting : WordEntry::Offer::HandOver;
    if (board_.fault && board_.fault->reason == hangman::SecretFault::Reason::NotSixLetters &&
        frame().policy.dealsAgain) {
        offer = WordEntry::Offer::Classic;
    }
    if (isTwoPlayers()) {
        wordEntry().showPrompt(tr("%1, think of a word").arg(setterName()),
                               tr("Hand over to %1").arg(guesserName()), offer);
    } else {
        wordEntry().showPrompt(tr("Think of a word"),
                               isForClass() ? tr("Let the class guess") : tr("Let the computer guess"),
                               offer);
    }
}

void HangmanPage::goOn() {
    if (board_.goesThroughList() && board_.list->progress.isLastWord()) {
        Q_EMIT listResultsWanted();
    } else {
        Q_EMIT commanded(command::NewGame());
    }
}

void HangmanPage::playComputersLetter() {
    if (const auto key = board_.computersLetter()) {
        Q_EMIT commanded(command::AnswerLetter{*key, {}});
    }
}

QStringList HangmanPage::takeNews(const QString& step, bool afresh) {
    const HangmanBoardView before = std::exchange(announced_, board_);
    QStringList news = HangmanNews::between(afresh ? HangmanBoardView() : before, board_, step);
    if (std::exchange(announcedReport_, report_->news()) != report_->news() || afresh) {
        news << announcedReport_;
    }
    return news;
}

QString HangmanPage::wordsCaption() const {
    constexpr qreal widestName = 12; // In em.
    if (frame().roles().personSets()) {
        return toQString(board_.languageName);
    }
    if (board_.list) {
        return fontMetrics().elidedText(toQString(board_.list->name), Qt::ElideRight,
                                        qRound(em(this) * widestName));
    }
    if (!board_.chosenTopic) {
        return board_.easyWords ? tr("Easy words") : tr("All topics");
    }
    const QString topic = toQString(board_.topics.at(*board_.chosenTopic));
    //: %1 is a topic, such as Animals
    return board_.easyWords ? tr("Easy: %1").arg(topic) : topic;
}

CardText HangmanPage::cardText() const {
    QString working = shownWorking_ ? HangmanText::working(*shownWorking_) : QString();
    if (!board_.slips.empty()) {
        working = HangmanText::slips(board_.slips, board_.alphabet.writing);
    }
    if (!board_.goesThroughList()) {
        const QString topic = toQString(board_.list ? board_.list->name : board_.wordTopic);
        QString heading = isTwoPlayers() ? tr("A word from %1").arg(setterName()) : topic;
        if (board_.dictionaryLacksWord && !board_.isComputersTurn()) {
            heading = (heading.isEmpty() ? QString() : heading + QStringLiteral(" · ")) +
                      tr("Not in my dictionary");
        }
        return {heading, nextGameCaption(), working};
    }
    const words::ListPosition& progress = board_.list->progress;

    return {toQString(board_.list->name) + QStringLiteral(" · ") +
                tr("%L1 of %L2").arg(progress.word).arg(progress.words),
            progress.isLastWord() ? tr("See how it went") : tr("Next word"), working};
}

Message HangmanPage::afterListWord() const {
    const words::ListPosition& progress = board_.list->progress;
    if (const QString finish = FrameText::teamsFinish(frame()); !finish.isEmpty()) {
        return {finish, Tone::Good};
    }
    if (!progress.isLastWord()) {
        return {tr("Press “Next word” when you are ready.")};
    }
    return {tr("That was the last word. You found %L1 of %L2.").arg(progress.found).arg(progress.words)};
}

Message HangmanPage::nextStep() const {
    if (board_.fault) {
        return {tr("Change the word. %1").arg(HangmanText::refusal(*board_.fault)), Tone::Bad};
    }
    if (board_.wordIsUnknown) {
        return {tr("My dictionary does not have this. Check the spelling, or use it anyway."), Tone::Bad};
    }
    if (!board_.round) {
        const bool six = board_.rules.set == hangman::RuleSet::Penjat;
        if (!isTwoPlayers()) {
            return {six ? tr("Type a word of six letters.") : tr("Type a word or a phrase.")};
        }
        return {(six ? tr("%1, look away! %2, type or click a word of six letters.")
                     : tr("%1, look away! %2, type or click a word or a phrase."))
                    .arg(guesserName(), setterName())};
    }
    if (board_.round->outcome != Outcome::Playing) {
        return board_.goesThroughList() ? afterListWord() : afterGame();
    }
    return guessingStep();
}

Message HangmanPage::guessingStep() const {
    if (frame().mode == Mode::Demonstration && board_.computersLetter()) {
        return {HangmanText::reasonFor(*board_.reasoning->advice, board_.alphabet.writing) + u' ' +
                tr("Press the blue button.")};
    }
    if (!board_.wrongWord.empty()) {
        return {tr("No, it is not “%1”.").arg(toQString(board_.wrongWord))};
    }
    if (board_.isComputersTurn() && !board_.isAnswered()) {
        return {board_.computersLetter()
                    ? tr("I cannot see your word. Press the blue button to play my letter.")
                    : tr("Thinking…")};
    }
    if (board_.isAnswered()) {
        const bool isPhrase =
            std::ranges::count(board_.round->tiles, hangman::Tile::State::Given, &hangman::Tile::state) > 0;
        const bool started = board_.round->hasMoves();
        const QString step = tr("Click each place where my letter stands, then answer.");
        return {started || isPhrase ? step
                                    : tr("Think of a word with %n letter(s).", nullptr,
                                         static_cast<int>(board_.round->tiles.size())) +
                                          u' ' + step};
    }
    if (!typing_.waiting().empty()) {
        return {HangmanText::waitingLetter(typing_.waiting(), board_.alphabet), Tone::Accent};
    }
    if (board_.showsHint) {
        return {board_.reasoning && board_.reasoning->advice
                    ? HangmanText::hint(*board_.reasoning->advice, board_.alphabet.writing)
                    : tr("Thinking…")};
    }
    if (board_.answer) {
        return HangmanText::reply(*board_.answer, *board_.round);
    }
    if (board_.dictionaryLacksWord) {
        return {tr("Take care: my dictionary does not have this word. Click a letter.")};
    }
    if (frame().roles().setter == Setter::SlipperyComputer) {
        return {tr("I will change my word to dodge your letters, but I never lie. Click a letter.")};
    }
    if (board_.list && board_.list->overrulesPenjat &&
        overruledAt_ == std::pair(board_.list->name, board_.list->progress.word)) {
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
        place(keys_,
              takeBottom(rest,
                         std::max(em(this) * 9.6, keys_->bestHeight(rest.width(), rest.height() * 0.33)),
                         gap));
        place(gallows_, takeLeft(rest, std::min(rest.width() * 0.37, rest.height() * 1.15), gap));
        word = rest;
    }
    report_->setGeometry(keys_->geometry());
    place(card_, word);
    place(answers_, word);
    if (entry_ != nullptr) {
        place(entry_, word);
    }
}

void HangmanPage::fillRulesMenu(QMenu& menu) {
    const auto add = [this](QMenu& to, const QString& text, const Rules& rules) {
        QAction* choice = addChoice(to, text, rules == board_.rules,
                                    [this, rules] { Q_EMIT commanded(command::ChooseRules{rules}); });
        choice->setEnabled(rules.set == hangman::RuleSet::Classic || !board_.list || board_.list->fitsPenjat);
    };
    const Rules classic = board_.rules.set == hangman::RuleSet::Classic ? board_.rules : Rules::classic();
    for (const Rules& rules : {classic, Rules::penjat()}) {
        add(menu, HangmanText::rulesName(rules), rules);
    }
    menu.addSeparator();
    QMenu* misses = menu.addMenu(tr("Classic, with more or fewer misses"));
    for (int count = hangman::missesRange.least; count <= hangman::missesRange.most; ++count) {
        add(*misses, tr("%n miss(es)", nullptr, count), Rules::classic(count));
    }
    addModeSwitches(menu);
}

void HangmanPage::fillTopicMenu(QMenu& menu) {
    const auto add = [&](const QString& text, std::optional<words::Topic> topic) {
        addChoice(menu, text, !board_.list && topic == board_.chosenTopic,
                  [this, topic] { Q_EMIT commanded(command::ChooseTopic{topic}); });
    };
    Q_EMIT wordsMenuOpening(menu);
    if (frame().roles().personSets()) {
        return;
    }
    if (board_.goesThroughList()) {
        menu.addAction(tr("Start this list again"), this,
                       [this] { Q_EMIT commanded(command::RestartList()); });
    }
    const bool isEasy = board_.easyWords && !board_.list;
    addSwitch(menu, tr("Easy words, with pictures"), isEasy,
              [this](bool on) { Q_EMIT commanded(command::ChooseEasyWords{on}); });
    menu.addSeparator();
    add(tr("All topics"), std::nullopt);
    for (std::size_t topic = 0; topic < board_.topics.size(); ++topic) {
        add(toQString(board_.topics[topic]), static_cast<words::Topic>(topic));
    }
}

void HangmanPage::guess(const QString& typed) {
    noteAttempt();
    Q_EMIT commanded(command::GuessLetter{typed.toStdString()});
}

void HangmanPage::pressOnScreen(char32_t character) {
    if (!board_.round) {
        wordEntry().write(character);
    } else if (character == board_.computersLetter() && !board_.isAnswered()) {
        playComputersLetter();
    } else if (!board_.isComputersTurn()) {
        typing_ = {};
        guess(toQString(character));
    }
}

void HangmanPage::typeLetter(const QKeyEvent& event) {
    const QString typed = typedText(event);
    const bool isWaiting = !typing_.waiting().empty();
    std::vector<std::string> guesses;
    if (isWaiting && (isEnter(event) || event.key() == Qt::Key_Space)) {
        guesses = {typing_.finish()};
    } else if (isWaiting && (event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Escape)) {
        typing_ = {};
    } else if (!typed.isEmpty()) {
        guesses = typing_.press(typed.toStdString(), board_.alphabet);
    } else {
        return;
    }
    if (!typing_.waiting().empty()) {
        setFocus(); // Enter must not go to a key on screen.
    }
    for (const std::string& letter : guesses) {
        guess(toQString(letter));
    }
    if (guesses.empty()) {
        refresh();
    }
}

void HangmanPage::offerSecret(const Rules& rules) {
    noteAttempt();
    Q_EMIT commanded(command::SetSecret{rules});
    if (!board_.round) {
        wordEntry().focusWord();
    }
}

void HangmanPage::pressKey(const QKeyEvent& event) {
    const QString typed = typedText(event);
    if (board_.isAnswered()) {
        answers_->pressKey(event);
    } else if (board_.isComputersTurn() && board_.round->outcome == Outcome::Playing) {
        if (isEnter(event) && !event.isAutoRepeat()) {
            playComputersLetter();
        }
    } else if (board_.round && board_.round->outcome != Outcome::Playing && isEnter(event)) {
        if (!event.isAutoRepeat()) {
            goOn();
        }
    } else if (board_.round && event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down) {
        keys_->moveFocus(event.key());
    } else if (board_.round && board_.round->outcome == Outcome::Playing) {
        typeLetter(event);
    } else if (!board_.round && isEnter(event)) {
        offerSecret(board_.rules);
    } else if (!board_.round && !typed.isEmpty()) {
        wordEntry().focusWord();
        for (const char32_t character : typed.toStdU32String()) {
            wordEntry().write(character);
        }
    }
}

void HangmanPage::focusMove() {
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

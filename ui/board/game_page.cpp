#include "ui/board/game_page.h"

#include "ui/board/curtain.h"
#include "ui/board/match_text.h"
#include "ui/board/winner_panel.h"
#include "ui/widgets/button.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QMenu>

namespace guesswork::ui {

GamePage::GamePage(BoardId id, QWidget* parent)
    : Panel(parent), id_(id), newGame_(new Button("newGame", Button::Look::Primary, this)),
      mode_(addChoiceButton("mode", [this](QMenu& menu) { fillModeMenu(menu); })),
      nextStep_(new Label("nextStep", 1.15, QFont::Medium, this)),
      undo_(new Button("undo", Button::Look::Plain, this)),
      reenter_(new Button("reenter", Button::Look::Plain, this)),
      hint_(new Button("hint", Button::Look::Segment, this)),
      working_(new Button("showWorking", Button::Look::Segment, this)),
      gameMenu_(new Button("game", Button::Look::Plain, this)),
      windowMenu_(new Button("menu", Button::Look::Plain, this)),
      leave_(new Button("stopPresenting", Button::Look::Plain, this)), secretKeys_(secretKeySink(this)) {
    sendOn(reenter_, &Button::clicked, command::ReenterSecret());
    gameMenu_->setMenu([this](QMenu& menu) { fillGameMenu(menu); });
    windowMenu_->setSign(Icon::Menu);
    windowMenu_->setMenu([this](QMenu& menu) { Q_EMIT windowMenuOpening(menu); });
    leave_->setSign(Icon::Shrink);
    connect(leave_, &Button::clicked, this, &GamePage::presentingEnded);
    sendOn(working_, &Button::clicked, command::Toggle{&Preferences::showsWorking});
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    sendOn(newGame_, &Button::clicked, command::NewGame());
    sendOn(undo_, &Button::clicked, command::Undo());
}

void GamePage::setNames(const Names& names) {
    names_ = names;
    refresh();
}

QString GamePage::nameOf(int player) const {
    const Seat* seat = frame().match ? &frame().match->plan.seats.at(player) : nullptr;
    if (seat != nullptr && seat->computer) {
        return MatchText::computer(*seat->computer);
    }
    const QString name = seat != nullptr ? toQString(seat->name) : names_.at(player);
    return name.isEmpty() ? tr("Player %1").arg(player + 1) : name;
}

QString GamePage::nameOf(BoardId id) const {
    if (id == BoardId::Hangman) { // In Slovene and Hungarian the game's name is the word for a gallows.
        return displayOptionsOf(this).picture == Picture::Flower ? tr("Flower") : tr("Hangman");
    }
    if (id == BoardId::Puzzles) {
        return tr("Puzzles");
    }
    return id == BoardId::Colours ? tr("Colours") : tr("Digits");
}

void GamePage::setTeams(bool playing, const QString& inTurn) {
    teamsPlay_ = playing;
    if (std::exchange(teamInTurn_, inTurn) != inTurn) {
        refresh();
    }
}

void GamePage::refreshChoices() {
    const bool presented = isPresented(this);
    for (const Choice& choice : std::as_const(choices_)) {
        choice.button->setVisible(!presented && hasChoices() && (!frame().match || choice.button == mode_));
    }
    for (Button* button : {gameMenu_, windowMenu_, leave_}) {
        button->setVisible(presented);
    }
    gameMenu_->setCaption(nameOf(id_));
    windowMenu_->setCaption(tr("Menu"));
    leave_->setCaption(tr("Stop presenting"));
    leave_->setToolTip(leave_->accessibleName());
    const auto& match = frame().match;
    newGame_->setCaption(tr("New game"));
    newGame_->setVisible(!frame().homework);
    newGame_->setLook(match || isCovered() ? Button::Look::Plain : Button::Look::Primary);
    mode_->setCaption(match ? tr("Match: round %1 of %2").arg(match->round + 1).arg(match->plan.rounds())
                            : modeName(frame().mode));
    reenter_->setCaption(tr("Enter the secret again"));
    reenter_->setVisible(frame().canReenter);
    hint_->setCaption(tr("Hint"));
    working_->setCaption(tr("Show working"));
}

std::optional<Message> GamePage::refreshCover() {
    const HandOver handOver = frame().handOver;
    if (curtain_ == nullptr && handOver != HandOver::None) {
        curtain_ = new Curtain(this);
        connect(curtain_, &Curtain::commanded, this, &GamePage::commanded);
    }
    if (winner_ == nullptr && showsWinner()) {
        winner_ = new WinnerPanel(this);
        connect(winner_, &WinnerPanel::commanded, this, &GamePage::commanded);
    }
    std::optional<Message> step;
    if (handOver != HandOver::None) {
        step = {curtain_->showHandOver(frame(), playerNames(), id_)};
    } else if (showsWinner()) {
        winner_->show();
        winner_->showMatch(frame(), playerNames(), [this](BoardId id) { return nameOf(id); });
        step = {tr("Press “Rematch” to play again.")};
    }
    if (curtain_ != nullptr) {
        curtain_->setVisible(handOver != HandOver::None);
    }
    if (winner_ != nullptr) {
        winner_->setVisible(showsWinner());
    }
    if (const std::pair cover(handOver, showsWinner()); std::exchange(cover_, cover) != cover) {
        announcedStep_.reset();
        sinceSetterTyped_.start();
        if (!isHidden()) {
            focusBoard();
        }
    }
    return step;
}

void GamePage::focusBoard() {
    const bool usesTab = window()->testAttribute(Qt::WA_KeyboardFocusChange); // Qt 6.12 would forget it.
    if (frame().handOver != HandOver::None) {
        secretKeys_->setFocus();
    } else {
        showsWinner() ? setFocus() : focusMove();
    }
    window()->setAttribute(Qt::WA_KeyboardFocusChange, usesTab);
}

void GamePage::takeKey(const QKeyEvent& event) {
    // The grid takes a secret by itself, so the setter's keys may run on, up to an Enter from habit.
    constexpr int habitMilliseconds = 700;
    const HandOver handOver = frame().handOver;
    const bool goesOn = (isEnter(event) || event.key() == Qt::Key_Space) && !event.isAutoRepeat();
    if (handOver == HandOver::None) {
        if (!showsWinner()) {
            pressKey(event);
        }
    } else if (goesOn) {
        if (handOver == HandOver::LookAway || id_ != BoardId::Digits ||
            sinceSetterTyped_.hasExpired(habitMilliseconds)) {
            Q_EMIT commanded(command::Proceed());
        }
    } else if (!typedText(event).isEmpty() &&
               handOver == HandOver::LookAway) { // A setter may simply start typing.
        Q_EMIT commanded(command::Proceed());
        pressKey(event);
    } else if (!typedText(event).isEmpty()) {
        sinceSetterTyped_.start();
    }
}

void GamePage::build() {
    if (!std::exchange(built_, true)) {
        makeParts();
        refresh();
    }
}

void GamePage::refresh() {
    if (!built_) {
        return;
    }
    refreshChoices();
    undo_->setCaption(tr("Back to my last game"));
    if (undo_->hasFocus() && !frame().canUndo) {
        focusBoard();
    }
    undo_->setVisible(frame().canUndo);
    secretKeys_->setAccessibleName(tr("Secret"));
    secretKeys_->setVisible(frame().handOver != HandOver::None || isSetting());
    step_ = refreshBoard();
    if (const auto covered = refreshCover()) {
        step_ = *covered;
        hint_->hide();
        working_->hide();
    }

    if (const auto& homework = frame().homework) {
        hint_->setVisible(homework->allowsHints && !hint_->isHidden());
        working_->hide();
    }

    Message step = step_;
    if (!teamInTurn_.isEmpty()) {
        step.text += u' ' + tr("Your turn, %1!").arg(teamInTurn_);
    }
    nextStep_->say(step);
    announceSoon();
    rearrange();
    Q_EMIT refreshed();
}

void GamePage::announceSoon() {
    if (!QAccessible::isActive()) {
        announcedStep_.reset();
    } else if (isVisible() && !std::exchange(newsIsDue_, true)) {
        QMetaObject::invokeMethod(this, &GamePage::announceNews, Qt::QueuedConnection);
    }
}

void GamePage::announceNews() {
    newsIsDue_ = false;
    if (!isVisible()) {
        return;
    }
    const bool afresh = !announcedStep_;
    const bool refused = std::exchange(attempted_, false) && step_.tone == Tone::Bad;
    const bool newStep = std::exchange(announcedStep_, step_.text) != step_.text;
    const QString step = newStep || refused ? step_.text : QString();
    QStringList news = takeNews(step, afresh);
    if (isCovered()) {
        news = !afresh ? QStringList() : (showsWinner() ? winner_->news() : curtain_->news()) << step;
    }
    if ((std::exchange(announcedTeam_, teamInTurn_) != teamInTurn_ || afresh) && !teamInTurn_.isEmpty()) {
        news << tr("Your turn, %1!").arg(teamInTurn_);
    }
    news.removeAll(QString());
    for (QString& sentence : news) {
        if (sentence.back().isLetterOrNumber()) { // A full stop makes the voice pause.
            sentence += u'.';
        }
    }
    announce(*this, news.join(u' '));
}

void GamePage::pressHint() {
    if (hint_->isVisible()) {
        hint_->click();
    }
}

Button* GamePage::addChoiceButton(const char* name, std::function<void(QMenu&)> fill) {
    auto* button = new Button(name, Button::Look::Plain, this);
    button->setMenu(fill);
    choices_.append({button, std::move(fill)});
    return button;
}

Message GamePage::afterGame(Outcome outcome) const {
    if (frame().homework) {
        return {isLastOfHomework() ? tr("That was the last one. Now get your receipt for your teacher.")
                                   : tr("Press “Next” when you are ready.")};
    }
    const auto& match = frame().match;
    if (!match && !isTwoPlayers()) {
        return {tr("Press “Play again” when you are ready.")};
    }
    const QString scored =
        match ? MatchText::afterRound(*match, playerNames())
              : tr("%1 wins the point. Now swap roles!").arg(nameOf(frame().score.winner(outcome)));
    if (frame().isForfeited) {
        return {tr("Somebody looked at the secret, so this round is lost.") + u' ' + scored, Tone::Bad};
    }
    return {scored};
}

QString GamePage::nextGameCaption() const {
    if (frame().homework) {
        return isLastOfHomework() ? tr("Get my receipt") : tr("Next");
    }
    if (const auto& match = frame().match) {
        return match->isDecided() ? tr("See who won") : tr("Next round");
    }
    return isTwoPlayers() ? tr("Swap roles") : tr("Play again");
}

void GamePage::arrange() {
    if (!built_) {
        return;
    }
    const qreal unit = em(this);
    const bool presented = isPresented(this);
    const qreal side = unit * (presented ? 0.6 : 1.3);
    const qreal gap = unit * (presented ? 0.35 : 0.75);
    QRectF area = QRectF(rect()).adjusted(side, gap, -side, 0);
    QList<QWidget*> row = QList<QWidget*>{newGame_, gameMenu_} + ownChoices_;
    for (const Choice& choice : std::as_const(choices_)) {
        row << choice.button;
    }
    row << nullptr << ownTools_ << hint_ << working_ << windowMenu_ << leave_;
    if (std::ranges::any_of(row, [](const QWidget* each) { return each != nullptr && !each->isHidden(); })) {
        placeInRow(row, takeTop(area, unit * 2.4, gap), unit * 0.5);
    }
    QRectF foot = takeBottom(area, unit * (presented ? 2.7 : 3.2));
    for (Button* button : {undo_, reenter_}) {
        if (!button->isHidden()) {
            place(button, centred(takeLeft(foot, button->sizeHint().width(), unit), button->sizeHint()));
        }
    }
    place(nextStep_, foot);
    secretKeys_->move(area.topLeft().toPoint());
    for (QWidget* cover : std::initializer_list<QWidget*>{curtain_, winner_}) {
        if (cover != nullptr) {
            place(cover, area);
        }
    }
    arrangeBoard(area);
}

void GamePage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        refresh();
        update();
    }
    Panel::changeEvent(event);
}

void GamePage::showEvent(QShowEvent* /*event*/) {
    announcedStep_.reset();
    announceSoon();
}

void GamePage::paintEvent(QPaintEvent* /*event*/) {
    // The board has the focus nearly all the time, so only those who move it with Tab are shown that.
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        Canvas canvas(this);
        canvas.box(inset(rect(), canvas.em * 0.08), canvas.em * 0.6, Qt::transparent, canvas.theme.accent,
                   canvas.em * 0.18);
    }
}

void GamePage::inputMethodEvent(QInputMethodEvent* event) {
    typeComposedText(this, *event);
}

void GamePage::fillGameMenu(QMenu& menu) {
    for (const BoardInfo& info : allBoards) {
        addChoice(menu, nameOf(info.id), info.id == id_,
                  [this, id = info.id] { Q_EMIT commanded(command::ShowBoard{id}); });
    }
    menu.addSeparator();
    for (const Choice& choice : std::as_const(choices_)) {
        if (hasChoices() && (!frame().match || choice.button == mode_)) {
            choice.fill(*menu.addMenu(withoutMnemonic(choice.button->accessibleName())));
        }
    }
    menu.addSeparator();
    menu.addAction(tr("How to play"), this, &GamePage::showHelp);
}

void GamePage::fillModeMenu(QMenu& menu) {
    if (frame().match) {
        menu.addAction(tr("A new match…"), this, &GamePage::matchWanted);
        menu.addAction(tr("End the match"), this, [this] { Q_EMIT commanded(command::EndMatch()); });
        return;
    }
    for (const Mode mode : frame().modes) {
        // The modes for teachers stay out of a player's menu.
        const bool offered =
            mode == Mode::ForClass ? isPresented(this) || teamsPlay_ : mode != Mode::Demonstration;
        if (offered || mode == frame().mode) {
            addChoice(menu, modeName(mode), mode == frame().mode,
                      [this, mode] { Q_EMIT commanded(command::ChooseMode{mode}); });
        }
        if (mode == Mode::TwoPlayers) {
            menu.addAction(tr("Play a match…"), this, &GamePage::matchWanted);
        }
    }
    if (isTwoPlayers()) {
        menu.addSeparator();
        menu.addAction(tr("Our names…"), this, &GamePage::namesWanted);
        menu.addAction(tr("Start again from 0 : 0"), this,
                       [this] { Q_EMIT commanded(command::ResetScore()); });
    }
}

QString GamePage::modeName(Mode mode) {
    switch (mode) {
    case Mode::Solo: return tr("I guess");
    case Mode::TwoPlayers: return tr("Two players");
    case Mode::ComputerGuesses: return tr("Computer guesses");
    case Mode::ComputerWatched: return tr("Watch the computer");
    case Mode::ForClass: return tr("My secret for the class");
    case Mode::Demonstration: return tr("Demonstration");
    case Mode::Slippery: break;
    }
    return tr("Slippery word");
}

QString typedText(const QKeyEvent& event) {
    const Qt::KeyboardModifiers held = event.modifiers();
#ifdef Q_OS_MACOS // Option, which Qt calls Alt, types letters such as ç.
    const bool shortcut = held.testAnyFlags(Qt::MetaModifier | Qt::ControlModifier);
#else // Control and Alt together are how Windows reports AltGr, which types letters.
    const bool shortcut = held.testFlag(Qt::MetaModifier) ||
                          held.testFlag(Qt::ControlModifier) != held.testFlag(Qt::AltModifier);
#endif
    const bool dead = event.key() >= Qt::Key_Dead_Grave && event.key() <= Qt::Key_Dead_Longsolidusoverlay;
    if (shortcut || dead || event.isAutoRepeat() || event.text().isEmpty() ||
        event.text().front().category() == QChar::Other_Control) {
        return {};
    }
    return event.text();
}

} // namespace guesswork::ui

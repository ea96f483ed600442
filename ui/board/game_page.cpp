#include "ui/board/game_page.h"

#include "ui/actions/actions.h"
#include "ui/board/frame_text.h"
#include "ui/board/match_controls.h"
#include "ui/board/match_text.h"
#include "ui/board/team_text.h"
#include "ui/board/who_plays.h"
#include "ui/widgets/button.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"

#include <QMenu>

namespace guesswork::ui {

GamePage::GamePage(BoardId id, QWidget* parent)
    : Page(parent), id_(id), newGame_(new Button("newGame", Button::Look::Primary, this)),
      back_(new Button("allPuzzles", Button::Look::Plain, this)), whoPlays_(new WhoPlays(id, this)),
      mode_(new Button("mode", Button::Look::Plain, this)),
      title_(new Label("gameTitle", 1.15, QFont::Medium, this)),
      hint_(new Button("hint", Button::Look::Segment, this)),
      working_(new Button("showWorking", Button::Look::Segment, this)),
      undo_(new Button("undo", Button::Look::Plain, this)),
      takeBack_(new Button("takeBackMove", Button::Look::Plain, this)),
      reenter_(new Button("reenter", Button::Look::Plain, this)), secretKeys_(secretKeySink(this)) {
    addToRow(Slot::First, whoPlays_); // So that it stays under the pointer, whoever plays.
    addToRow(Slot::First, newGame_);
    addToRow(Slot::First, back_);
    addToRow(Slot::Mode, mode_);
    addToRow(Slot::Choices, title_);
    addToRow(Slot::Tools, hint_);
    addToRow(Slot::Tools, working_);
    for (Button* button : {undo_, takeBack_, reenter_}) {
        addToFoot(button);
    }
    for (Button* button : {newGame_, undo_, reenter_}) {
        button->ignoreDoubleClicks();
    }
    mode_->setMenu([this](QMenu& menu) { fillModeMenu(menu); });
    connect(whoPlays_, &WhoPlays::commanded, this, &Page::commanded);
    sendOn(newGame_, &Button::clicked, command::NewGame());
    sendOn(back_, &Button::clicked, command::ShowOverview());
    sendOn(working_, &Button::clicked, command::Toggle{&Preferences::showsWorking});
    sendOn(undo_, &Button::clicked, command::Undo());
    sendOn(takeBack_, &Button::clicked, command::TakeBack());
    sendOn(reenter_, &Button::clicked, command::ReenterSecret());
}

Button* GamePage::addChoiceButton(const char* name, std::function<void(QMenu&)> fill) {
    auto* button = new Button(name, Button::Look::Plain, this);
    button->setMenu(fill);
    addToRow(Slot::Choices, button);
    choices_.append({button, std::move(fill)});
    return button;
}

void GamePage::showTitle(const QString& title) {
    title_->say({title});
    title_->setVisible(!title.isEmpty());
}

QString GamePage::boardName() const {
    return FrameText::boardName(id_, displayOptionsOf(this).picture);
}

Names GamePage::playerNames() const {
    return frame().match ? MatchText::names(frame().match->match, usualNames()) : Names();
}

Message GamePage::afterGame() const {
    return FrameText::afterGame(frame(), playerNames());
}

QString GamePage::nextGameCaption() const {
    return FrameText::nextGameCaption(frame());
}

bool GamePage::isCovered() const {
    const auto& match = frame().match;
    return match && (match->handOver != HandOver::None || match->match.showsWinner);
}

bool GamePage::offersWhoPlays() const {
    return frame().match ||
           (frame().policy.offers(Mode::ComputerGuesses) && !frame().policy.offers(Mode::ForClass));
}

void GamePage::refreshControls() {
    const Policy& policy = frame().policy;
    const bool presented = isPresented(this);
    const auto show = [this](Button* button, const QString& caption, bool shown) {
        if (!shown && button->hasFocus()) {
            focusBoard();
        }
        button->setCaption(caption);
        button->setVisible(shown);
    };
    show(newGame_, Actions::text(Action::NewGame), policy.dealsAgain);
    show(back_, tr("The trail"), frame().daily || (id_ == BoardId::Puzzles && !frame().homework));
    show(mode_, FrameText::modeName(frame().mode), policy.offers(Mode::ForClass) && !presented);
    show(hint_, FrameText::priced(Actions::text(Action::Hint), policy), policy.hints);
    show(working_, Actions::text(Action::Working), policy.working);
    show(undo_, Actions::text(Action::Undo), frame().canUndo);
    show(takeBack_, tr("Take back a move"), frame().canTakeBack);
    show(reenter_, tr("Enter the secret again"), frame().canReenter);
    whoPlays_->showFrame(frame(), usualNames());
    whoPlays_->setVisible(offersWhoPlays() && !presented);
    for (const Choice& choice : std::as_const(choices_)) {
        choice.button->setVisible(policy.choosesRules && !presented);
    }
    showTitle(FrameText::title(frame()));
}

std::optional<Message> GamePage::refreshMatch() {
    if (match_ == nullptr) {
        match_ = new MatchControls(*this, id_);
        addToRow(Slot::Mode, match_->menuButton());
        addToRow(Slot::Tools, match_->giveUpButton());
        for (QWidget* part : match_->footParts()) {
            addToFoot(part);
        }
    }
    auto step = match_->showFrame(frame(), playerNames());
    if (const std::pair cover(frame().match->handOver, frame().match->match.showsWinner); cover != cover_) {
        cover_ = cover;
        announceAfresh();
        if (!isHidden()) {
            focusBoard();
        }
    }
    return step;
}

Message GamePage::refreshContents() {
    refreshControls();
    secretKeys_->setAccessibleName(tr("Secret"));
    secretKeys_->setVisible((frame().match && frame().match->handOver != HandOver::None) || isSetting());
    const Message step = refreshBoard();
    return frame().match ? refreshMatch().value_or(step) : step;
}

void GamePage::arrangeContents(const QRectF& area) {
    secretKeys_->move(area.topLeft().toPoint());
    if (match_ != nullptr) {
        match_->placeCovers(area);
    }
    arrangeBoard(area);
}

QStringList GamePage::collectNews(const QString& step, bool afresh) {
    QStringList news = takeNews(step, afresh);
    if (!isCovered()) {
        return news;
    }
    return afresh ? match_->coverNews() << step : QStringList();
}

QString GamePage::whoseTurn() const {
    const auto& teams = frame().lesson ? frame().lesson->teams : std::nullopt;
    return teams && teams->awaitsGuess
               ? tr("Your turn, %1!").arg(TeamText::name(teams->teams, teams->teams.turn))
               : QString();
}

void GamePage::focusMove() {
    if (isSetting()) {
        secretKeys_->setFocus();
    } else {
        setFocus();
    }
}

void GamePage::focusBoard() {
    const bool usesTab = window()->testAttribute(Qt::WA_KeyboardFocusChange); // Qt 6.12 would forget it.
    if (!isCovered()) {
        focusMove();
    } else if (frame().match->match.showsWinner) {
        setFocus();
    } else {
        secretKeys_->setFocus();
    }
    window()->setAttribute(Qt::WA_KeyboardFocusChange, usesTab);
}

void GamePage::takeKey(const QKeyEvent& event) {
    if (!isCovered() || match_->takeKey(event)) {
        pressKey(event);
    }
}

void GamePage::pressHint() {
    if (hint_->isVisible()) {
        hint_->click();
    }
}

QString GamePage::presentedTitle() const {
    return frame().homework ? QString() : boardName();
}

void GamePage::fillPresentedMenu(QMenu& menu) {
    for (const BoardInfo& info : allBoards) {
        if (info.id != BoardId::Puzzles || !frame().lesson) {
            addChoice(menu, FrameText::boardName(info.id, displayOptionsOf(this).picture), info.id == id_,
                      [this, id = info.id] { Q_EMIT commanded(command::ShowBoard{id}); });
        }
    }
    menu.addSeparator();
    if (offersWhoPlays()) {
        whoPlays_->addTo(menu);
    } else if (frame().policy.offers(Mode::ForClass)) {
        fillModeMenu(*menu.addMenu(mode_->accessibleName()));
    }
    if (match_ != nullptr) {
        match_->fillMenu(*menu.addMenu(match_->menuButton()->accessibleName()));
    }
    for (const Choice& choice : frame().policy.choosesRules ? choices_ : QList<Choice>()) {
        choice.fill(*menu.addMenu(withoutMnemonic(choice.button->accessibleName())));
    }
    menu.addSeparator();
    menu.addAction(Actions::text(Action::Help), this, &GamePage::showHelp);
}

void GamePage::fillModeMenu(QMenu& menu) {
    for (const Mode mode : frame().policy.modes) {
        addChoice(menu, FrameText::modeName(mode), mode == frame().mode,
                  [this, mode] { Q_EMIT commanded(command::ChooseMode{mode}); });
    }
}

void GamePage::addModeSwitches(QMenu& menu) {
    const bool computerGuesses = frame().roles().computerGuesses();
    const Mode usual = computerGuesses ? Mode::ComputerGuesses : Mode::Solo;
    const Mode other = computerGuesses ? Mode::ComputerWatched : Mode::Slippery;
    if (offersWhoPlays() && frame().policy.offers(other)) {
        addSwitch(menu, FrameText::modeName(other), frame().mode == other, [this, usual, other](bool on) {
            Q_EMIT commanded(command::ChooseMode{on ? other : usual});
        });
    }
}

} // namespace guesswork::ui

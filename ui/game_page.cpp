#include "ui/game_page.h"

#include "ui/widgets/button.h"
#include "ui/widgets/placing.h"

#include <QKeyEvent>
#include <QMenu>

namespace guesswork::ui {

GamePage::GamePage(QWidget* parent)
    : Panel(parent), newGame_(new Button("newGame", Button::Look::Primary, this)), choices_{newGame_},
      mode_(addChoiceButton("mode", [this](QMenu& menu) { fillModeMenu(menu); })),
      nextStep_(new Label("nextStep", 1.15, QFont::Medium, this)),
      undo_(new Button("undo", Button::Look::Plain, this)),
      hint_(new Button("hint", Button::Look::Segment, this)),
      working_(new Button("showWorking", Button::Look::Segment, this)) {
    connect(working_, &Button::clicked, this, &GamePage::workingToggled);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    connect(newGame_, &Button::clicked, this, &GamePage::newGameWanted);
    connect(undo_, &Button::clicked, this, &GamePage::undoWanted);
}

void GamePage::setNames(const Names& names) {
    names_ = names;
    refresh();
}

QString GamePage::nameOf(int player) const {
    return names_.at(player).isEmpty() ? tr("Player %1").arg(player + 1) : names_.at(player);
}

void GamePage::refresh() {
    newGame_->setCaption(tr("New game"));
    mode_->setCaption(modeName(seating().mode));
    hint_->setCaption(tr("Hint"));
    working_->setCaption(tr("Show working"));
    undo_->setCaption(tr("Back to my last game"));
    if (undo_->hasFocus() && !seating().canUndo) {
        focusBoard();
    }
    undo_->setVisible(seating().canUndo);
    nextStep_->say(refreshBoard());
    setAccessibleDescription(nextStep_->text());
    arrange();
    Q_EMIT refreshed();
}

void GamePage::pressHint() {
    if (hint_->isVisible()) {
        hint_->click();
    }
}

Button* GamePage::addChoiceButton(const char* name, std::function<void(QMenu&)> fill) {
    auto* button = new Button(name, Button::Look::Plain, this);
    button->setMenu(std::move(fill));
    choices_ << button;
    return button;
}

Message GamePage::afterGame(Outcome outcome) const {
    if (!isTwoPlayers()) {
        return {tr("Press “Play again” when you are ready.")};
    }
    return {tr("%1 wins the point. Now swap roles!").arg(nameOf(seating().match.winner(outcome)))};
}

QString GamePage::goOnCaption() const {
    return isTwoPlayers() ? tr("Swap roles") : tr("Play again");
}

void GamePage::arrange() {
    const qreal unit = em(this);
    QRectF area = QRectF(rect()).adjusted(unit * 1.3, unit * 0.75, -unit * 1.3, 0);
    placeInRow(choices_ + QList<QWidget*>{nullptr, hint_, working_}, takeTop(area, unit * 2.4, unit * 0.75),
               unit * 0.55);

    QRectF foot = takeBottom(area, unit * 3.2);
    if (!undo_->isHidden()) {
        place(undo_, centred(takeLeft(foot, undo_->sizeHint().width(), unit), undo_->sizeHint()));
    }
    place(nextStep_, foot);
    arrangeBoard(area);
    update();
}

void GamePage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        refresh();
    }
    Panel::changeEvent(event);
}

void GamePage::inputMethodEvent(QInputMethodEvent* event) {
    typeComposedText(this, *event);
}

void GamePage::fillModeMenu(QMenu& menu) {
    for (const Mode mode : modes()) {
        addChoice(menu, modeName(mode), mode == seating().mode, [this, mode] { Q_EMIT modeWanted(mode); });
    }
    if (isTwoPlayers()) {
        menu.addSeparator();
        menu.addAction(tr("Our names…"), this, &GamePage::namesWanted);
        menu.addAction(tr("Start again from 0 : 0"), this, &GamePage::newMatchWanted);
    }
}

QString GamePage::modeName(Mode mode) {
    switch (mode) {
    case Mode::Solo: return tr("I guess");
    case Mode::TwoPlayers: return tr("Two players");
    case Mode::ComputerGuesses: return tr("Computer guesses");
    case Mode::ComputerWatched: return tr("Watch the computer");
    case Mode::Slippery: break;
    }
    return tr("Slippery word");
}

QString typedText(const QKeyEvent& event) {
    // Control and Alt together are how Windows reports AltGr, which types letters.
    const Qt::KeyboardModifiers held = event.modifiers();
    const bool shortcut = held.testFlag(Qt::MetaModifier) ||
                          held.testFlag(Qt::ControlModifier) != held.testFlag(Qt::AltModifier);
    const bool dead = event.key() >= Qt::Key_Dead_Grave && event.key() <= Qt::Key_Dead_Longsolidusoverlay;
    if (shortcut || dead || event.isAutoRepeat() || event.text().isEmpty() ||
        event.text().front().category() == QChar::Other_Control) {
        return {};
    }
    return event.text();
}

} // namespace guesswork::ui

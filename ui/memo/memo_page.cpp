#include "ui/memo/memo_page.h"

#include "ui/memo/memo_board.h"
#include "ui/memo/parts/coach_text.h"
#include "ui/memo/parts/marks_example.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/memo/rules_dialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/screen_reader.h"

#include <QMenu>

namespace guesswork::ui {

MemoPage::MemoPage(const memo::Rules& rules, QWidget* parent)
    : GamePage(boardFor(rules), parent),
      rules_(addChoiceButton("rules", [this](QMenu& menu) { fillRulesMenu(menu); })) {
    view_.round.rules = rules;
}

void MemoPage::makeParts() {
    colours_ = new Button("colours", Button::Look::Switch, this);
    digits_ = new Button("digits", Button::Look::Switch, this);
    hide_ = new Button("hide", Button::Look::TickBox, this);
    board_ = new MemoBoard(this);
    for (Button* button : {colours_, digits_}) {
        button->setChecked(view_.isDigits() == (button == digits_));
        setRole(*button, QAccessible::RadioButton);
        addToChoices(button);
    }
    addToTools(hide_);
    sendOn(colours_, &Button::clicked, command::ShowBoard{BoardId::Colours});
    sendOn(digits_, &Button::clicked, command::ShowBoard{BoardId::Digits});
    sendOn(hide_, &Button::clicked, command::ToggleHiding());
    connect(&hintButton(), &Button::clicked, board_, &MemoBoard::pressHint);
}

void MemoPage::showView(BoardView view) {
    view_ = std::move(std::get<MemoBoardView>(view));
    refresh();
}

Message MemoPage::refreshBoard() {
    const bool presented = isPresented(this);
    setAccessibleName(view_.isDigits() ? tr("Digit grid") : tr("Colour board"));
    rules_->setCaption(MemoText::title(view_.rules()));
    colours_->setCaption(tr("Colours"));
    digits_->setCaption(tr("Digits"));
    colours_->setVisible(!presented && !frame().homework);
    digits_->setVisible(!colours_->isHidden());
    board_->setVisible(!isCovered());
    hide_->setCaption(tr("Hide as I type"));
    hide_->setVisible(view_.setting && !presented && !isCovered());
    hide_->setChecked(view_.hideAsTyped);
    hintButton().setVisible(!frame().roles().computerGuesses() && !view_.setting);
    hintButton().setEnabled(!view_.isOver());
    hintButton().setChecked(view_.coaching.hint.step != HintStep::None);
    workingButton().setVisible(hide_->isHidden());
    workingButton().setChecked(view_.coaching.showsWorking);
    board_->showBoard(view_, nextGameCaption(), nameOf(boardFor(view_.rules())));
    return nextStep();
}

void MemoPage::arrangeBoard(const QRectF& area) {
    place(board_, area);
}

void MemoPage::pressKey(const QKeyEvent& event) {
    board_->pressKey(event);
}

QStringList MemoPage::takeNews(const QString& step, bool afresh) {
    return board_->takeNews(afresh) << step;
}

Message MemoPage::nextStep() const {
    if (view_.isOver()) {
        return view_.round.secret || view_.marking ? afterGame(view_.round.outcome)
                                                   : Message{tr("Press “Reveal” to see the secret.")};
    }
    if (view_.isComputersTurn()) {
        return CoachText::computerStep(view_);
    }
    if (const auto trouble = MemoText::trouble(view_)) {
        return *trouble;
    }
    if (view_.setting) {
        return {settingStep()};
    }
    if (view_.shownStep() != nullptr && !view_.draft.code()) {
        return {view_.coaching.hint.step == HintStep::Question
                    ? tr("Look at the gold rings, and think about the question.")
                    : tr("The gold boxes in your notes show what follows.")};
    }
    const QString step = MemoText::guessingStep(view_);
    return {isTwoPlayers() ? tr("%1, your turn.").arg(guesserName()) + u' ' + step : step};
}

QString MemoPage::settingStep() const {
    const bool whole = view_.draft.code().has_value();
    if (isForClass()) {
        return whole ? tr("Press “Hand over”, and let the class guess.")
                     : tr("Enter a secret for the class. Use the keyboard so that nobody sees it.");
    }
    if (!isTwoPlayers()) {
        return whole ? tr("Press “Hand over”, and I will start guessing.")
                     : tr("Enter a secret for me to find. I will not peek.");
    }
    if (whole) {
        return tr("Press “Hand over”, and let %1 guess.").arg(guesserName());
    }
    return (view_.isDigits() ? tr("%1, look away! %2, click the digits of your secret.")
                             : tr("%1, look away! %2, click the colours of your secret."))
        .arg(guesserName(), setterName());
}

void MemoPage::fillRulesMenu(QMenu& menu) {
    for (const memo::NamedRules& set : memo::ruleSets) {
        if (set.rules.board == view_.rules().board) {
            addChoice(menu, MemoText::rulesInFull(set.rules), set.rules == view_.rules(),
                      [this, &set] { Q_EMIT commanded(command::ChooseRules{set.rules}); });
        }
    }
    menu.addAction(tr("My own rules…"), this, [this] {
        auto* dialog = new RulesDialog(view_.rules(), this);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { Q_EMIT commanded(command::ChooseRules{dialog->rules()}); });
        dialog->open();
    });
    menu.addSeparator();
    const auto addOption = [&](const QString& text, bool on, bool Preferences::* toggled) {
        addSwitch(menu, text, on, [this, toggled](bool) { Q_EMIT commanded(command::Toggle{toggled}); });
    };
    if (view_.isDigits()) {
        addOption(tr("Confirm each row"), view_.confirmRows, &Preferences::confirmRows);
    }
    addOption(tr("Warn me if a guess cannot be right"), view_.warns, &Preferences::warns);
}

void MemoPage::showHelp() {
    const memo::Rules& rules = view_.rules();
    auto* example = new MarksExample(rules.board, rules.marking);
    (new HelpDialog(MemoText::howToPlay(rules), example, MemoText::keys(rules), this))->open();
}

} // namespace guesswork::ui

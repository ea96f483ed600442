#include "ui/memo/memo_page.h"

#include "ui/memo/memo_board.h"
#include "ui/memo/parts/coach_text.h"
#include "ui/memo/parts/hint_text.h"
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
      rules_(addChoiceButton("rules", [this](QMenu& menu) { fillRulesMenu(menu); })),
      colours_(new Button("colours", Button::Look::Switch, this)),
      digits_(new Button("digits", Button::Look::Switch, this)),
      hide_(new Button("hide", Button::Look::TickBox, this)), board_(new MemoBoard(this)) {
    view_.round.rules = rules;
    for (Button* button : {colours_, digits_}) {
        button->setChecked(view_.isDigits() == (button == digits_));
        setRole(*button, QAccessible::RadioButton);
        addToRow(Slot::Board, button);
    }
    addToRow(Slot::Tools, hide_);
    sendOn(colours_, &Button::clicked, command::ShowBoard{BoardId::Colours});
    sendOn(digits_, &Button::clicked, command::ShowBoard{BoardId::Digits});
    sendOn(hide_, &Button::clicked, command::ToggleHiding());
    connect(&hintButton(), &Button::clicked, board_, &MemoBoard::pressHint);
}

void MemoPage::showView(PageView view) {
    view_ = std::move(std::get<MemoBoardView>(view));
    refresh();
}

Message MemoPage::refreshBoard() {
    const bool presented = isPresented(this);
    setAccessibleName(view_.isDigits() ? tr("Digit grid") : tr("Colour board"));
    rules_->setCaption(MemoText::title(view_.rules()));
    colours_->setCaption(tr("Colours"));
    digits_->setCaption(tr("Digits"));
    colours_->setVisible(!presented && frame().policy.dealsAgain);
    digits_->setVisible(!colours_->isHidden());
    board_->setVisible(!isCovered());
    hide_->setCaption(tr("Hide as I type"));
    hide_->setVisible(view_.setting && !presented && !isCovered());
    hide_->setChecked(view_.hideAsTyped);
    if (view_.isOver()) {
        hintButton().hide();
    }
    if (view_.setting) {
        workingButton().hide();
    }
    if (frame().match && rules_->isHidden()) {
        showTitle(MemoText::rulesName(view_.rules()));
    }
    hintButton().setChecked(view_.coaching.hint.step != HintStep::None);
    workingButton().setChecked(view_.coaching.showsWorking);
    board_->showBoard(view_, nextGameCaption(), boardName());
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
        return view_.round.secret || view_.marking ? afterGame()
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
    if (const QString forHint = HintText::whatToDo(view_); !forHint.isEmpty() && !view_.draft.code()) {
        return {forHint};
    }
    const QString step = MemoText::guessingStep(view_);
    // The rules change from day to day, and this one cannot be seen. The step for different digits has it
    // already.
    if (frame().daily && (view_.rules().repeats || !view_.isDigits())) {
        return {
            step + u' ' +
            (view_.rules().repeats ? tr("The secret may have repeats.") : tr("The secret has no repeats."))};
    }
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
    if (frame().policy.working) {
        addSwitch(menu, tr("Warn me if a guess cannot be right"), view_.warns,
                  [this](bool) { Q_EMIT commanded(command::Toggle{&Preferences::warns}); });
    }
    addModeSwitches(menu);
}

void MemoPage::showHelp() {
    const memo::Rules& rules = view_.rules();
    auto* example = new MarksExample(rules.board, rules.marking);
    (new HelpDialog(MemoText::howToPlay(rules), example, MemoText::keys(rules), this))->open();
}

} // namespace guesswork::ui

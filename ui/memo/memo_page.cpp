#include "ui/memo/memo_page.h"

#include "ui/memo/coach/coach_panel.h"
#include "ui/memo/coach/coach_text.h"
#include "ui/memo/coach/working_panel.h"
#include "ui/memo/mark_keys.h"
#include "ui/memo/marks_example.h"
#include "ui/memo/memo_news.h"
#include "ui/memo/memo_text.h"
#include "ui/memo/peg_drag.h"
#include "ui/memo/row_buttons.h"
#include "ui/memo/rows_panel.h"
#include "ui/memo/rules_dialog.h"
#include "ui/memo/tray.h"
#include "ui/widgets/button.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/screen_reader.h"

#include <QMenu>

namespace guesswork::ui {

using enum memo::DraftEdit::Kind;

MemoPage::MemoPage(const memo::Rules& rules, QWidget* parent)
    : GamePage(boardFor(rules), parent),
      rules_(addChoiceButton("rules", [this](QMenu& menu) { fillRulesMenu(menu); })) {
    board_.round.rules = rules;
}

void MemoPage::makeParts() {
    colours_ = new Button("colours", Button::Look::Segment, this);
    digits_ = new Button("digits", Button::Look::Segment, this);
    copy_ = new Button("copy", Button::Look::Plain, this);
    crossOut_ = new Button("crossOut", Button::Look::Segment, this);
    hide_ = new Button("hide", Button::Look::TickBox, this);
    rows_ = new RowsPanel(this);
    buttons_ = new RowButtons(this);
    tray_ = new Tray(this);
    result_ = new Label("result", 1.4, QFont::DemiBold, this);
    working_ = new WorkingPanel(this);
    markKeys_ = new MarkKeys(this);
    coach_ = new CoachPanel(this);
    colours_->setChecked(!board_.isDigits());
    digits_->setChecked(board_.isDigits());
    setRole(*colours_, QAccessible::RadioButton);
    setRole(*digits_, QAccessible::RadioButton);
    connectParts();
    connectCoach();
}

void MemoPage::connectCoach() {
    connect(&hintButton(), &Button::clicked, this, [this] {
        if (board_.isOver()) {
            Q_EMIT commanded(command::Review{board_.coaching.reviewRow ? std::nullopt : std::optional(0)});
        } else { // Each press goes a step further, and the one after the last puts the hint away.
            const HintStep step =
                board_.coaching.hint == HintStep::None ? HintStep::Deduction : HintStep::Guess;
            Q_EMIT commanded(
                command::ShowHint{board_.coaching.hint == HintStep::Guess ? HintStep::None : step});
        }
    });
    connect(coach_, &CoachPanel::commanded, this, &GamePage::commanded);
    connect(coach_, &CoachPanel::guessTaken, this, [this](const memo::Code& guess) {
        focusBoard();
        Q_EMIT commanded(command::UseGuess{guess});
    });
    connect(markKeys_, &MarkKeys::marked, this,
            [this](std::optional<memo::Mark> mark) { Q_EMIT commanded(command::AddMark{mark}); });
    connect(rows_, &RowsPanel::rowPointed, coach_, &CoachPanel::pointAt);
    connect(rows_, &RowsPanel::rowPressed, this, [this](int row) {
        if (board_.coaching.reviewRow) {
            Q_EMIT commanded(command::Review{row});
        } else if (board_.marking && !board_.isOver()) {
            Q_EMIT commanded(command::ReopenRow{row});
        } else {
            coach_->pointAt(row); // A touch screen cannot point without pressing.
        }
    });
}

void MemoPage::refreshCoach() {
    if (board_.isOver()) {
        hintButton().setCaption(tr("Review"));
    }
    hintButton().setVisible(board_.isOver() || !players().roles().computerGuesses());
    hintButton().setEnabled(!board_.setting && (!board_.isOver() || board_.rowsPlayed() > 0));
    hintButton().setChecked(board_.coaching.hint != HintStep::None || board_.coaching.reviewRow);
    workingButton().setChecked(board_.coaching.showsWorking);
    coach_->showBoard(board_);
    // Once the grid's secret is known, its working is the digit-by-digit one; the review has the charts.
    const bool digitByDigit = board_.isDigits() && board_.round.secret;
    workingButton().setEnabled(!digitByDigit);
    coach_->setVisible(digitByDigit ? board_.coaching.reviewRow.has_value()
                                    : board_.coaching.isOn() || board_.isDemonstration());
    working_->showView(board_.round);
    working_->setVisible(board_.isDigits() && coach_->isHidden());
    markKeys_->showBoard(board_);
    markKeys_->setVisible(board_.marking && !board_.isOver());
    markKeys_->setEnabled(board_.openRow().has_value());
}

void MemoPage::connectParts() {
    sendOn(colours_, &Button::clicked, command::ShowBoard{BoardId::Colours});
    sendOn(digits_, &Button::clicked, command::ShowBoard{BoardId::Digits});
    connect(copy_, &Button::clicked, this, [this] { edit({CopyLastRow}); });
    connect(crossOut_, &Button::clicked, this, [this] { setCrossing(!crossing_); });
    sendOn(hide_, &Button::clicked, command::ToggleHiding());
    connect(tray_, &Tray::picked, this, &MemoPage::pick);
    connect(tray_, &Tray::crossed, this,
            [this](memo::Symbol symbol) { Q_EMIT commanded(command::CrossOut{symbol}); });
    connect(tray_, &Tray::takenBack, this, [this] { edit({Backspace}); });
    connect(rows_, &RowsPanel::holePressed, this,
            [this](int place) { edit({.kind = Remove, .place = place}); });
    connect(buttons_, &RowButtons::checkWanted, this, &MemoPage::check);
    sendOn(buttons_, &RowButtons::revealWanted, command::RevealSecret());
    sendOn(buttons_, &RowButtons::nextGameWanted, command::NewGame());

    auto* drag = new PegDrag(this);
    connect(drag, &PegDrag::dropped, this, &MemoPage::edit);
    connect(rows_, &RowsPanel::cellAdded, drag, &PegDrag::watch);
    for (Cell* key : tray_->keys()) {
        drag->watch(key);
    }
}

void MemoPage::showView(BoardView view) {
    auto& board = std::get<MemoBoardView>(view);
    const bool newStage = board.setting != board_.setting || board.round.outcome != board_.round.outcome;
    const bool newRow = board.round != board_.round;
    // The focus must not stay on a setter's last key, nor on a part of a row that is done with.
    const QWidget* focused = window()->focusWidget();
    if (!isHidden() &&
        (newStage || (newRow && (rows_->isAncestorOf(focused) || buttons_->isAncestorOf(focused))))) {
        focusBoard();
    }
    crossing_ = crossing_ && !newStage && !newRow;
    board_ = std::move(board);
    refresh();
}

Message MemoPage::refreshBoard() {
    const bool presented = isPresented(this);
    board_.hideAsTyped = board_.hideAsTyped || presented;
    const bool guessing = !board_.setting && !board_.isOver() && !board_.isComputersTurn();
    setAccessibleName(board_.isDigits() ? tr("Digit grid") : tr("Colour board"));
    rules_->setCaption(MemoText::rulesName(board_.rules()));
    colours_->setCaption(tr("Colours"));
    digits_->setCaption(tr("Digits"));
    colours_->setVisible(!presented);
    digits_->setVisible(!presented);
    copy_->setCaption(tr("Copy last row"));
    copy_->setVisible(guessing && !board_.isDigits() && board_.rowsPlayed() > 0);
    crossOut_->setCaption(tr("Cross out"));
    crossOut_->setVisible(guessing);
    crossOut_->setChecked(crossing_);
    hide_->setCaption(tr("Hide as I type"));
    hide_->setVisible(board_.setting && !presented);
    hide_->setChecked(board_.hideAsTyped);
    rows_->showBoard(board_);
    buttons_->showBoard(board_, nextGameCaption());
    tray_->showBoard(board_);
    tray_->setVisible(guessing || board_.setting);
    result_->say(board_.isComputersTurn() ? CoachText::computerResult(board_.round)
                                          : MemoText::result(board_.round));
    result_->setVisible(board_.isOver());
    refreshCoach();
    return nextStep();
}

QStringList MemoPage::takeNews(const QString& step, bool afresh) {
    const MemoBoardView before = std::exchange(announced_, board_);
    return MemoNews::between(afresh ? MemoBoardView() : before, board_) << step;
}

Message MemoPage::nextStep() const {
    if (board_.isOver()) {
        return board_.round.secret || board_.marking ? afterGame(board_.round.outcome)
                                                     : Message{tr("Press “Reveal” to see the secret.")};
    }
    if (board_.isComputersTurn()) {
        return CoachText::computerStep(board_);
    }
    if (crossing_) {
        return {tr("Click below whatever you have ruled out. Press “Cross out” again to go on guessing.")};
    }
    if (const auto trouble = MemoText::trouble(board_)) {
        return *trouble;
    }
    if (board_.setting) {
        return {settingStep()};
    }
    const QString step = MemoText::guessingStep(board_);
    return {isTwoPlayers() ? tr("%1, your turn.").arg(guesserName()) + u' ' + step : step};
}

QString MemoPage::settingStep() const {
    const bool whole = board_.draft.code().has_value();
    if (isForClass()) {
        return whole ? tr("Press “Hand over”, and let the class guess.")
                     : tr("Enter a secret for the class. Typing it shows less than clicking does.");
    }
    if (!isTwoPlayers()) {
        return whole ? tr("Press “Hand over”, and I will start guessing.")
                     : tr("Enter a secret for me to find. I will not peek.");
    }
    if (whole) {
        return tr("Press “Hand over”, and let %1 guess.").arg(guesserName());
    }
    return (board_.isDigits() ? tr("%1, look away! %2, click the digits of your secret.")
                              : tr("%1, look away! %2, click the colours of your secret."))
        .arg(guesserName(), setterName());
}

void MemoPage::fillRulesMenu(QMenu& menu) {
    for (const memo::NamedRules& set : memo::ruleSets) {
        if (set.rules.board == board_.rules().board) {
            addChoice(menu, MemoText::rulesInFull(set.rules), set.rules == board_.rules(),
                      [this, &set] { Q_EMIT commanded(command::ChooseRules{set.rules}); });
        }
    }
    menu.addAction(tr("My own rules…"), this, [this] {
        auto* dialog = new RulesDialog(board_.rules(), this);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { Q_EMIT commanded(command::ChooseRules{dialog->rules()}); });
        dialog->open();
    });
    menu.addSeparator();
    const auto addOption = [&](const QString& text, bool on, bool Preferences::* toggled) {
        QAction* option =
            menu.addAction(text, this, [this, toggled] { Q_EMIT commanded(command::Toggle{toggled}); });
        option->setCheckable(true);
        option->setChecked(on);
    };
    if (board_.isDigits()) {
        addOption(tr("Confirm each row"), board_.confirmRows, &Preferences::confirmRows);
    }
    addOption(tr("Warn me if a guess cannot be right"), board_.warns, &Preferences::warns);
}

void MemoPage::pick(memo::Symbol symbol) {
    if (crossing_) {
        Q_EMIT commanded(command::CrossOut{symbol});
    } else {
        edit({Add, symbol});
    }
}

void MemoPage::edit(const memo::DraftEdit& edit) {
    crossing_ = false;
    noteAttempt();
    Q_EMIT commanded(edit);
}

void MemoPage::check() {
    noteAttempt();
    Q_EMIT commanded(command::Check{board_.isComputersTurn() ? board_.draft.code() : std::nullopt});
}

void MemoPage::setCrossing(bool crossing) {
    crossing_ = crossing && !crossOut_->isHidden();
    refresh();
}

void MemoPage::showHelp() {
    const memo::Rules& rules = board_.rules();
    auto* example = new MarksExample(rules.board, rules.marking);
    (new HelpDialog(MemoText::howToPlay(rules), example, MemoText::keys(rules), this))->open();
}

} // namespace guesswork::ui

#include "ui/memo/rules_dialog.h"

#include "ui/widgets/choice_row.h"
#include "ui/widgets/label.h"
#include "ui/widgets/screen_reader.h"

#include <QGridLayout>
#include <QPushButton>

namespace guesswork::ui {

RulesDialog::RulesDialog(const memo::Rules& rules, QWidget* parent)
    : Dialog(tr("My own rules"), QDialogButtonBox::Cancel, parent), board_(rules.board),
      pegs_(new ChoiceRow("pegs", memo::pegsRange, this)),
      symbols_(new ChoiceRow("symbols", memo::symbolsRange, this)),
      rows_(new ChoiceRow("rows", memo::rowsRange, this)),
      repeats_(new ChoiceRow("repeats", {tr("Not allowed"), tr("Allowed")}, 0, this)),
      marking_(new ChoiceRow("marking", {tr("One for each place"), tr("How many, not which")}, 0, this)) {
    QPushButton* play = buttons()->addButton(tr("Play"), QDialogButtonBox::AcceptRole);
    play->setDefault(true);
    auto* problem = new Label("problem", 1, QFont::Medium, this);
    const auto check = [this, play, problem] {
        const bool possible = !memo::faultOf(this->rules());
        play->setEnabled(possible);
        problem->say(
            {possible ? QString() : tr("Too few to fill every place. Choose more, or allow repeats."),
             Tone::Bad});
        announce(*this, problem->text());
    };

    auto* form = new QGridLayout;
    contents()->addLayout(form);
    contents()->addWidget(problem);
    const auto add = [form, this](const QString& title, ChoiceRow* choice, int value) {
        const int row = form->count() / 2;
        choice->setAccessibleName(title);
        choice->setValue(value);
        form->addWidget(new QLabel(title, this), row, 0);
        form->addWidget(choice, row, 1);
    };
    add(tr("Places"), pegs_, rules.pegs);
    add(board_ == memo::Board::Digits ? tr("Digits") : tr("Colours"), symbols_, rules.symbols);
    add(tr("Tries"), rows_, rules.rows);
    add(tr("Repeats"), repeats_, rules.repeats ? 1 : 0);
    add(tr("Marks"), marking_, static_cast<int>(rules.marking));
    for (const ChoiceRow* choice : {pegs_, symbols_, repeats_}) {
        connect(choice, &ChoiceRow::changed, this, check);
    }
}

memo::Rules RulesDialog::rules() const {
    return {pegs_->value(),         symbols_->value(),
            repeats_->value() == 1, static_cast<memo::Marking>(marking_->value()),
            rows_->value(),         board_};
}

} // namespace guesswork::ui

#include "ui/match/match_dialog.h"

#include "ui/board/match_text.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/label.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace guesswork::ui {
namespace {

constexpr int matchBoards = 3;

} // namespace

MatchDialog::MatchDialog(const Names& names, BoardId inView, const QStringList& boardNames, QWidget* parent)
    : Dialog(tr("Play a match"), QDialogButtonBox::Cancel, parent),
      rival_(new ChoiceRow(
          "rival", {tr("A friend"), MatchText::computer(solver::Strength::Easy), tr("Medium"), tr("Hard")}, 0,
          this)),
      boards_(new ChoiceRow("board", boardNames + QStringList(tr("All three")), 0, this)),
      length_(new ChoiceRow("length", Range{1, 5}, this)),
      lengthForAll_(new ChoiceRow("lengthForAll",
                                  {QStringLiteral("3"), QStringLiteral("6"), QStringLiteral("9")}, 1, this)),
      note_(paragraph(MatchText::scoring(), this)) {
    buttons()->addButton(tr("Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    note_->setObjectName("note");
    auto* grid = new QGridLayout;
    const auto addRow = [&](int row, const QString& title, ChoiceRow* choices) {
        choices->setAccessibleName(title);
        grid->addWidget(choices, row, 1, 1, 3);
        if (grid->itemAtPosition(row, 0) == nullptr) {
            grid->addWidget(new QLabel(title, this), row, 0);
        }
    };
    addRow(0, tr("Play against"), rival_);
    for (int player = 0; player < 2; ++player) {
        names_.at(player) = nameField(names.at(player), player, this);
        extraTries_.at(player) =
            new ChoiceRow(player == 0 ? "firstExtra" : "secondExtra", extraTriesRange, this);
        extraTries_.at(player)->setAccessibleName(tr("Extra tries"));
        grid->addWidget(new QLabel(names_.at(player)->accessibleName(), this), 1 + player, 0);
        grid->addWidget(names_.at(player), 1 + player, 1);
        grid->addWidget(new QLabel(tr("Extra tries"), this), 1 + player, 2);
        grid->addWidget(extraTries_.at(player), 1 + player, 3);
    }
    addRow(3, tr("Game"), boards_);
    addRow(4, tr("Secrets each"), length_);
    addRow(4, tr("Secrets each"), lengthForAll_);
    grid->setColumnStretch(1, 1);
    contents()->addLayout(grid);
    contents()->addWidget(note_);

    boards_->setValue(std::min(static_cast<int>(inView), matchBoards));
    length_->setValue(2);
    for (const ChoiceRow* row : {rival_, boards_}) {
        connect(row, &ChoiceRow::changed, this, &MatchDialog::showWhatApplies);
    }
    showWhatApplies();
    names_[0]->setFocus();
    names_[0]->selectAll();
}

void MatchDialog::showWhatApplies() {
    length_->setVisible(boards_->value() < matchBoards);
    lengthForAll_->setVisible(boards_->value() == matchBoards);
    names_[1]->setEnabled(rival_->value() == 0);
}

Names MatchDialog::names() const {
    return {names_[0]->text().simplified(), names_[1]->text().simplified()};
}

MatchPlan MatchDialog::plan() const {
    MatchPlan plan{{}, {static_cast<BoardId>(boards_->value())}, length_->value()};
    if (boards_->value() == matchBoards) {
        plan = {
            {}, {BoardId::Hangman, BoardId::Colours, BoardId::Digits}, matchBoards * lengthForAll_->value()};
    }
    for (int player = 0; player < 2; ++player) {
        plan.seats.at(player) = {names().at(player).toStdString(), extraTries_.at(player)->value()};
    }
    if (rival_->value() > 0) {
        plan.seats[1] = {{}, extraTries_[1]->value(), static_cast<solver::Strength>(rival_->value() - 1)};
    }
    return plan;
}

void MatchDialog::accept() {
    if (const auto [first, second] = plan().seats;
        !first.name.empty() && first.identity() == second.identity()) {
        showNote(*note_, {tr("The players need different names."), Tone::Bad});
    } else {
        Dialog::accept();
    }
}

} // namespace guesswork::ui

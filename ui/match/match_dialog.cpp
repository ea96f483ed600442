#include "ui/match/match_dialog.h"

#include "ui/board/frame_text.h"
#include "ui/board/match_text.h"
#include "ui/hangman/hangman_text.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/label.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace guesswork::ui {
namespace {

constexpr int matchBoards = gameBoards.size();
constexpr int longestChoice = 5;

QStringList boardNames(const QWidget* parent) {
    QStringList names;
    for (const BoardId id : gameBoards) {
        names << FrameText::boardName(id, displayOptionsOf(parent).picture);
    }
    return names << MatchDialog::tr("All three");
}

/// `count` lengths that go up by `step`, and then none.
QStringList lengths(int count, int step) {
    QStringList captions;
    for (int choice = 1; choice <= count; ++choice) {
        captions << QString::number(choice * step);
    }
    return captions << MatchDialog::tr("As long as we like");
}

} // namespace

MatchDialog::MatchDialog(const Names& names, const MatchPlan& last, QWidget* parent)
    : Dialog(tr("Play a match"), QDialogButtonBox::Cancel, parent), secondName_(new QLabel(this)),
      rival_(new ChoiceRow(
          "rival", {tr("A friend"), MatchText::computer(solver::Strength::Easy), tr("Medium"), tr("Hard")}, 0,
          this)),
      boards_(new ChoiceRow("board", boardNames(parent), 0, this)),
      length_(new ChoiceRow("length", lengths(longestChoice, 1), 1, this)),
      lengthForAll_(
          new ChoiceRow("lengthForAll", lengths(matchLengthRange.most / matchBoards, matchBoards), 1, this)),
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
        grid->addWidget(player == 0 ? new QLabel(names_[0]->accessibleName(), this) : secondName_, 1 + player,
                        0);
        grid->addWidget(names_.at(player), 1 + player, 1);
        grid->addWidget(new QLabel(tr("Extra tries"), this), 1 + player, 2);
        grid->addWidget(extraTries_.at(player), 1 + player, 3);
    }
    addRow(3, tr("Game"), boards_);
    addRow(5, tr("Secrets each"), length_);
    addRow(5, tr("Secrets each"), lengthForAll_);
    auto* rules = new QVBoxLayout;
    for (const BoardId id : gameBoards) {
        rules_ << rulesChoice(id, last);
        rules->addWidget(rules_.back());
    }
    grid->addWidget(new QLabel(tr("Rules"), this), 4, 0);
    grid->addLayout(rules, 4, 1, 1, 3);
    grid->setColumnStretch(1, 1);
    contents()->addLayout(grid);
    contents()->addWidget(note_);

    boards_->setValue(last.games.size() > 1 ? matchBoards : static_cast<int>(boardFor(last.games.front())));
    length_->setValue(2);
    for (const ChoiceRow* row : {rival_, boards_}) {
        connect(row, &ChoiceRow::changed, this, &MatchDialog::showWhatApplies);
    }
    showWhatApplies();
    names_[0]->setFocus();
    names_[0]->selectAll();
}

QComboBox* MatchDialog::rulesChoice(BoardId board, const MatchPlan& last) {
    std::vector<AnyRules>& offered = offered_[board];
    if (board == BoardId::Hangman) {
        offered = {hangman::Rules::classic(), hangman::Rules::penjat()};
    }
    for (const memo::NamedRules& set : memo::ruleSets) {
        if (boardFor(set.rules) == board) {
            offered.emplace_back(set.rules);
        }
    }
    const AnyRules chosen =
        last.has(board) ? *std::ranges::find(last.games, board, boardFor) : infoOf(board).firstRules;
    if (std::ranges::count(offered, chosen) == 0) {
        offered.push_back(chosen);
    }
    auto* box = new QComboBox(this);
    box->setObjectName(QStringLiteral("rules%1").arg(static_cast<int>(board)));
    box->setAccessibleName(tr("Rules") + QStringLiteral(": ") + boardNames(this).at(static_cast<int>(board)));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const AnyRules& rules : offered) {
        box->addItem(isMemo(board) ? MemoText::rulesName(std::get<memo::Rules>(rules))
                                   : HangmanText::rulesName(std::get<hangman::Rules>(rules)));
    }
    box->setCurrentIndex(static_cast<int>(std::ranges::find(offered, chosen) - offered.begin()));
    return box;
}

bool MatchDialog::hasBoard(int board) const {
    return boards_->value() == board || boards_->value() == matchBoards;
}

void MatchDialog::showWhatApplies() {
    for (int board = 0; board < matchBoards; ++board) {
        rules_[board]->setVisible(hasBoard(board));
    }
    length_->setVisible(boards_->value() < matchBoards);
    lengthForAll_->setVisible(boards_->value() == matchBoards);
    names_[1]->setVisible(rival_->value() == 0);
    secondName_->setText(rival_->value() == 0 ? names_[1]->accessibleName() : QStringLiteral("Pip"));
}

Names MatchDialog::names() const {
    return {names_[0]->text().simplified(), names_[1]->text().simplified()};
}

MatchPlan MatchDialog::plan() const {
    MatchPlan plan;
    for (int board = 0; board < matchBoards; ++board) {
        if (hasBoard(board)) {
            plan.games.push_back(offered_.at(gameBoards.at(board)).at(rules_[board]->currentIndex()));
        }
    }
    const int length = plan.games.size() > 1 ? matchBoards * lengthForAll_->value() : length_->value();
    if (length <= (plan.games.size() > 1 ? matchLengthRange.most : longestChoice)) {
        plan.length = length;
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

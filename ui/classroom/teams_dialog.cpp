#include "ui/classroom/teams_dialog.h"

#include "ui/classroom/team_text.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/strings.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <span>

namespace guesswork::ui {
namespace {

constexpr std::array timerSeconds{0, 15, 30, 60, 120};
constexpr int longestName = 16;

QStringList timerCaptions() {
    QStringList captions{TeamsDialog::tr("No timer")};
    for (const int seconds : std::span(timerSeconds).subspan(1)) {
        //: Seconds, as a unit's symbol
        captions << TeamsDialog::tr("%1 s").arg(seconds);
    }
    return captions;
}

} // namespace

TeamsDialog::TeamsDialog(const Teams& before, QWidget* parent)
    : Dialog(tr("Play in teams"), QDialogButtonBox::Cancel, parent),
      count_(new ChoiceRow("teams", teamsRange, this)),
      timer_(new ChoiceRow("timer", timerCaptions(), 0, this)) {
    buttons()->addButton(tr("Play"), QDialogButtonBox::AcceptRole)->setDefault(true);
    auto* grid = new QGridLayout;
    for (int team = 0; team < teamsRange.most; ++team) {
        auto* field = new QLineEdit(
            team < std::ssize(before.teams) ? toQString(before.teams[team].name) : QString(), this);
        field->setObjectName(QStringLiteral("name%1").arg(team + 1));
        field->setAccessibleName(tr("Name of team %1").arg(team + 1));
        field->setPlaceholderText(TeamText::usualName(team));
        field->setMaxLength(longestName);
        QSizePolicy keepsItsPlace = field->sizePolicy();
        keepsItsPlace.setRetainSizeWhenHidden(true);
        field->setSizePolicy(keepsItsPlace);
        grid->addWidget(field, team / 3, team % 3);
        names_ << field;
    }
    const auto addChoices = [this](const QString& title, ChoiceRow* row) {
        row->setAccessibleName(title);
        contents()->addWidget(new QLabel(title, this));
        contents()->addWidget(row);
    };
    addChoices(tr("How many teams?"), count_);
    contents()->addLayout(grid);
    addChoices(tr("Time for each turn"), timer_);

    connect(count_, &ChoiceRow::changed, this, [this] {
        for (int team = 0; team < names_.size(); ++team) {
            names_[team]->setVisible(team < count_->value());
        }
    });
    count_->setValue(std::max(teamsRange.least, static_cast<int>(before.teams.size())));
    const auto* const timer = std::ranges::find(timerSeconds, before.turnSeconds);
    timer_->setValue(timer == timerSeconds.end() ? 0 : static_cast<int>(timer - timerSeconds.begin()));
    names_.front()->setFocus();
}

command::SetTeams TeamsDialog::choice() const {
    command::SetTeams chosen{{}, timerSeconds.at(timer_->value())};
    for (int team = 0; team < count_->value(); ++team) {
        chosen.names.push_back(names_[team]->text().simplified().toStdString());
    }
    return chosen;
}

} // namespace guesswork::ui

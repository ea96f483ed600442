#include "ui/classroom/team_dialogs.h"

#include "ui/board/team_text.h"
#include "ui/classroom/standing.h"
#include "ui/hangman/letter_keys.h"
#include "ui/hangman/word_tiles.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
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
    if (std::ranges::any_of(before.teams, &Team::points)) {
        contents()->addWidget(paragraph(tr("A team with a new name starts from 0."), this));
    }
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

SummaryDialog::SummaryDialog(const Teams& teams, QWidget* parent)
    : Dialog(tr("Final scores"), QDialogButtonBox::NoButton, parent) {
    auto* winners = new Label("winners", 1.6, QFont::Bold, this);
    winners->say({TeamText::winners(teams), Tone::Good});
    winners->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    winners->setFixedHeight(qRound(em(this) * 3));
    contents()->addWidget(winners);
    int place = 0;
    for (const int team : teams.standings()) {
        auto* standing = new Standing(teams, team, this);
        standing->setObjectName(QStringLiteral("standing%1").arg(++place));
        contents()->addWidget(standing);
    }
    QPushButton* keepPlaying = buttons()->addButton(tr("Keep playing"), QDialogButtonBox::RejectRole);
    connect(buttons()->addButton(tr("Start again from 0"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, [this] {
                reject();
                Q_EMIT rematchWanted();
            });
    buttons()->addButton(tr("End the team game"), QDialogButtonBox::AcceptRole);
    keepPlaying->setDefault(true);
    keepPlaying->setFocus();
}

WholeWordDialog::WholeWordDialog(const QString& team, const HangmanBoardView& board, QWidget* parent)
    : Dialog(tr("%1, spell the word").arg(team), QDialogButtonBox::Cancel, parent),
      word_(new QLineEdit(this)) {
    auto* tiles = new WordTiles(this);
    tiles->showView(*board.round);
    word_->setObjectName("spelling");
    word_->setAccessibleName(windowTitle());
    word_->setMaxLength(2 * hangman::classicLength.most);
    word_->setAlignment(Qt::AlignCenter);
    word_->setFont(sizedFont(font(), em(this) * 1.6, QFont::DemiBold));
    auto* keys = new LetterKeys(this); // A whiteboard has no keyboard.
    keys->showForWriting(board.alphabet);
    connect(keys, &LetterKeys::pressed, this, [this, writing = board.alphabet.writing](char32_t key) {
        key == LetterKey::backspace ? word_->backspace() : word_->insert(toQString(writing.shown(key)));
    });
    contents()->addWidget(tiles, 2);
    contents()->addWidget(word_);
    contents()->addWidget(keys, 4);
    addBesideButtons(new QLabel(tr("A wrong word costs the turn."), this));
    QPushButton* guess = buttons()->addButton(tr("Try this word"), QDialogButtonBox::AcceptRole);
    guess->setDefault(true);
    guess->setEnabled(false);
    connect(word_, &QLineEdit::textChanged, guess,
            [guess](const QString& text) { guess->setEnabled(!text.trimmed().isEmpty()); });
    makeRoomForChart({48, 28});
    word_->setFocus();
}

command::GuessWord WholeWordDialog::guess() const {
    return {word_->text().toStdString()};
}

} // namespace guesswork::ui

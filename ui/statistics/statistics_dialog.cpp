#include "ui/statistics/statistics_dialog.h"

#include "ui/hangman/hangman_text.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/painting/canvas.h"
#include "ui/statistics/tally_card.h"
#include "ui/widgets/label.h"

#include <QComboBox>
#include <QPushButton>

namespace guesswork::ui {
namespace {

QString nameOf(const AnyRules& any) {
    const auto* rules = std::get_if<memo::Rules>(&any);
    if (rules == nullptr) {
        return HangmanText::rulesName(std::get<hangman::Rules>(any));
    }
    if (std::ranges::find(memo::ruleSets, *rules, &memo::NamedRules::rules) != memo::ruleSets.end()) {
        return MemoText::rulesName(*rules);
    }
    // All custom rules share one title, so spell them out to tell them apart.
    return QStringLiteral("%1 · %2").arg(rules->board == memo::Board::Digits
                                             ? StatisticsDialog::tr("Digits")
                                             : StatisticsDialog::tr("Colours"),
                                         MemoText::rulesInFull(*rules));
}

} // namespace

StatisticsDialog::StatisticsDialog(const AnyRules& inView, QWidget* parent)
    : Dialog(tr("Statistics"), QDialogButtonBox::Close, parent), inView_(inView), records_{Record{inView}},
      rules_(new QComboBox(this)), unaided_(new TallyCard(TallyCard::Games::Unaided, this)),
      hinted_(new TallyCard(TallyCard::Games::Hinted, this)), note_(paragraph({}, this)),
      reset_(new QPushButton(tr("Reset…"), this)) {
    rules_->setObjectName("rulesShown");
    rules_->setAccessibleName(tr("Rules"));
    rules_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    offerRules();
    connect(rules_, &QComboBox::activated, this, &StatisticsDialog::showChosenRules);
    contents()->addWidget(rules_);

    auto* cards = new QHBoxLayout;
    cards->addWidget(unaided_, 1);
    cards->addWidget(hinted_, 1);
    contents()->addLayout(cards, 1);

    QLabel* whatCounts =
        paragraph(tr("Only games under “Me” count. Leaving a game counts as losing it. With a hint, "
                     "a clue or the working, a game goes under “With hints”."),
                  this);
    showNote(*whatCounts, {whatCounts->text(), Tone::Soft});
    contents()->addWidget(whatCounts);
    note_->setObjectName("note");
    note_->hide();
    contents()->addWidget(note_);

    reset_->setEnabled(false);
    connect(reset_, &QPushButton::clicked, this, &StatisticsDialog::askToReset);
    addBesideButtons(reset_);
    buttons()->button(QDialogButtonBox::Close)->setDefault(true);
    rules_->setFocus();
    makeRoomForChart({54, 34});
}

void StatisticsDialog::showStatistics(const Statistics& statistics) {
    records_ = statistics.records;
    if (std::ranges::find(records_, inView_, &Record::rules) == records_.end()) {
        records_.insert(records_.begin(), Record{inView_});
    }
    offerRules();
    showChosenRules();
    showProblem(
        statistics.skippedLines == 0
            ? QString()
            : tr("%n result(s) could not be read. The file may be damaged, or from a newer Guesswork.",
                 nullptr, statistics.skippedLines));
    const bool anythingToReset = !statistics.records.empty() || statistics.skippedLines > 0;
    if (!anythingToReset && focusWidget() == reset_) {
        rules_->setFocus();
    }
    reset_->setEnabled(anythingToReset);
}

void StatisticsDialog::showNotRead(const QString& reason) {
    showProblem(tr("The results could not be read: %1").arg(reason));
}

void StatisticsDialog::showNotReset(const QString& reason) {
    showProblem(tr("The statistics could not be reset: %1").arg(reason));
}

void StatisticsDialog::offerRules() {
    rules_->clear();
    for (const Record& record : records_) {
        rules_->addItem(nameOf(record.rules));
        if (record.rules == inView_) {
            rules_->setCurrentIndex(rules_->count() - 1);
        }
    }
}

void StatisticsDialog::showChosenRules() {
    const Record& record = records_.at(rules_->currentIndex());
    unaided_->showRecord(record);
    hinted_->showRecord(record);
}

void StatisticsDialog::showProblem(const QString& problem) {
    showNote(*note_, {problem, Tone::Bad});
    note_->setVisible(!problem.isEmpty());
}

void StatisticsDialog::askToReset() {
    askFirst(this,
             {tr("Reset the statistics?"),
              tr("Counting starts again from zero, for all games and all rules."), tr("Reset"),
              tr("Keep them")},
             [this] { Q_EMIT resetWanted(); });
}

} // namespace guesswork::ui

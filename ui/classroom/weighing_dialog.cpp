#include "ui/classroom/weighing_dialog.h"

#include "ui/board/page.h"
#include "ui/memo/coach/working_charts.h"
#include "ui/memo/parts/coach_text.h"
#include "ui/memo/parts/tray.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/sentence.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace guesswork::ui {

WeighingDialog::WeighingDialog(const MemoBoardView& board, QWidget* parent)
    : Dialog(tr("Weigh a guess"), QDialogButtonBox::NoButton, parent), rules_(board.rules()),
      draft_(board.draft), theirs_{new Sentence("theirs", 1.05, this), new GroupsChart(this)},
      best_{new Sentence("best", 1.05, this), new GroupsChart(this)},
      play_(buttons()->addButton(tr("Play our guess"), QDialogButtonBox::AcceptRole)) {
    buttons()->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    play_->setDefault(true);
    auto* tray = new Tray(this);
    tray->showBoard(board);
    tray->lieFlat();
    tray->setFixedHeight(qRound(em(this) * 3));
    connect(tray, &Tray::picked, this, &WeighingDialog::add);
    connect(tray, &Tray::takenBack, this, &WeighingDialog::takeBack);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(qRound(em(this) * 1.5));
    for (const Side* side : {&theirs_, &best_}) {
        const int column = side == &best_ ? 1 : 0;
        side->words->setFixedHeight(qRound(em(this) * 6.4));
        side->words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(side->words, 0, column);
        grid->addWidget(side->chart, 1, column);
        grid->setColumnStretch(column, 1);
    }
    contents()->addLayout(grid, 1);
    contents()->addWidget(tray);
    makeRoomForChart({54, 40});
    setFocus();
}

std::optional<memo::Code> WeighingDialog::guess() const {
    const auto code = draft_.code();
    return code && !memo::faultOf(*code, rules_) ? code : std::nullopt;
}

void WeighingDialog::add(memo::Symbol symbol) {
    if (draft_.code()) { // The next pupil's guess begins.
        draft_ = memo::Draft(rules_.pegs);
    }
    draft_.add(symbol);
    Q_EMIT guessChanged();
}

void WeighingDialog::takeBack() {
    draft_.backspace();
    Q_EMIT guessChanged();
}

void WeighingDialog::keyPressEvent(QKeyEvent* event) {
    const QString typed = typedText(*event);
    if (const auto symbol = typed.isEmpty() ? std::nullopt : symbolTyped(typed, rules_)) {
        add(*symbol);
    } else if (event->key() == Qt::Key_Backspace) {
        takeBack();
    } else {
        Dialog::keyPressEvent(event);
    }
}

void WeighingDialog::showSide(const Side& side, const std::optional<solver::Weighing>& weighing,
                              const QString& heading) {
    const auto advice = weighing ? weighing->advice : std::nullopt;
    side.words->say(heading + u' ' + (advice ? CoachText::split(*advice) : tr("Thinking…")),
                    advice ? tr("Guesses to go, on average: %1").arg(CoachText::average(*advice)) : QString(),
                    rules_);
    side.chart->showGroups(weighing ? weighing->groups : std::vector<solver::Group>(), rules_);
}

void WeighingDialog::showWeighings(const std::optional<solver::Weighing>& theirs,
                                   const std::optional<solver::Weighing>& best) {
    const bool isProven = best && best->advice && best->advice->isBest;
    showSide(best_, best, isProven ? tr("The best guess:") : tr("The computer’s guess:"));
    showSide(theirs_, theirs, tr("Our guess:"));
    if (!guess()) {
        QString pegs;
        for (const auto& hole : draft_.holes()) {
            pegs += hole ? pegText(*hole) : QStringLiteral(" _");
        }
        theirs_.words->say(tr("Our guess:") + u' ' + pegs,
                           draft_.code() ? tr("Nothing may be in it twice.") : tr("Click or type a guess."),
                           rules_);
    }
    // Bars can be compared only on one scale.
    const auto largest = [](const auto& side) {
        return side && side->advice ? side->advice->largestPart : 0;
    };
    for (GroupsChart* chart : {theirs_.chart, best_.chart}) {
        chart->scaleTo(std::max(largest(theirs), largest(best)));
    }
    play_->setEnabled(guess().has_value());
}

} // namespace guesswork::ui

#include "ui/memo/coach_panel.h"

#include "ui/memo/coach_text.h"
#include "ui/memo/working_charts.h"
#include "ui/widgets/button.h"
#include "ui/widgets/placing.h"

namespace guesswork::ui {

CoachPanel::CoachPanel(QWidget* parent)
    : Panel(parent), title_(new Label("coachTitle", 1.2, QFont::DemiBold, this)),
      charts_(new WorkingCharts(this)), survivors_(new Label("survivors", 1, QFont::Medium, this)),
      words_(new Label("coach", 1.2, QFont::Normal, this)),
      showGuess_(new Button("showGuess", Button::Look::Plain, this)),
      useGuess_(new Button("useGuess", Button::Look::Plain, this)),
      previous_(new Button("previous", Button::Look::Plain, this)),
      next_(new Button("next", Button::Look::Plain, this)) {
    for (Label* label : {title_, survivors_, words_}) {
        label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }
    useGuess_->ignoreDoubleClicks();
    connect(showGuess_, &Button::clicked, this, [this] { Q_EMIT hintStepWanted(HintStep::Guess); });
    connect(useGuess_, &Button::clicked, this,
            [this] { Q_EMIT guessTaken(memo::Code(scene_.reasoning->best->guess)); });
    connect(previous_, &Button::clicked, this,
            [this] { Q_EMIT reviewWanted(*scene_.coaching.reviewRow - 1); });
    connect(next_, &Button::clicked, this, [this] { Q_EMIT reviewWanted(*scene_.coaching.reviewRow + 1); });
}

void CoachPanel::showScene(const MemoScene& scene) {
    scene_ = scene;
    refresh();
}

void CoachPanel::pointAt(std::optional<int> row) {
    pointedRow_ = row;
    words_->say({words()});
}

QString CoachPanel::words() const {
    const auto& reasoning = scene_.reasoning;
    const Coaching& coaching = scene_.coaching;
    if (pointedRow_ && *pointedRow_ < scene_.rowsPlayed() && !coaching.reviewRow) {
        return CoachText::explanation(*pointedRow_, scene_.view);
    }
    if (!reasoning) {
        return tr("Thinking…");
    }
    if (coaching.reviewRow) {
        return CoachText::review(*coaching.reviewRow, *reasoning, scene_.rules());
    }
    if (reasoning->best && !scene_.isOver()) {
        return CoachText::advice(*reasoning->best, scene_.rules());
    }
    if (!reasoning->clash.empty()) {
        return tr("No code fits these marks.");
    }
    if (coaching.hint == HintStep::Deduction) {
        return reasoning->deduction ? CoachText::deduction(*reasoning->deduction, scene_.rules())
                                    : CoachText::nothingFollows(reasoning->working);
    }
    return tr("Point at a finished row to see what its marks mean.");
}

void CoachPanel::refresh() {
    const Coaching& coaching = scene_.coaching;
    const bool charts = coaching.showsWorking || coaching.reviewRow;
    if (coaching.reviewRow) {
        title_->say({tr("Review: before row %1").arg(*coaching.reviewRow + 1)});
    } else {
        title_->say({charts ? tr("Working") : tr("Hint")});
    }
    // While the solver thinks, the last charts stay, so that they do not flicker with each row.
    if (scene_.reasoning) {
        charts_->showWorking(scene_.reasoning->working, scene_.rules());
        survivors_->say({CoachText::survivors(scene_.reasoning->working, scene_.rules())});
    }
    charts_->setVisible(charts);
    survivors_->setVisible(charts && !survivors_->text().isEmpty());
    words_->say({words()});
    showGuess_->setCaption(tr("Suggest a guess"));
    showGuess_->setVisible(coaching.hint == HintStep::Deduction);
    useGuess_->setCaption(tr("Use this guess"));
    useGuess_->setVisible(coaching.hint == HintStep::Guess);
    useGuess_->setEnabled(scene_.reasoning && scene_.reasoning->best);
    previous_->setCaption(tr("Previous row"));
    previous_->setVisible(coaching.reviewRow.has_value());
    previous_->setEnabled(coaching.reviewRow > 0);
    next_->setCaption(tr("Next row"));
    next_->setVisible(coaching.reviewRow.has_value());
    next_->setEnabled(coaching.reviewRow < scene_.rowsPlayed() - 1);
    arrange();
}

void CoachPanel::arrange() {
    const qreal unit = em(this);
    QRectF area = inset(rect(), unit * 0.7).adjusted(unit * 0.2, 0, -unit * 0.2, 0);
    place(title_, takeTop(area, unit * 2.1, unit * 0.3));
    const bool buttons = scene_.coaching.hint != HintStep::None || scene_.coaching.reviewRow;
    const qreal tall = unit * ((charts_->isHidden() ? 12 : 6.8) + (buttons ? 2.6 : 0));
    wordsBox_ = charts_->isHidden() ? takeTop(area, tall) : takeBottom(area, tall, unit * 0.4);
    QRectF inside = wordsBox_.adjusted(unit * 0.7, unit * 0.4, -unit * 0.7, -unit * 0.4);
    if (buttons) {
        placeInRow({previous_, nullptr, showGuess_, useGuess_, next_},
                   takeBottom(inside, unit * 2.2, unit * 0.3), unit * 0.4);
    }
    place(words_, inside);
    if (!survivors_->isHidden()) {
        place(survivors_, takeBottom(area, unit * 2.6, unit * 0.2));
    }
    place(charts_, area);
    update();
}

void CoachPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    canvas.box(wordsBox_, canvas.em * 0.6, canvas.theme.accentTint);
}

} // namespace guesswork::ui

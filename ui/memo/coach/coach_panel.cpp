#include "ui/memo/coach/coach_panel.h"

#include "ui/memo/coach/coach_text.h"
#include "ui/memo/coach/working_charts.h"
#include "ui/widgets/button.h"

namespace guesswork::ui {

CoachPanel::CoachPanel(QWidget* parent)
    : Panel(parent), title_(new Label("coachTitle", 1.2, QFont::DemiBold, this)),
      charts_(new WorkingCharts(this)), groups_(new GroupsChart(this)),
      survivors_(new Label("survivors", 1, QFont::Medium, this)),
      words_(new Label("coach", 1.2, QFont::Normal, this)),
      showGuess_(new Button("showGuess", Button::Look::Plain, this)),
      useGuess_(new Button("useGuess", Button::Look::Plain, this)),
      previous_(new Button("previous", Button::Look::Plain, this)),
      next_(new Button("next", Button::Look::Plain, this)) {
    for (Label* label : {title_, survivors_, words_}) {
        label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }
    useGuess_->ignoreDoubleClicks();
    connect(showGuess_, &Button::clicked, this,
            [this] { Q_EMIT commanded(command::ShowHint{HintStep::Guess}); });
    connect(useGuess_, &Button::clicked, this,
            [this] { Q_EMIT guessTaken(memo::Code(board_.reasoning->best->guess)); });
    connect(previous_, &Button::clicked, this,
            [this] { Q_EMIT commanded(command::Review{*board_.coaching.reviewRow - 1}); });
    connect(next_, &Button::clicked, this,
            [this] { Q_EMIT commanded(command::Review{*board_.coaching.reviewRow + 1}); });
}

void CoachPanel::showBoard(const MemoBoardView& board) {
    if (board.round != board_.round && isPresented(this)) {
        pointedRow_.reset(); // A finger never leaves a row as a pointer does.
    }
    board_ = board;
    refresh();
}

void CoachPanel::pointAt(std::optional<int> row) {
    pointedRow_ = row;
    refresh();
}

void CoachPanel::keepCornerFree(qreal width) {
    if (std::exchange(corner_, width) != width) {
        arrange();
    }
}

QString CoachPanel::words() const {
    const auto& reasoning = board_.reasoning;
    const Coaching& coaching = board_.coaching;
    if (pointedRow_ && *pointedRow_ < board_.rowsPlayed() && !coaching.reviewRow) {
        return CoachText::explanation(*pointedRow_, board_.round);
    }
    if (!reasoning) {
        return tr("Thinking…");
    }
    if (coaching.reviewRow) {
        return CoachText::review(*coaching.reviewRow, *reasoning, board_.rules());
    }
    if (reasoning->best && chart() == Chart::Groups) {
        return CoachText::split(*reasoning->best, board_.rules());
    }
    if (isPresented(this) && chart() == Chart::Working && reasoning->clash.empty()) {
        const QString survivors = CoachText::survivors(reasoning->working, board_.rules());
        return survivors.isEmpty() ? tr("Codes left: %L1").arg(reasoning->working.codesLeft.back())
                                   : survivors;
    }
    if (reasoning->best && !board_.isOver()) {
        return CoachText::advice(*reasoning->best, board_.rules());
    }
    if (!reasoning->clash.empty()) {
        return tr("No code fits these marks.");
    }
    if (coaching.hint == HintStep::Deduction) {
        return reasoning->deduction ? CoachText::deduction(*reasoning->deduction, board_.rules())
                                    : CoachText::nothingFollows(reasoning->working);
    }
    return tr("Point at a finished row to see what its marks mean.");
}

CoachPanel::Chart CoachPanel::chart() const {
    const Coaching& coaching = board_.coaching;
    // A room is shown one thing at a time, so a hint or a row's meaning takes the chart's place.
    const bool wordsFirst =
        isPresented(this) && !coaching.reviewRow && (coaching.hint != HintStep::None || pointedRow_);
    if (wordsFirst) {
        return Chart::None;
    }
    if (coaching.showsWorking || coaching.reviewRow) {
        return Chart::Working;
    }
    return board_.isDemonstration() ? Chart::Groups : Chart::None;
}

QString CoachPanel::title() const {
    if (const auto row = board_.coaching.reviewRow) {
        return tr("Review: before row %1").arg(*row + 1);
    }
    return std::array{board_.coaching.hint != HintStep::None ? tr("Hint") : tr("Working"), tr("Working"),
                      tr("What each mark would leave")}
        .at(static_cast<int>(chart()));
}

void CoachPanel::refresh() {
    using Shown = WorkingCharts::Shown;
    const bool presented = isPresented(this);
    title_->say({title()});
    title_->setVisible(!presented || chart() != Chart::Working);
    // While the solver thinks, the last charts stay, so that they do not flicker with each row.
    if (board_.reasoning) {
        const Shown alone = board_.coaching.reviewRow ? Shown::Bars : Shown::Chances;
        charts_->showWorking(board_.reasoning->working, board_.rules(), presented ? alone : Shown::Both);
        survivors_->say({CoachText::survivors(board_.reasoning->working, board_.rules())});
    }
    groups_->showGroups(board_.reasoning ? board_.reasoning->groups : std::vector<solver::Group>(),
                        board_.rules());
    groups_->setVisible(chart() == Chart::Groups);
    charts_->setVisible(chart() == Chart::Working);
    survivors_->setVisible(chart() == Chart::Working && !presented && !survivors_->text().isEmpty());
    words_->setTextSize(presented ? 1.5 : 1.2);
    words_->say({words()});
    refreshButtons();
    arrange();
}

void CoachPanel::refreshButtons() {
    const Coaching& coaching = board_.coaching;
    showGuess_->setCaption(tr("Suggest a guess"));
    showGuess_->setVisible(coaching.hint == HintStep::Deduction);
    useGuess_->setCaption(tr("Use this guess"));
    useGuess_->setVisible(coaching.hint == HintStep::Guess);
    useGuess_->setEnabled(board_.reasoning && board_.reasoning->best);
    previous_->setCaption(tr("Previous row"));
    previous_->setVisible(coaching.reviewRow.has_value());
    previous_->setEnabled(coaching.reviewRow > 0);
    next_->setCaption(tr("Next row"));
    next_->setVisible(coaching.reviewRow.has_value());
    next_->setEnabled(coaching.reviewRow < board_.rowsPlayed() - 1);
}

void CoachPanel::arrange() {
    const qreal unit = em(this);
    const bool presented = isPresented(this);
    QRectF area = presented ? inset(rect(), unit * 0.4)
                            : inset(rect(), unit * 0.7).adjusted(unit * 0.2, 0, -unit * 0.2, 0);
    if (!title_->isHidden()) {
        place(title_, takeTop(area, unit * (presented ? 1.7 : 2.1), unit * 0.3));
    }
    const bool review = board_.coaching.reviewRow.has_value();
    const bool buttons = board_.coaching.hint != HintStep::None || review;
    const qreal buttonsTall = unit * (presented ? 2.7 : 2.2);
    const std::array<qreal, 3> lines =
        presented ? std::array{17.0, review ? 12.0 : 5.8, 4.6} : std::array{12.0, review ? 9.0 : 6.8, 5.6};
    const qreal tall = std::min(area.height(), unit * lines.at(static_cast<int>(chart())) +
                                                   (buttons ? buttonsTall + unit * 0.4 : 0));
    const QRectF before = wordsBox_;
    wordsBox_ = chart() == Chart::None ? takeTop(area, tall) : takeBottom(area, tall, unit * 0.4);
    takeRight(wordsBox_, presented ? corner_ : 0);
    const qreal margin = unit * (presented ? 0.45 : 0.7);
    QRectF inside = wordsBox_.adjusted(margin, unit * 0.4, -margin, -unit * 0.4);
    if (buttons) {
        placeInRow({previous_, nullptr, showGuess_, useGuess_, next_},
                   takeBottom(inside, buttonsTall, unit * 0.3), unit * 0.4);
    }
    place(words_, inside);
    if (!survivors_->isHidden()) {
        place(survivors_, takeBottom(area, unit * 2.6, unit * 0.2));
    }
    place(charts_, area);
    place(groups_, area);
    if (wordsBox_ != before) {
        update();
    }
}

void CoachPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    canvas.box(wordsBox_, canvas.em * 0.6, canvas.theme.accentTint);
}

} // namespace guesswork::ui

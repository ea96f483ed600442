#include "ui/memo/coach/coach_panel.h"

#include "ui/memo/coach/marks_legend.h"
#include "ui/memo/coach/working_charts.h"
#include "ui/memo/parts/coach_text.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/sentence.h"
#include "ui/widgets/button.h"

namespace guesswork::ui {

CoachPanel::CoachPanel(QWidget* parent)
    : Panel(parent), title_(new Label("coachTitle", 1.15, QFont::DemiBold, this)),
      charts_(new WorkingCharts(this)), groups_(new GroupsChart(this)),
      survivors_(new Sentence("survivors", 1, this)), words_(new Sentence("coach", 1.3, this)),
      legend_(new MarksLegend(this)), main_(new Button("continueHint", Button::Look::Primary, this)),
      steps_(new Button("stepThrough", Button::Look::Plain, this)),
      showGuess_(new Button("showGuess", Button::Look::Plain, this)),
      showCodes_(new Button("showCodes", Button::Look::Plain, this)) {
    connect(showCodes_, &Button::clicked, this, [this] { Q_EMIT commanded(command::ShowCodes()); });
    title_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    main_->ignoreDoubleClicks();
    connect(main_, &Button::clicked, this, &CoachPanel::continueHint);
    connect(steps_, &Button::clicked, this, &CoachPanel::stepThrough);
    connect(showGuess_, &Button::clicked, this,
            [this] { Q_EMIT commanded(command::ShowHint{HintStep::Guess}); });
}

void CoachPanel::continueHint() {
    const command::ShowHint hint = board_.coaching.hint;
    if (!board_.reasoning) {
        return;
    }
    if (hint.step == HintStep::Guess) {
        Q_EMIT guessTaken(memo::Code(board_.reasoning->best->guess));
    } else if (!board_.reasoning->hint) { // The notes of a puzzle are complete.
        Q_EMIT guessTaken(*board_.notes.solution());
    } else if (hint.inner && *hint.inner + 1 < std::ssize(board_.reasoning->hint->steps)) {
        Q_EMIT commanded(command::ShowHint{HintStep::Answer, *hint.inner + 1});
    } else if (hint.step == HintStep::Question || hint.inner) {
        Q_EMIT commanded(command::ShowHint{HintStep::Answer});
    } else {
        Q_EMIT commanded(command::WriteNotes{board_.reasoning->hint->facts});
    }
}

void CoachPanel::stepThrough() {
    if (steps_->hasFocus()) {
        main_->setFocus();
    }
    Q_EMIT commanded(command::ShowHint{HintStep::Answer, 0});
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
    if (pointedRow_ && *pointedRow_ < board_.rowsPlayed() && (!board_.coaching.guides || showsChart())) {
        return CoachText::explanation(*pointedRow_, board_.round);
    }
    if (chart() == Chart::None) {
        return board_.coaching.guides ? CoachText::guide(board_) : QString();
    }
    if (!reasoning) {
        return tr("Thinking…");
    }
    if (!reasoning->clash.empty()) {
        return tr("No code fits these marks.");
    }
    if (reasoning->best) {
        return chart() == Chart::Groups ? CoachText::split(*reasoning->best)
                                        : CoachText::advice(*reasoning->best, true);
    }
    if (isPresented(this)) {
        const QString survivors = CoachText::survivors(reasoning->working);
        return survivors.isEmpty() ? tr("Codes left: %L1").arg(reasoning->working.codesLeft.back())
                                   : survivors;
    }
    return tr("Point at a finished row to see what its marks mean.");
}

CoachPanel::Chart CoachPanel::chart() const {
    const HintStep hint = board_.coaching.hint.step;
    // A step needs the notes beside it. A room is shown one thing at a time, so there a guess has no chart
    // either.
    if (hint == HintStep::Question || hint == HintStep::Answer || (isHinting() && isPresented(this))) {
        return Chart::None;
    }
    if (board_.coaching.showsWorking) {
        return Chart::Working;
    }
    return board_.isDemonstration() ? Chart::Groups : Chart::None;
}

void CoachPanel::refresh() {
    const bool presented = isPresented(this);
    const memo::Rules& rules = board_.rules();
    const QString plainTitle = board_.coaching.guides ? tr("Your first game") : tr("What the marks mean");
    Speech speech{std::array{plainTitle, tr("Working"), tr("Codes left after each answer")}.at(
                      static_cast<int>(chart())),
                  words()};
    if (isHinting()) {
        speech =
            board_.reasoning ? CoachText::hint(board_, showsChart()) : Speech{tr("Hint"), tr("Thinking…")};
    }
    title_->say({speech.title, chart() == Chart::None ? Tone::Accent : Tone::Plain});
    words_->say(speech.text, speech.ending, rules);
    words_->setVisible(!speech.text.isEmpty());
    legend_->showRules(rules);
    legend_->setVisible(speech.text.isEmpty());
    // While the solver thinks, the last charts stay, so that they do not flicker with each row.
    if (board_.reasoning) {
        charts_->showWorking(board_.reasoning->working, rules,
                             presented ? WorkingCharts::Shown::Chances : WorkingCharts::Shown::Both);
        survivors_->say(CoachText::survivors(board_.reasoning->working), {}, rules);
    }
    groups_->showGroups(board_.reasoning ? board_.reasoning->groups : std::vector<solver::Group>(), rules);
    groups_->setVisible(chart() == Chart::Groups);
    charts_->setVisible(chart() == Chart::Working);
    survivors_->setVisible(chart() == Chart::Working && !presented && !survivors_->text().isEmpty());
    refreshButtons();
    arrange();
}

void CoachPanel::refreshButtons() {
    const command::ShowHint hint = board_.coaching.hint;
    const proof::Step* step = board_.shownStep();
    const bool nothingFollows = board_.reasoning && step == nullptr && hint.step != HintStep::Guess;
    if (hint.step == HintStep::Guess || nothingFollows) {
        main_->setCaption(board_.puzzle ? tr("Use my notes") : tr("Use this guess"));
    } else if (hint.inner) {
        main_->setCaption(tr("Go on"));
    } else {
        main_->setCaption(hint.step == HintStep::Question ? tr("Show me") : tr("Write it down"));
    }
    main_->setVisible(isHinting() && (!nothingFollows || (board_.puzzle && board_.notes.solution())));
    const bool holdsCodesBack =
        board_.reasoning && board_.reasoning->working.survivors.empty() &&
        Range{1, solver::Working::mostSurvivors}.contains(board_.reasoning->working.codesLeft.back());
    showCodes_->setCaption(tr("Show the codes"));
    showCodes_->setVisible(chart() == Chart::Working && holdsCodesBack && !isHinting());
    steps_->setCaption(tr("Step by step"));
    steps_->setVisible(step != nullptr && step->supposed && step->steps.size() > 1);
    showGuess_->setCaption(tr("Suggest a guess"));
    showGuess_->setVisible(isHinting() && hint.step != HintStep::Guess && !board_.puzzle &&
                           steps_->isHidden() && !hint.inner);
}

void CoachPanel::arrange() {
    const qreal unit = em(this);
    const bool presented = isPresented(this);
    const qreal margin = unit * (presented ? 0.4 : 0.7);
    const qreal buttonsTall = unit * (presented ? 2.6 : 2.3);
    const QRectF before = std::exchange(wordsBox_, rect());
    QRectF area = QRectF(rect()).adjusted(margin + unit * 0.2, unit * 0.35, -margin - unit * 0.2, -margin);
    // A room needs the sentence in large print more than it needs a title.
    title_->setVisible(!presented || (chart() != Chart::Working && (!isHinting() || height() >= unit * 13)));
    if (!title_->isHidden()) {
        place(title_, takeTop(area, unit * (presented ? 1.7 : 1.9)));
    }
    QRectF inside = area;
    if (showsChart()) {
        const qreal lines = presented ? 5.8 : 7.2;
        wordsBox_ = takeBottom(area, unit * lines + (isHinting() ? buttonsTall : 0), unit * 0.4);
        takeRight(wordsBox_, presented ? corner_ : 0);
        inside = wordsBox_.adjusted(margin, unit * 0.3, -margin, -unit * 0.3);
        if (!survivors_->isHidden()) {
            place(survivors_, takeBottom(area, unit * 3.2, unit * 0.2));
        }
        place(charts_, area);
        place(groups_, area);
    }
    if (isHinting()) {
        QRectF buttons = takeBottom(inside, buttonsTall, unit * 0.2);
        const qreal half = std::min(unit * 12, (buttons.width() - unit * 0.4) / 2);
        place(main_, takeLeft(buttons, half, unit * 0.4));
        place(steps_, takeLeft(buttons, half));
        showGuess_->setGeometry(steps_->geometry());
    }
    if (!showCodes_->isHidden()) {
        place(showCodes_, centred(takeBottom(inside, buttonsTall, unit * 0.2), showCodes_->sizeHint()));
    }
    place(words_, inside);
    place(legend_, inside);
    if (wordsBox_ != before) {
        update();
    }
}

void CoachPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    if (showsChart()) {
        canvas.card(rect());
    }
    canvas.box(wordsBox_, canvas.em * 0.8, canvas.theme.accentTint);
}

} // namespace guesswork::ui

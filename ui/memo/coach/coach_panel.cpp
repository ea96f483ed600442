#include "ui/memo/coach/coach_panel.h"

#include "ui/board/frame_text.h"
#include "ui/guide/speech_bubble.h"
#include "ui/memo/coach/hint_move.h"
#include "ui/memo/coach/marks_legend.h"
#include "ui/memo/coach/working_charts.h"
#include "ui/memo/parts/coach_text.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/sentence.h"
#include "ui/widgets/button.h"

namespace guesswork::ui {

CoachPanel::CoachPanel(QWidget* parent)
    : Panel(parent), guide_(new Guide(this)), title_(new Label("coachTitle", 1.15, QFont::DemiBold, this)),
      charts_(new WorkingCharts(this)), groups_(new GroupsChart(this)),
      survivors_(new Sentence("survivors", 1, this)), words_(new Sentence("coach", 1.3, this)),
      legend_(new MarksLegend(this)), main_(new Button("continueHint", Button::Look::Primary, this)),
      showGuess_(new Button("showGuess", Button::Look::Plain, this)),
      checkNotes_(new Button("checkNotes", Button::Look::Plain, this)),
      close_(new Button("closeHint", Button::Look::Plain, this)),
      showCodes_(new Button("showCodes", Button::Look::Plain, this)) {
    connect(showCodes_, &Button::clicked, this, [this] { Q_EMIT commanded(command::ShowCodes()); });
    title_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    main_->ignoreDoubleClicks();
    connect(main_, &Button::clicked, this, &CoachPanel::continueHint);
    close_->setSign(Icon::Cross);
    for (const auto& [button, step] :
         {std::pair(showGuess_, HintStep::Guess), std::pair(checkNotes_, HintStep::Notes),
          std::pair(close_, HintStep::None)}) {
        connect(button, &Button::clicked, this,
                [this, wanted = step] { Q_EMIT commanded(command::ShowHint{wanted}); });
    }
}

void CoachPanel::continueHint() {
    const auto next = HintMove::of(board_);
    if (!isHinting()) {
        Q_EMIT commanded(command::ShowHint{HintStep::Question});
    } else if (const auto* use = next ? std::get_if<command::UseGuess>(&next->move) : nullptr) {
        Q_EMIT guessTaken(use->guess);
    } else if (next) {
        Q_EMIT commanded(next->move);
    }
}

void CoachPanel::showBoard(const MemoBoardView& board, bool isWide) {
    isWide_ = isWide;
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
    if (isHinting() && (hint != HintStep::Guess || isPresented(this))) {
        return Chart::None;
    }
    if (board_.coaching.showsWorking) {
        return Chart::Working;
    }
    return board_.isDemonstration() && board_.frame.mode == Mode::Demonstration ? Chart::Groups : Chart::None;
}

Speech CoachPanel::speech() const {
    if (isHinting()) {
        return HintText::hint(board_, showsChart());
    }
    const QString plain = words();
    if (board_.puzzle && (board_.isOver() || board_.contradictedRow || (isWide_ && plain.isEmpty()))) {
        return HintText::aboutPuzzle(board_);
    }
    const QString plainTitle = board_.coaching.guides ? tr("Your first game") : tr("What the marks mean");
    const std::array titles{isWide_ ? QString() : plainTitle, tr("Working"),
                            tr("Codes left after each answer")};
    return {titles.at(static_cast<int>(chart())), plain};
}

void CoachPanel::refresh() {
    const bool presented = isPresented(this);
    const memo::Rules& rules = board_.rules();
    const Speech said = speech();
    guide_->setMood(said.mood);
    guide_->setVisible(!showsChart());
    title_->say({said.title, chart() == Chart::None ? Tone::Accent : Tone::Plain});
    words_->say(said.text, said.ending, rules);
    words_->setVisible(!said.text.isEmpty());
    legend_->showRules(rules);
    legend_->setVisible(said.text.isEmpty() || (isWide_ && !isHinting() && !board_.isOver()));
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
    const bool offersHelp = !isHinting() && board_.isGuessing() && board_.frame.policy.hints && !showsChart();
    const auto next = HintMove::of(board_);
    if (next) {
        main_->setCaption(next->caption);
        main_->setLook(next->isSuggested ? Button::Look::Primary : Button::Look::Plain);
    } else if (!isHinting() || main_->isHidden()) { // While Pip thinks, it stays as it was.
        main_->setCaption(tr("Give me a hint"));
        main_->setLook(Button::Look::Plain);
    }
    main_->setVisible(next || (isHinting() && !board_.reasoning) || (offersHelp && isWide_));
    showGuess_->setCaption(tr("Suggest a guess"));
    showGuess_->setVisible(hint.isAboutAStep() && !board_.puzzle);
    checkNotes_->setCaption(FrameText::priced(tr("Are my notes right so far?"), board_.frame.policy));
    checkNotes_->setVisible(offersHelp && board_.notes != board_.givenNotes);
    close_->setCaption(tr("Close the hint"));
    close_->setVisible(isHinting() && !showsChart());
    const bool holdsCodesBack =
        board_.reasoning && board_.reasoning->working.survivors.empty() &&
        Range{1, solver::Working::mostSurvivors}.contains(board_.reasoning->working.codesLeft.back());
    showCodes_->setCaption(tr("Show the codes"));
    showCodes_->setVisible(chart() == Chart::Working && holdsCodesBack && !isHinting());
}

QList<Button*> CoachPanel::answers() const {
    QList<Button*> shown{main_, showGuess_, checkNotes_};
    shown.removeIf([](const Button* button) { return button->isHidden(); });
    return shown;
}

void CoachPanel::placeAnswers(QRectF strip) {
    const qreal unit = em(this);
    const qreal gap = unit * 0.4;
    const qreal wide = isHinting() ? std::min(unit * 12, (strip.width() - gap) / (board_.puzzle ? 1 : 2))
                                   : std::min(unit * 20, strip.width());
    for (Button* button : answers()) {
        place(button, takeLeft(strip, wide, gap));
    }
}

void CoachPanel::arrangeWords(QRectF inside) {
    const qreal unit = em(this);
    // A room needs the sentence in large print more than it needs a title.
    title_->setVisible(!title_->text().isEmpty() && (!isPresented(this) || height() >= unit * 15));
    if (!title_->isHidden()) {
        place(title_, takeTop(inside, unit * 1.8));
    }
    const bool showsBoth = !words_->isHidden() && !legend_->isHidden();
    place(legend_, showsBoth ? takeRight(inside, inside.width() * 0.48, unit * 0.6) : inside);
    place(words_, inside);
}

void CoachPanel::arrangeWide() {
    const qreal unit = em(this);
    wordsBox_ = rect();
    const QRectF stand = takeLeft(wordsBox_, height() * 0.9, unit * 0.9);
    place(guide_, {stand.left(), stand.bottom() - stand.width(), stand.width(), stand.width()});
    tailTip_ = {stand.right(), stand.center().y()};
    QRectF inside = wordsBox_.adjusted(unit, unit * 0.4, -unit * 0.6, -unit * 0.4);
    if (board_.isGuessing() && board_.frame.policy.hints) {
        QRectF column = takeRight(inside, unit * 11, unit * 0.6).adjusted(0, unit * 0.2, 0, -unit * 0.2);
        place(main_, takeBottom(column, unit * 2.8, unit * 0.4));
        place(checkNotes_, takeBottom(column, unit * 3.2));
        place(close_, {inside.right() + unit * 9.4, inside.top() + unit * 0.2, unit * 2.2, unit * 2.2});
    }
    arrangeWords(inside);
}

void CoachPanel::arrangeNarrow() {
    const qreal unit = em(this);
    const bool presented = isPresented(this);
    wordsBox_ = rect();
    QRectF strip = takeBottom(wordsBox_, unit * (presented ? 2.7 : 3.7), unit * (presented ? 0.3 : 0.1));
    const QRectF stand = takeLeft(strip, strip.height(), unit * (presented ? 0.2 : 1));
    place(guide_, stand);
    tailTip_ = {stand.right(), stand.top() + unit * (presented ? 0 : 0.9)};
    strip = takeBottom(strip, unit * 2.7);
    if (!close_->isHidden()) {
        place(close_, takeRight(strip, unit * (presented ? 2.1 : 2.7), unit * 0.3));
    }
    placeAnswers(strip);
    const qreal margin = unit * (presented ? 0.55 : 0.9);
    arrangeWords(wordsBox_.adjusted(margin, unit * 0.3, -margin, -unit * 0.3));
}

void CoachPanel::arrangeChart() {
    const qreal unit = em(this);
    const bool presented = isPresented(this);
    const qreal margin = unit * (presented ? 0.4 : 0.7);
    const qreal buttonsTall = unit * (presented ? 2.6 : 2.3);
    QRectF area = QRectF(rect()).adjusted(margin + unit * 0.2, unit * 0.35, -margin - unit * 0.2, -margin);
    title_->setVisible(!presented || chart() != Chart::Working);
    if (!title_->isHidden()) {
        place(title_, takeTop(area, unit * (presented ? 1.7 : 1.9)));
    }
    const qreal lines = presented ? 5.8 : 7.2;
    wordsBox_ = takeBottom(area, unit * lines + (isHinting() ? buttonsTall : 0), unit * 0.4);
    takeRight(wordsBox_, presented ? corner_ : 0);
    QRectF inside = wordsBox_.adjusted(margin, unit * 0.3, -margin, -unit * 0.3);
    if (!survivors_->isHidden()) {
        place(survivors_, takeBottom(area, unit * 3.2, unit * 0.2));
    }
    place(charts_, area);
    place(groups_, area);
    if (isHinting()) {
        placeAnswers(takeBottom(inside, buttonsTall, unit * 0.2));
    }
    if (!showCodes_->isHidden()) {
        place(showCodes_, centred(takeBottom(inside, buttonsTall, unit * 0.2), showCodes_->sizeHint()));
    }
    place(words_, inside);
}

void CoachPanel::arrange() {
    const QRectF before = wordsBox_;
    if (showsChart()) {
        arrangeChart();
    } else {
        isWide_ ? arrangeWide() : arrangeNarrow();
    }
    if (wordsBox_ != before) {
        update();
    }
}

void CoachPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    if (showsChart()) {
        canvas.card(rect());
        canvas.box(wordsBox_, canvas.em * 0.8, canvas.theme.accentTint);
    } else {
        paintBubble(canvas, wordsBox_, tailTip_);
    }
}

} // namespace guesswork::ui

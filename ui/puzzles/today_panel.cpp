#include "ui/puzzles/today_panel.h"

#include "core/play/daily.h"
#include "ui/painting/canvas.h"
#include "ui/puzzles/daily_row.h"
#include "ui/puzzles/month_calendar.h"
#include "ui/puzzles/today_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/screen_reader.h"

#include <QClipboard>
#include <QGuiApplication>

namespace guesswork::ui {

TodayPanel::TodayPanel(QWidget* parent)
    : Panel(parent), heading_(new Label("today", 1.3, QFont::Bold, this)),
      copy_(new Button("copyToday", Button::Look::Plain, this)),
      note_(new Label("dayNote", 0.9, QFont::Normal, this)),
      streak_(new Label("daysInARow", 1, QFont::DemiBold, this)),
      best_(new Label("bestStreak", 0.9, QFont::Normal, this)),
      back_(new Button("backToToday", Button::Look::Plain, this)), calendar_(new MonthCalendar(this)),
      swap_(new Button("showCalendar", Button::Look::Segment, this)) {
    setObjectName("todayPanel");
    for (Label* label : {heading_, note_, streak_}) {
        label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }
    for (const BoardId board : gameBoards) {
        games_ << new DailyRow(board, this);
        connect(games_.back(), &Pressable::clicked, this,
                [this, board] { Q_EMIT commanded(command::PlayDaily{board, chosen_}); });
    }
    connect(copy_, &Button::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(TodayText::results(chosen_, view_));
        copy_->setCaption(tr("Copied"));
    });
    connect(back_, &Button::clicked, this, [this] { choose(view_.today); });
    connect(calendar_, &MonthCalendar::dayChosen, this, &TodayPanel::choose);
    connect(swap_, &Button::clicked, this, [this] {
        showsOnlyCalendar_ = !showsOnlyCalendar_;
        rearrange();
    });
}

void TodayPanel::showView(const OverviewView& view) {
    if (view.today != view_.today) {
        chosen_ = view.today;
    }
    view_ = view;
    showDay();
}

void TodayPanel::choose(Day day) {
    const bool usesKeys = isAncestorOf(window()->focusWidget());
    chosen_ = day;
    showsOnlyCalendar_ = false;
    showDay();
    announce(*this, TodayText::spokenDay(day, view_));
    if (const auto open = std::ranges::find_if(games_, &QWidget::isEnabled);
        usesKeys && open != games_.end()) {
        (*open)->setFocus(Qt::TabFocusReason);
    }
}

void TodayPanel::showDay() {
    const Calendar& played = view_.progress.calendar();
    setAccessibleName(tr("Games of the day"));
    heading_->say({TodayText::dayName(chosen_, view_.today)});
    copy_->setCaption(tr("Copy result"));
    //: This and the next two are how hard the games of a day are
    const std::array levels{tr("An easy day"), tr("A medium day"), tr("A hard day")};
    const bool isLate = chosen_ != view_.today && !played.isInStreak(chosen_);
    note_->say(
        {isLate ? tr("Just for fun: no streak") : levels.at((levelOfTheDay(chosen_) + 1) / 3), Tone::Soft});
    for (DailyRow* game : std::as_const(games_)) {
        game->showDay(chosen_, view_);
    }
    const QString streak = TodayText::daysInARow(view_);
    streak_->say(streak.isEmpty() ? Message{tr("No streak yet"), Tone::Soft} : Message{streak, Tone::Good});
    const int most = played.mostDaysInARow();
    //: The most days in a row
    best_->say({most > 0 ? tr("Best: %L1").arg(most) : QString(), Tone::Soft});
    back_->setCaption(tr("Back to today"));
    swap_->setCaption(tr("Calendar"));
    calendar_->showView(view_, chosen_);
    rearrange();
}

/// An empty `area` hides it all.
void TodayPanel::arrangeDay(QRectF area, bool isRoomy) {
    const qreal unit = em(this);
    const bool shows = !area.isEmpty();
    const bool isToday = chosen_ == view_.today;
    heading_->setVisible(shows);
    note_->setVisible(shows);
    copy_->setVisible(shows && view_.progress.calendar().gamesFinished(chosen_) > 0);
    streak_->setVisible(shows && isToday);
    best_->setVisible(shows && isToday && !best_->text().isEmpty());
    back_->setVisible(shows && !isToday);
    const qreal line = unit * (isRoomy ? 2 : 1.65);
    const QRectF side = area.adjusted(unit * 0.2, 0, 0, 0);
    placeInRow({heading_, nullptr, copy_}, {side.topLeft(), QSizeF(side.width(), line)}, unit * 0.3);
    takeTop(area, line);
    QRectF note =
        takeTop(area, unit * (isRoomy ? 1.6 : 1.25), unit * 0.1).adjusted(unit * 0.2, 0, -unit * 0.2, 0);
    level_ = shows && note_->sizeHint().width() + unit * 3.4 < note.width() ? takeRight(note, unit * 3.2)
                                                                            : QRectF();
    place(note_, note);
    const QRectF foot = takeBottom(area, line, unit * 0.2);
    place(back_, foot);
    placeInRow({streak_, nullptr, best_}, foot.adjusted(unit * 0.2, 0, -unit * 0.2, 0), unit * 0.3);
    const qreal gap = unit * (isRoomy ? 0.3 : 0.2);
    const qreal tall = (area.height() + gap) / static_cast<qreal>(games_.size()) - gap;
    for (DailyRow* game : std::as_const(games_)) {
        game->setVisible(shows);
        place(game, takeTop(area, tall, gap));
    }
}

void TodayPanel::arrange() {
    const qreal unit = em(this);
    const bool presented = isPresented(this);
    QRectF area = inset(rect(), unit * (width() < unit * 15 ? 0.4 : 0.6));
    const bool fitsBoth = area.height() >= unit * (presented ? 27 : 21);
    showsOnlyCalendar_ = showsOnlyCalendar_ && !fitsBoth;
    swap_->setVisible(!fitsBoth);
    swap_->setChecked(showsOnlyCalendar_);
    calendar_->setVisible(fitsBoth || showsOnlyCalendar_);
    if (fitsBoth) {
        const qreal forMonth =
            presented ? unit * 14.6 : std::min(area.height() * 0.49, area.width() * 0.75 + unit * 4);
        const QRectF day =
            takeTop(area, std::min(area.height() - forMonth - unit * 0.2, unit * 18), unit * 0.2);
        arrangeDay(day, presented || day.height() >= unit * 13.5);
    } else {
        place(swap_, takeBottom(area, unit * 2.1, unit * 0.3));
        arrangeDay(showsOnlyCalendar_
                       ? QRectF()
                       : QRectF(area.topLeft(), area.size().boundedTo({area.width(), unit * 23})),
                   presented || area.height() >= unit * 13.5);
    }
    place(calendar_, area);
    update();
}

/// A staircase with a step for each day of the week, filled as far as the chosen one.
void TodayPanel::paintLevel(Canvas& canvas) const {
    QRectF steps = centred(level_, {level_.width(), canvas.em * 0.95});
    const qreal wide = steps.width() / daysInAWeek;
    for (int level = 0; level < daysInAWeek; ++level) {
        QRectF step = takeLeft(steps, wide * 0.72, wide * 0.28);
        canvas.box(takeBottom(step, step.height() * (level + 2) / (daysInAWeek + 1)), wide * 0.2,
                   level <= levelOfTheDay(chosen_) ? canvas.theme.accent : canvas.theme.line);
    }
}

void TodayPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    if (!level_.isEmpty()) {
        paintLevel(canvas);
    }
}

} // namespace guesswork::ui

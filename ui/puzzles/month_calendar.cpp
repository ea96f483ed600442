#include "ui/puzzles/month_calendar.h"

#include "core/play/daily.h"
#include "ui/painting/canvas.h"
#include "ui/puzzles/today_text.h"
#include "ui/widgets/arrow_group.h"
#include "ui/widgets/button.h"
#include "ui/widgets/dates.h"
#include "ui/widgets/label.h"
#include "ui/widgets/screen_reader.h"

#include <QLocale>

namespace guesswork::ui {

/// A day of a streak is filled, and joined to its neighbours. One that was played later is only outlined.
class DayCell : public Pressable {
public:
    explicit DayCell(QWidget* parent) : Pressable(parent) {
        setCheckable(true);
        setRole(*this, QAccessible::RadioButton);
    }

    void showDay(Day day, const OverviewView& view) {
        const Calendar& calendar = view.progress.calendar();
        const QDate date = toQDate(day);
        const auto joins = [&](int step) {
            return isInStreak_ && calendar.isInStreak(day + std::chrono::days(step)) &&
                   date.addDays(step).month() == date.month();
        };
        number_ = date.day();
        games_ = calendar.gamesFinished(day);
        isToday_ = day == view.today;
        isInStreak_ = calendar.isInStreak(day);
        joinsBefore_ = joins(-1);
        joinsAfter_ = joins(1);
        setEnabled(day <= view.today);
        setAccessibleName(TodayText::spokenDay(day, view));
        update();
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this);
        const Theme& theme = canvas.theme;
        const qreal em = canvas.em;
        const QRectF ring = centred(rect(), {em * 2.6, std::min<qreal>(width(), em * 2.6)});
        const QRectF body = inset(ring, em * (isChecked() ? 0.2 : 0.1));
        const qreal radius = std::min(ring.height() * 0.36, em * 0.8);
        const QRectF band = centred(rect(), {qreal(width()), ring.height() * 0.34});
        canvas.fillRect(QRectF(QPointF(joinsBefore_ ? 0 : band.center().x(), band.top()),
                               QPointF(joinsAfter_ ? width() : band.center().x(), band.bottom())),
                        theme.good);
        if (isChecked() || hasFocus()) {
            canvas.box(ring, radius, theme.card, hasFocus() ? theme.ink : theme.accent,
                       em * (hasFocus() ? 0.2 : 0.13));
        }
        paintBody(canvas, body, radius - em * 0.12);
    }

private:
    void paintBody(Canvas& canvas, QRectF body, qreal radius) const {
        const Theme& theme = canvas.theme;
        const qreal em = canvas.em;
        QColor ink = isEnabled() ? theme.ink : canvas.faded(theme.softInk, theme.card);
        if (isInStreak_) {
            canvas.box(body, radius, theme.good);
            ink = theme.card;
        } else if (games_ > 0) {
            canvas.box(body, radius, touched(theme.goodTint), theme.good, em * 0.08);
        } else if (isEnabled()) {
            canvas.box(body, radius, touched(isToday_ ? theme.accentTint : theme.hollow));
        }
        if (games_ > 0 &&
            body.height() >= em * (canvas.display.presenting ? 1.7 : 1.4)) { // A dot for each game.
            const qreal dot = em * 0.22;
            QRectF dots =
                centred(takeBottom(body, dot * 2).translated(0, -dot * 0.35), {dot * 1.5 * games_, dot});
            for (int game = 0; game < games_; ++game) {
                canvas.disc(squareAt(takeLeft(dots, dot * 1.5).center(), dot), ink);
            }
        }
        canvas.glyph(body, QString::number(number_),
                     {em * 0.85, ink, isToday_ || isInStreak_ ? QFont::Bold : QFont::Normal});
    }

    int number_ = 1;
    int games_ = 0;
    bool isToday_ = false;
    bool isInStreak_ = false;
    bool joinsBefore_ = false;
    bool joinsAfter_ = false;
};

MonthCalendar::MonthCalendar(QWidget* parent)
    : Panel(parent), earlier_(new Button("earlierMonth", Button::Look::Plain, this)),
      month_(new Label("month", 1, QFont::DemiBold, this)),
      later_(new Button("laterMonth", Button::Look::Plain, this)), arrows_(new ArrowGroup(this)) {
    setObjectName("calendar");
    earlier_->setSign(Icon::ChevronLeft);
    later_->setSign(Icon::ChevronRight);
    const auto turn = [this](int months) {
        showMonth(first_.addMonths(months));
        announce(*this, month_->text());
    };
    connect(earlier_, &Button::clicked, this, [turn] { turn(-1); });
    connect(later_, &Button::clicked, this, [turn] { turn(1); });
    constexpr int longestMonth = 31;
    for (int index = 0; index < longestMonth; ++index) {
        days_ << new DayCell(this);
        days_.back()->setObjectName(QStringLiteral("day%1").arg(index + 1));
        connect(days_.back(), &Pressable::clicked, this,
                [this, index] { Q_EMIT dayChosen(toDay(first_.addDays(index))); });
    }
}

void MonthCalendar::showView(const OverviewView& view, Day chosen) {
    view_ = view;
    setAccessibleName(tr("Calendar"));
    earlier_->setCaption(tr("Earlier month"));
    later_->setCaption(tr("Later month"));
    const QDate date = toQDate(chosen);
    showMonth(std::exchange(chosen_, chosen) == chosen ? first_ : date.addDays(1 - date.day()));
}

void MonthCalendar::showMonth(QDate first) {
    first_ = first;
    month_->say({TodayText::monthName(first)});
    const bool hasLater = toDay(first.addMonths(1)) <= view_.today;
    if (!hasLater && later_->hasFocus()) {
        earlier_->setFocus();
    }
    later_->setVisible(hasLater);
    earlier_->setVisible(toDay(first) > Day());
    QList<QWidget*> open;
    for (int index = 0; index < days_.size(); ++index) {
        const Day day = toDay(first.addDays(index));
        DayCell* cell = days_[index];
        cell->showDay(day, view_);
        cell->setChecked(day == chosen_);
        cell->setVisible(index < first.daysInMonth());
        if (cell->isEnabled() && !cell->isHidden()) {
            open.insert(cell->isChecked() ? 0 : open.size(), cell); // Tab comes to the chosen day.
        }
    }
    arrows_->setMembers(open);
    rearrange();
}

void MonthCalendar::arrange() {
    const qreal unit = em(this);
    QRectF area = rect();
    const qreal column = area.width() / daysInAWeek;
    QRectF head =
        takeTop(area, std::clamp(height() * 0.14, unit * (isPresented(this) ? 1.9 : 1.6), unit * 2.2));
    place(earlier_, takeLeft(head, column));
    place(later_, takeRight(head, column));
    place(month_, head);
    weekdays_ = takeTop(area, unit * 1.35);
    const int before = levelOfTheDay(toDay(first_));
    const int weeks = std::max(5, (before + first_.daysInMonth() + daysInAWeek - 1) / daysInAWeek);
    const qreal tall = std::min(area.height() / weeks, column * 1.1);
    for (int index = 0; index < days_.size(); ++index) {
        const int week = (before + index) / daysInAWeek;
        const int weekday = (before + index) % daysInAWeek;
        place(days_[index], {weekday * column, area.top() + week * tall, column, tall});
    }
    update();
}

void MonthCalendar::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    QRectF names = weekdays_;
    for (int weekday = 1; weekday <= daysInAWeek; ++weekday) {
        canvas.text(takeLeft(names, weekdays_.width() / daysInAWeek),
                    QLocale().standaloneDayName(weekday, QLocale::NarrowFormat),
                    {canvas.em * 0.8, canvas.theme.softInk});
    }
}

} // namespace guesswork::ui

#include "ui/puzzles/daily_row.h"

#include "ui/board/frame_text.h"
#include "ui/board/report_text.h"
#include "ui/board/star_art.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/symbol_art.h"
#include "ui/puzzles/today_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

DailyRow::DailyRow(BoardId board, QWidget* parent) : Pressable(parent), board_(board) {
    setObjectName(QStringLiteral("daily.") + toQString(infoOf(board).name));
}

void DailyRow::showDay(Day day, const OverviewView& view) {
    const Calendar& calendar = view.progress.calendar();
    const auto result = calendar.resultOf(day, board_);
    stars_ = result ? std::optional(result->stars) : std::nullopt;
    tries_ =
        result && result->tries ? ReportText::triesSpent(board_, result->stars, *result->tries) : QString();
    action_ = view.underWay.contains({day, board_}) ? tr("Go on") : tr("Play");
    isNext_ = calendar.nextGame(day) == board_;
    setEnabled(!result || view.finishedHere.contains({day, board_}));
    QStringList parts{TodayText::dayName(day, view.today) + QStringLiteral(": ") +
                          FrameText::dailyName(board_),
                      stars_ ? tr("Stars: %1 of 3").arg(*stars_) : action_, tries_};
    parts.removeAll(QString());
    setAccessibleName(parts.join(QStringLiteral(". ")));
    update();
}

/// It only says which game this is. It is the same every day.
void DailyRow::paintPicture(Canvas& canvas, const QRectF& square) const {
    const Theme& theme = canvas.theme;
    const qreal side = square.width();
    if (board_ == BoardId::Colours) {
        for (const int peg : {0, 1, 2, 3}) {
            const QPointF corner(peg % 2 == 0 ? 0 : side / 2, peg < 2 ? 0 : side / 2);
            drawBall(canvas, inset({square.topLeft() + corner, square.size() / 2}, side * 0.02),
                     static_cast<memo::Symbol>(peg == 0 ? 0 : peg + 1));
        }
        return;
    }
    const bool isWord = board_ == BoardId::Hangman;
    canvas.box(square, side * 0.2, isWord ? theme.goldTint : theme.cover, isWord ? theme.gold : QColor(),
               side * 0.06);
    canvas.glyph(square, isWord ? QStringLiteral("A") : QStringLiteral("1"),
                 {side * 0.66, isWord ? theme.ink : theme.onCover, QFont::Bold});
}

void DailyRow::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const Theme& theme = canvas.theme;
    const qreal em = canvas.em;
    canvas.box(rect(), em * 0.6, touched(isNext_ ? theme.accentTint : theme.card),
               hasFocus() ? theme.accent : theme.line, hasFocus() ? em * 0.2 : 0);
    QRectF area = QRectF(rect()).adjusted(em * 0.45, em * 0.22, -em * 0.3, -em * 0.22);
    const QRectF action =
        centred(takeRight(area, std::clamp(area.width() * 0.36, em * 4.6, em * 6.5), em * 0.25),
                {em * 6.5, em * 2.1});
    if (!canvas.display.presenting || area.width() >= em * 8.6) {
        const qreal side = std::min({area.height(), area.width() * 0.21, em * 2.2});
        paintPicture(canvas, squareAt(takeLeft(area, side, em * 0.4).center(), side));
    }
    constexpr int left = Qt::AlignLeft | Qt::AlignVCenter;
    if (!tries_.isEmpty() && area.height() >= em * (canvas.display.presenting ? 2.6 : 2.2)) {
        area = centred(area, {area.width(), em * 2.6});
        canvas.text(takeBottom(area, area.height() * 0.48), tries_,
                    {em * 0.85, theme.softInk, QFont::Normal, left});
    }
    canvas.text(area, FrameText::dailyName(board_), {em * 1.05, theme.ink, QFont::DemiBold, left});
    if (stars_) {
        drawStars(canvas, action, *stars_);
    } else {
        canvas.box(action, em * 0.5, isNext_ ? theme.accent : theme.key, isNext_ ? QColor() : theme.line);
        canvas.text(action.adjusted(em * 0.15, 0, -em * 0.15, 0), action_,
                    {em, isNext_ ? theme.onAccent : theme.ink});
    }
}

} // namespace guesswork::ui

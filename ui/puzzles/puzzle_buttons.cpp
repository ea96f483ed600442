#include "ui/puzzles/puzzle_buttons.h"

#include "core/proof/course.h"
#include "ui/board/star_art.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/symbol_art.h"
#include "ui/puzzles/puzzle_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

DailyCard::DailyCard(BoardId board, QWidget* parent) : Pressable(parent), board_(board) {
    setObjectName(QStringLiteral("daily.") + toQString(infoOf(board).name));
}

void DailyCard::showStars(std::optional<int> stars) {
    stars_ = stars;
    const QString name = tr("Today: %1").arg(PuzzleText::dailyName(board_));
    setAccessibleName(stars ? tr("%1. Stars: %2 of 3").arg(name).arg(*stars) : name);
    update();
}

/// It only says which game this is. It is the same every day.
void DailyCard::paintPicture(Canvas& canvas, const QRectF& area) const {
    constexpr int pieces = 4;
    const qreal step = std::min(area.height(), area.width() / pieces);
    QRectF row(area.left(), area.center().y() - step / 2, step * pieces, step);
    for (int piece = 0; piece < pieces; ++piece) {
        const QRectF square = inset(takeLeft(row, step), step * 0.05);
        if (board_ == BoardId::Colours) {
            drawBall(canvas, square, static_cast<memo::Symbol>(piece));
        } else if (board_ == BoardId::Digits) {
            canvas.box(square, step * 0.16, canvas.theme.cover);
            canvas.glyph(square, QStringLiteral("?"), {step * 0.56, canvas.theme.onCover, QFont::Bold});
        } else {
            canvas.box(square, step * 0.16, canvas.theme.hollow, canvas.theme.softInk, step * 0.04);
            canvas.box(centred(square, QSizeF(0.5, 0.07) * step).translated(0, step * 0.22), 1,
                       canvas.theme.softInk);
        }
    }
}

void DailyCard::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const Theme& theme = canvas.theme;
    const qreal em = canvas.em;
    canvas.box(rect(), em * 0.8, touched(theme.card), hasFocus() ? theme.accent : theme.line,
               hasFocus() ? em * 0.2 : 0);
    QRectF area = QRectF(rect()).adjusted(em * 0.8, em * 0.3, -em * 0.7, -em * 0.45);
    const QRectF action =
        centred(takeRight(area, std::min(em * 6.5, area.width() * 0.4), em * 0.4), {em * 6.5, em * 2.3});
    canvas.text(takeTop(area, em * 1.7), PuzzleText::dailyName(board_),
                {em * 1.15, theme.ink, QFont::DemiBold, Qt::AlignLeft | Qt::AlignVCenter});
    paintPicture(canvas, centred(area, {area.width(), em * 2.8}));
    if (stars_) {
        drawStars(canvas, action, *stars_);
    } else {
        canvas.box(action, em * 0.55, theme.accent);
        canvas.text(inset(action, em * 0.3), tr("Play"), {em, theme.onAccent});
    }
}

CourseStop::CourseStop(int number, QWidget* parent) : Pressable(parent), number_(number) {
    setObjectName(QStringLiteral("puzzle%1").arg(number + 1));
}

void CourseStop::showStars(int stars, bool isNext, const QString& chapter) {
    stars_ = stars;
    isNext_ = isNext;
    const QString name = QStringLiteral("%1 %2").arg(chapter).arg(number_ % proof::puzzlesPerChapter + 1);
    setAccessibleName(stars > 0 ? DailyCard::tr("%1. Stars: %2 of 3").arg(name).arg(stars) : name);
    update();
}

void CourseStop::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const Theme& theme = canvas.theme;
    const int step = number_ % proof::puzzlesPerChapter;
    QRectF area = rect();
    const QRectF stars = takeBottom(area, std::min(height() * 0.28, canvas.em));
    const QRectF disc =
        squareAt(area.center(), std::min({area.height() - 2, area.width() * 0.8, canvas.em * 2.6}));
    canvas.setPen(QPen(stars_ > 0 ? theme.good : theme.line, canvas.em * 0.25, Qt::SolidLine, Qt::FlatCap));
    canvas.drawLine(QLineF(step == 0 ? disc.center().x() : 0, disc.center().y(),
                           step + 1 == proof::puzzlesPerChapter ? disc.center().x() : width(),
                           disc.center().y()));
    const bool filled = stars_ > 0 || isNext_;
    const QColor fill = isNext_ ? theme.accent : theme.good;
    canvas.disc(disc, touched(filled ? fill : theme.hollow), filled ? fill : theme.line);
    canvas.glyph(disc, QString::number(step + 1),
                 {canvas.em * 1.05, filled ? theme.card : theme.softInk, QFont::DemiBold});
    if (stars_ > 0) {
        drawStars(canvas, stars, stars_);
    } else if (isNext_) { // So that it differs from a solved one by more than its colour.
        canvas.disc(inset(disc, canvas.em * 0.12), Qt::transparent, theme.card, canvas.em * 0.1);
    }
    if (hasFocus()) {
        canvas.box(rect(), canvas.em * 0.4, Qt::transparent, theme.ink, canvas.em * 0.16);
    }
}

} // namespace guesswork::ui

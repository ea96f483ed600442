#include "ui/puzzles/puzzle_buttons.h"

#include "core/proof/course.h"
#include "ui/board/star_art.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/symbol_art.h"
#include "ui/puzzles/puzzle_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

CourseStop::CourseStop(int number, QWidget* parent) : Pressable(parent), number_(number) {
    setObjectName(QStringLiteral("puzzle%1").arg(number + 1));
}

void CourseStop::showStars(int stars, bool isNext, const QString& chapter) {
    stars_ = stars;
    isNext_ = isNext;
    const QString name = QStringLiteral("%1 %2").arg(chapter).arg(number_ % proof::puzzlesPerChapter + 1);
    setAccessibleName(stars > 0 ? tr("%1. Stars: %2 of 3").arg(name).arg(stars) : name);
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

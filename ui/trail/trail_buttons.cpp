#include "ui/trail/trail_buttons.h"

#include "core/play/stars.h"
#include "core/proof/course.h"
#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/puzzles/puzzle_text.h"
#include "ui/scenery/ground_art.h"
#include "ui/trail/chest_art.h"
#include "ui/trail/trail_text.h"

// They stand in the landscape, so they have the same colours in both themes.
namespace guesswork::ui {
namespace {

constexpr QRgb signInk = 0x33200F;
constexpr QRgb nextBlue = 0x1C4FB0;

/// Light and dark, to show on any ground.
void drawFocusFrame(Canvas& canvas, const QRectF& rect) {
    canvas.box(rect, canvas.em * 0.7, Qt::transparent, Qt::white, canvas.em * 0.3);
    canvas.box(inset(rect, canvas.em * 0.07), canvas.em * 0.65, Qt::transparent, QColor(0x14203D),
               canvas.em * 0.15);
}

void drawWonStars(const Sketch& on, int won) {
    for (int star = 0; star < mostStars; ++star) {
        const QPainterPath shape = starAt({(star - 1) * 31.0, star == 1 ? 51.0 : 45.0}, 15.5, 5, 0.52);
        // One that is not won is hollow, so that it differs by more than its colour.
        star < won ? on.solid(shape, 0xFFD43B, 0x8A5200, 2.2)
                   : on.solid(shape, {0x14203D, 0.3}, {0xFFFFFF, 0.9}, 1.8);
    }
}

} // namespace

TrailStop::TrailStop(int step, QWidget* parent) : Pressable(parent), step_(step) {}

bool TrailStop::isChest() const {
    return step_ == chestPuzzleOf(0);
}

QRectF TrailStop::extent() const {
    const qreal forStars = stars_ > 0 ? 24 : 0;
    return isChest() ? QRectF(-68, -94, 136, 138 + forStars) : QRectF(-50, -40, 100, 84 + forStars);
}

void TrailStop::showStop(int chapter, const Progress& progress, bool isOpened) {
    const int number = chapter * proof::puzzlesPerChapter + step_;
    stars_ = progress.starsOfPuzzle(number);
    isNext_ = progress.nextPuzzle() == number;
    isOpened_ = isOpened && isChest();
    setObjectName(QStringLiteral("puzzle%1").arg(number + 1));
    setAccessibleName(TrailText::stop(number, progress));
    update();
}

void TrailStop::paintStone(const Sketch& on) const {
    const QColor top(isNext_ ? nextBlue : (stars_ > 0 ? 0x7FE0A0 : 0xFFFDF6));
    const QColor side(isNext_ ? 0x11306E : (stars_ > 0 ? 0x2E9C5F : 0xB5A88F));
    const qreal sunk = looksDown() ? 5 : 0;
    on.oval({0, 14}, 47, 28, {0x10283C, 0.22});
    on.solid(ovalAt({0, 7}, 42, 31), side, side.darker(135), 2);
    on.solid(ovalAt({0, sunk - 3}, 42, 31), top, isNext_ ? QColor(Qt::white) : side.darker(120),
             isNext_ ? 4 : 2);
    if (looksHovered()) {
        on.stroke(ovalAt({0, sunk - 3}, 44, 33), 0xFFC21A, 5);
    }
}

void TrailStop::paintChest(const Sketch& on) const {
    if (isNext_ || (stars_ > 0 && !isOpened_) || looksHovered()) {
        drawRays(on, {0, -24}, 68, 7);
    }
    if (isNext_) {
        on.solid(ovalAt({0, 20}, 63, 19), nextBlue, 0xFFFFFF, 4);
    }
    drawChest(on, {0, looksDown() ? 27.0 : 24.0}, 1.08, isOpened_ ? 1 : 0);
}

void TrailStop::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const qreal scale = width() / extent().width();
    const QPointF origin = -extent().topLeft() * scale;
    const QString look = QString::asprintf("stop %d %d %d %d %d %d", isChest(), stars_, isNext_, isOpened_,
                                           looksHovered(), looksDown());
    stamp(canvas, rect(), look, [&](Canvas& blank, const QRectF&) {
        const Sketch on(blank, origin, scale);
        isChest() ? paintChest(on) : paintStone(on);
        if (stars_ > 0) {
            drawWonStars(on, stars_);
        }
    });
    if (!isChest()) {
        canvas.glyph(squareAt(origin + QPointF(0, looksDown() ? 3 : -2) * scale, 60 * scale),
                     QString::number(step_ + 1),
                     {38 * scale, isNext_ ? QColor(Qt::white) : QColor(signInk), QFont::Bold});
    }
    if (hasFocus()) {
        drawFocusFrame(canvas, rect());
    }
}

Signpost::Signpost(QWidget* parent) : Pressable(parent) {
    setObjectName("signpost");
}

void Signpost::showChapter(int chapter) {
    name_ = PuzzleText::chapterName(chapter);
    setAccessibleName(tr("%1. Pip shows you how").arg(name_));
    setToolTip(tr("Pip shows you how"));
    update();
}

void Signpost::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const qreal scale = width() / extent.width();
    const QRectF board(-121, -126, 242, 82);
    const bool isLit = looksHovered() || looksDown();
    stamp(canvas, rect(), QString::asprintf("signpost %d", isLit), [&](Canvas& blank, const QRectF&) {
        const Sketch on(blank, -extent.topLeft() * scale, scale);
        scenery::drawShadow(on, {0, -4}, 34);
        on.slab({-9, -129, 18, 127}, 5, 0x7A4B28);
        on.slab(board.translated(0, 4), 14, 0x6B3F1E);
        on.slab(board, 14, 0xA9733F);
        on.slab(inset(board, 4), 11, isLit ? 0xFFF3D1 : 0xFBE3AE);
        on.solid(ovalAt({0, -30}, 17, 17), isLit ? 0x2F78E6 : nextBlue, 0xFFFFFF, 3);
        on.facet({{-5, -39}, {9, -30}, {-5, -21}}, 0xFFFFFF);
    });
    const QRectF room = inset(board, 6).translated(-extent.topLeft());
    canvas.text({room.topLeft() * scale, room.size() * scale}, name_,
                {28 * scale, QColor(signInk), QFont::DemiBold, Qt::AlignCenter | Qt::TextWordWrap});
    if (hasFocus()) {
        drawFocusFrame(canvas, rect());
    }
}

} // namespace guesswork::ui

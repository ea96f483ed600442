#include "ui/trail/occasion_card.h"

#include "core/play/stars.h"
#include "core/proof/course.h"
#include "ui/board/celebration.h"
#include "ui/guide/guide.h"
#include "ui/hangman/flower_art.h"
#include "ui/hangman/gallows_art.h"
#include "ui/hangman/scene_art.h"
#include "ui/painting/stamp.h"
#include "ui/pegs/symbol_art.h"
#include "ui/scenery/building_art.h"
#include "ui/trail/chest_art.h"
#include "ui/trail/trail_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QVariantAnimation>

#include <algorithm>

namespace guesswork::ui {
namespace {

static_assert(endOfTrail == proof::chapters.size());

/// How far the part of an animation has come that runs from `from` to `to` of the whole.
qreal phaseOf(qreal progress, qreal from, qreal to) {
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

} // namespace

OccasionCard::OccasionCard(QWidget* parent)
    : Panel(parent), title_(new Label("occasionTitle", 1.8, QFont::Bold, this)),
      words_(new Label("occasionWords", 1.15, QFont::Medium, this)),
      use_(new Button("useIt", Button::Look::Primary, this)),
      again_(new Button("solveAgain", Button::Look::Plain, this)),
      close_(new Button("backToTrail", Button::Look::Plain, this)), stars_(new Stars(this)),
      animation_(new QVariantAnimation(this)) {
    constexpr int milliseconds = 1700;
    setObjectName("occasion");
    stars_->setEarned(mostStars);
    animation_->setKeyValues({{0, 0.0}, {1, 1.0}});
    animation_->setDuration(milliseconds);
    connect(animation_, &QVariantAnimation::valueChanged, this, [this] { update(picture_.toAlignedRect()); });
    for (Button* button : {use_, again_, close_}) {
        button->ignoreDoubleClicks();
    }
    connect(use_, &Button::clicked, this, [this] {
        if (occasion_ == endOfTrail) {
            Q_EMIT certificateWanted();
        } else {
            Q_EMIT keepsakeChosen(isWorn() ? usualInsteadOf(keepsakeOf(occasion_)) : keepsakeOf(occasion_));
        }
    });
    connect(again_, &Button::clicked, this, [this] { Q_EMIT puzzleWanted(chestPuzzleOf(occasion_)); });
    connect(close_, &Button::clicked, this, &OccasionCard::closed);
}

bool OccasionCard::isWorn() const {
    return occasion_ != endOfTrail && displayOptionsOf(this).wears(keepsakeOf(occasion_));
}

void OccasionCard::showOccasion(int occasion, const Progress& progress) {
    occasion_ = occasion;
    if (occasion == endOfTrail) {
        title_->say({tr("You walked the whole trail!")});
        words_->say({tr("You cracked all %1 codes, and won %n star(s).", nullptr, starsOfCourse(progress))
                         .arg(proof::courseLength)});
        use_->setCaption(tr("My certificate…"));
    } else {
        title_->say({TrailText::keepsakeName(occasion)});
        words_->say(
            {TrailText::keepsakeUse(keepsakeOf(occasion), isWorn()), isWorn() ? Tone::Good : Tone::Plain});
        use_->setCaption(isWorn() ? tr("Put it away") : tr("Use it"));
    }
    setAccessibleName(title_->text());
    use_->setLook(isWorn() ? Button::Look::Plain : Button::Look::Primary);
    again_->setCaption(tr("Solve it again"));
    again_->setVisible(occasion != endOfTrail);
    close_->setCaption(tr("Back to the trail"));
    close_->setLook(isWorn() ? Button::Look::Primary : Button::Look::Plain);
    stars_->setVisible(occasion == endOfTrail);
    rearrange();
    update();
}

void OccasionCard::celebrate() {
    if (displayOptionsOf(this).animated) {
        animation_->stop();
        animation_->start();
    }
    if (occasion_ == endOfTrail) {
        stars_->celebrate();
    }
}

void OccasionCard::pressMainButton() {
    (isWorn() ? close_ : use_)->click();
}

QString OccasionCard::news() const {
    return title_->text() + QStringLiteral(". ") + words_->text();
}

void OccasionCard::arrange() {
    const qreal unit = em(this);
    QRectF area = inset(rect(), unit * 0.8);
    place(title_, takeTop(area, unit * 2.6));
    placeInRow({nullptr, use_, close_, again_, nullptr}, takeBottom(area, unit * 2.6), unit * 0.5);
    place(words_, takeBottom(area, unit * 3));
    picture_ = centred(area, QSizeF(2.3, 1).scaled(area.size(), Qt::KeepAspectRatio));
    place(stars_,
          {picture_.topLeft() + QPointF(1.1, 0.3) * picture_.height(), QSizeF(1.1, 0.4) * picture_.height()});
}

void OccasionCard::paintKeepsake(Canvas& canvas, const QRectF& area) const {
    const Keepsake keepsake = keepsakeOf(occasion_);
    if (const auto* look = std::get_if<PegLook>(&keepsake)) {
        const qreal side = area.width() / 3;
        for (int peg = 0; peg < 6; ++peg) {
            const QPointF centre = area.center() + QPointF(peg % 3 - 1, peg < 3 ? -0.5 : 0.5) * side;
            drawPeg(canvas, squareAt(centre, side * 0.92), static_cast<memo::Symbol>(peg), *look);
        }
        return;
    }
    const bool hasFlower = canvas.display.picture == Picture::Flower;
    stamp(canvas, area, QString::asprintf("keepsake %d %d", occasion_, hasFlower),
          [&](Canvas& blank, const QRectF& frame) {
              constexpr int petals = 6;
              drawScene(blank, frame, std::get<WordScene>(keepsake));
              hasFlower ? drawCheeringFlower(blank, frame, petals, 0, 1) : drawFreeFigure(blank, frame, 1);
          });
}

// Both pictures are 230 by 100.
void OccasionCard::paintChest(Canvas& canvas, qreal progress) const {
    const qreal scale = picture_.height() / 100;
    const auto inView = [&](const QRectF& part) {
        return QRectF(picture_.topLeft() + part.topLeft() * scale, part.size() * scale);
    };
    const qreal opening = phaseOf(progress, 0.15, 0.45);
    {
        const Sketch on(canvas, picture_.topLeft(), scale);
        drawRays(on, {84, 50}, 1 + 49 * opening, 40 * progress);
        drawChest(on, {84, 90}, 0.62, opening);
    }
    paintGuide(canvas, inView({0, 42, 54, 54}),
               {.mood = opening < 0.5 ? Guide::Mood::Calm : Guide::Mood::Glad,
                .movement = phaseOf(progress, 0.3, 0.8)});
    // It flies out of the chest.
    const qreal out = QEasingCurve(QEasingCurve::OutCubic).valueForProgress(phaseOf(progress, 0.4, 0.9));
    const QRectF place = inView({124, 4, 104, 92});
    if (out > 0) {
        const Sketch flying(canvas, inView({84, 58, 0, 0}).topLeft() * (1 - out), out);
        paintKeepsake(canvas, place);
    }
}

void OccasionCard::paintEnd(Canvas& canvas, qreal progress) const {
    const qreal scale = picture_.height() / 100;
    {
        const Sketch on(canvas, picture_.topLeft(), scale);
        drawRays(on, {56, 50}, 50, 40 * progress);
        scenery::drawBunting(Sketch(on, {}, 0.4), {250, 10}, {570, 10}, 11);
        for (int chest = 0; chest < endOfTrail; ++chest) {
            drawChest(on, {111.0 + 18 * chest, 92}, 0.16, 1);
        }
    }
    paintGuide(canvas, {picture_.topLeft() + QPointF(12, 10) * scale, QSizeF(88, 88) * scale},
               {.mood = Guide::Mood::Glad, .movement = progress});
}

void OccasionCard::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.box(rect(), canvas.em, canvas.theme.card, canvas.theme.gold, canvas.em * 0.25);
    const qreal progress =
        animation_->state() == QAbstractAnimation::Running ? animation_->currentValue().toReal() : 1;
    occasion_ == endOfTrail ? paintEnd(canvas, progress) : paintChest(canvas, progress);
}

void OccasionCard::hideEvent(QHideEvent* /*event*/) {
    animation_->stop();
}

} // namespace guesswork::ui

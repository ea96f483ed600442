#include "ui/trail/trail.h"

#include "core/proof/course.h"
#include "ui/painting/canvas.h"
#include "ui/puzzles/puzzle_text.h"
#include "ui/trail/land_strip.h"
#include "ui/trail/land_view.h"
#include "ui/trail/occasion_card.h"
#include "ui/trail/trail_text.h"
#include "ui/widgets/pressable.h"

#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace guesswork::ui {

using proof::puzzlesPerChapter;

Trail::Trail(const std::set<int>& seen, QWidget* parent)
    : Panel(parent), seen_(seen), land_(new LandView(this)), card_(new OccasionCard(this)),
      strip_(new LandStrip(this)) {
    setObjectName("trail");
    connect(land_, &LandView::stopChosen, this, &Trail::chooseStop);
    connect(land_, &LandView::signpostChosen, this,
            [this] { openPuzzle(chapter_ * puzzlesPerChapter, true); });
    connect(land_, &LandView::certificateWanted, this, &Trail::certificateWanted);
    connect(card_, &OccasionCard::certificateWanted, this, &Trail::certificateWanted);
    connect(card_, &OccasionCard::keepsakeChosen, this, &Trail::keepsakeChosen);
    connect(card_, &OccasionCard::puzzleWanted, this, [this](int number) { openPuzzle(number); });
    connect(card_, &OccasionCard::closed, this, &Trail::closeOccasion);
    connect(strip_, &LandStrip::chosen, this, &Trail::goTo);
    connect(strip_, &LandStrip::considered, land_, &LandView::expect);
}

void Trail::showProgress(const Progress& progress) {
    progress_ = progress;
    refresh();
}

void Trail::refresh() {
    const QWidget* focused = window()->focusWidget();
    if ((occasion_ ? static_cast<QWidget*>(land_) : card_)->isAncestorOf(focused)) {
        parentWidget()->setFocus();
    }
    setAccessibleName(tr("The trail"));
    land_->showLand(chapter_, progress_, hasKeepsake(chapter_) && !isNew(chapter_), occasion_.has_value());
    strip_->showLands(chapter_, progress_);
    if (occasion_) {
        card_->showOccasion(*occasion_, progress_);
    }
    card_->setVisible(occasion_.has_value());
}

bool Trail::hasKeepsake(int chapter) const {
    return hasWonChest(progress_, chapter) || displayOptionsOf(this).wears(keepsakeOf(chapter));
}

bool Trail::isNew(int occasion) const {
    return !seen_.contains(occasion) &&
           (occasion == endOfTrail ? !progress_.nextPuzzle() : hasWonChest(progress_, occasion));
}

void Trail::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) { // A window that comes back from being minimised stays as it was.
        welcome();
    }
}

void Trail::welcome() {
    const Progress before = std::exchange(welcomed_, progress_).value_or(progress_);
    const bool pipHasMoved = pipsPuzzle(before) != pipsPuzzle(progress_);
    const int pipsLand = pipsPuzzle(progress_) / puzzlesPerChapter;
    pipWasAt_ = pipHasMoved ? std::optional(pipsPuzzle(before)) : std::nullopt;
    const int lastLand = std::exchange(leftFrom_, std::nullopt).value_or(pipsLand);
    goTo(pipHasMoved ? pipsLand : lastLand);
    // One at a time, and the furthest first. Any other chest shines until it is clicked.
    for (int chapter = endOfTrail - 1; chapter >= 0; --chapter) {
        if (isNew(chapter) && (!hasWonChest(before, chapter) || before == progress_)) {
            if (!pipWasAt_ && pipsLand == chapter + 1) {
                pipWasAt_ = chestPuzzleOf(chapter);
            }
            open(chapter);
            return;
        }
    }
    isNew(endOfTrail) ? open(endOfTrail) : walkOn();
}

void Trail::walkOn() {
    if (const auto from = std::exchange(pipWasAt_, std::nullopt)) {
        goTo(pipsPuzzle(progress_) / puzzlesPerChapter);
        land_->walkFrom(*from);
    }
}

void Trail::goTo(int chapter) {
    chapter_ = std::clamp(chapter, 0, endOfTrail - 1);
    occasion_.reset();
    Q_EMIT changed();
}

void Trail::chooseStop(int number) {
    number == chestPuzzleOf(chapter_) && hasKeepsake(chapter_) ? open(chapter_) : openPuzzle(number);
}

void Trail::openPuzzle(int number, bool withOpening) {
    leftFrom_ = chapter_;
    Q_EMIT commanded(command::OpenPuzzle{number, withOpening});
}

void Trail::open(int occasion) {
    const bool isFirstTime = isNew(occasion);
    chapter_ = std::min(occasion, endOfTrail - 1);
    occasion_ = occasion;
    if (isFirstTime) {
        Q_EMIT occasionSeen(occasion);
    }
    Q_EMIT changed();
    if (isFirstTime) {
        card_->celebrate();
    }
}

void Trail::closeOccasion() {
    goTo(chapter_);
    isNew(endOfTrail) ? open(endOfTrail) : walkOn();
}

void Trail::takeKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Right || key == Qt::Key_PageDown) {
        goTo(chapter_ + 1);
    } else if (key == Qt::Key_Left || key == Qt::Key_PageUp) {
        goTo(chapter_ - 1);
    } else if (key == Qt::Key_Home) {
        goTo(pipsPuzzle(progress_) / puzzlesPerChapter);
    } else if (key == Qt::Key_Escape && occasion_) {
        closeOccasion();
    } else if (!isEnter(event) || event.isAutoRepeat()) {
        return;
    } else if (occasion_) {
        card_->pressMainButton();
    } else if (const auto next = progress_.nextPuzzle()) {
        chapter_ = *next / puzzlesPerChapter;
        openPuzzle(*next);
    }
}

void Trail::wheelEvent(QWheelEvent* event) {
    // A touchpad sends many small steps, and goes on after the fingers have left it.
    if (event->phase() == Qt::ScrollMomentum || occasion_) {
        return;
    }
    wheeled_ += event->angleDelta().x() + event->angleDelta().y();
    const int notch = QWheelEvent::DefaultDeltasPerStep * (event->phase() == Qt::NoScrollPhase ? 1 : 3);
    if (std::abs(wheeled_) >= notch) {
        goTo(chapter_ + (std::exchange(wheeled_, 0) < 0 ? 1 : -1));
    }
}

Message Trail::nextStep() const {
    const std::optional<int> next = progress_.nextPuzzle();
    if (occasion_) {
        return {*occasion_ == endOfTrail ? tr("Write your name on your certificate, and print it.")
                                         : tr("You can open this chest again whenever you like.")};
    }
    if (!next) {
        return {tr("You have walked the whole trail! Play any puzzle again, or try a new one.")};
    }
    if (const int pipsLand = *next / puzzlesPerChapter; pipsLand != chapter_) {
        return {tr("You may play any of these. Pip is waiting in land %1.").arg(pipsLand + 1)};
    }
    return {(*next == chestPuzzleOf(chapter_) ? tr("Next: %1. Click the chest.")
                                              : tr("Next: %1. Click its blue circle."))
                .arg(PuzzleText::title(*next))};
}

QString Trail::news() const {
    return occasion_ ? card_->news() : TrailText::land(chapter_);
}

void Trail::arrange() {
    const qreal unit = em(this);
    QRectF area = rect();
    place(strip_, takeBottom(area, std::clamp(area.height() * 0.11, unit * 3.4, unit * 4.4), unit * 0.3));
    place(land_, LandView::fittedInto(area));
    place(card_, centred(inset(land_->geometry(), unit * 0.8), QSizeF(38, 25) * unit));
}

} // namespace guesswork::ui

#pragma once

#include "core/play/keepsakes.h"
#include "ui/widgets/panel.h"

class QVariantAnimation;

namespace guesswork::ui {

class Button;
class Canvas;
class Label;
class Stars;

/// An occasion is the number of a chapter, for its chest, or this for the end of the trail.
inline constexpr int endOfTrail = 7;

/// Lies over the land, and shows what is in a chest or that the trail is done.
class OccasionCard : public Panel {
    Q_OBJECT
public:
    explicit OccasionCard(QWidget* parent);

    void showOccasion(int occasion, const Progress& progress);
    /// The chest opens, or confetti falls. It does nothing if animation is off.
    void celebrate();
    void pressMainButton();
    /// For a screen reader.
    [[nodiscard]] QString news() const;

Q_SIGNALS:
    void keepsakeChosen(const guesswork::Keepsake& keepsake);
    void puzzleWanted(int number);
    void certificateWanted();
    void closed();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] bool isWorn() const;
    void paintChest(Canvas& canvas, qreal progress) const;
    void paintKeepsake(Canvas& canvas, const QRectF& area) const;
    void paintEnd(Canvas& canvas, qreal progress) const;

    int occasion_ = 0;
    QRectF picture_;
    Label* title_;
    Label* words_;
    Button* use_;
    Button* again_;
    Button* close_;
    Stars* stars_;
    QVariantAnimation* animation_;
};

} // namespace guesswork::ui

#pragma once

#include "ui/paper/letter_boxes.h"
#include "ui/widgets/clue_picture.h"

namespace guesswork::ui::paper {

/// Where a card's boxes stand.
enum class BoxesAt { AfterClue, UnderClue, UnderPictureAndClue };

/// What the cards of a sheet have in common.
struct CardStyle {
    BoxesAt boxesAt;
    qreal width;
    qreal pitch;
    qreal textSize;
    qreal pictureSide; ///< 0 if no card has a picture.
};

/// A numbered frame with a word's picture, its clue, its jumbled letters and its boxes.
class FillInCard {
public:
    /// How the card follows a style, as far as its word and its clue allow.
    struct Plan {
        CardStyle style;
        qreal textWidth = 0;
        qreal boxesWidth = 0;
        qreal height = 0;
    };

    FillInCard(int number, const words::FillIn& fillIn, const text::Writing& writing);

    [[nodiscard]] bool isRightToLeft() const { return rightToLeft_; }
    [[nodiscard]] bool hasPicture() const { return !picture_.isEmpty(); }
    /// None if a word would have to be broken.
    [[nodiscard]] std::optional<Plan> planFor(const CardStyle& style) const;
    /// For a card as wide as the page, which takes any word and any clue.
    [[nodiscard]] Plan planAcrossPage(CardStyle style, qreal pageHeight) const;
    void paint(Canvas& canvas, const QRectF& rect, const Plan& plan) const;

private:
    [[nodiscard]] Plan widthsFor(const CardStyle& style) const;
    [[nodiscard]] qreal jumbledSize(const Plan& plan) const;
    [[nodiscard]] qreal textHeight(const Plan& plan) const;
    [[nodiscard]] qreal heightOf(const Plan& plan) const;
    void paintText(Canvas& canvas, const QRectF& area, const Plan& plan) const;
    /// From the side at which reading starts.
    QRectF takeFirst(QRectF& area, qreal width, qreal gap = 0) const;

    int number_;
    bool rightToLeft_;
    CluePicture picture_;
    Paragraph clue_;
    Paragraph jumbled_;
    LetterBoxes boxes_;
};

} // namespace guesswork::ui::paper

#include "ui/paper/fill_in_card.h"

#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui::paper {
namespace {

constexpr QSizeF aroundCard(22, 18);
constexpr qreal cardNumberWidth = 68;
constexpr qreal afterPicture = 22;
constexpr qreal aboveBoxes = 10;

QString jumbledLetters(const words::FillIn& fillIn, const text::Writing& writing) {
    QStringList letters;
    for (const std::u32string& face : fillIn.jumbled) {
        letters << toQString(writing.shown(face));
    }
    return letters.join(QStringLiteral("   "));
}

} // namespace

FillInCard::FillInCard(int number, const words::FillIn& fillIn, const text::Writing& writing)
    : number_(number), rightToLeft_(writing.rightToLeft), picture_(fillIn.clue, fillIn.image),
      clue_(picture_.text()), jumbled_(jumbledLetters(fillIn, writing), QFont::Bold),
      boxes_(fillIn, writing) {}

FillInCard::Plan FillInCard::widthsFor(const CardStyle& style) const {
    Plan plan{style};
    if (style.boxesAt == BoxesAt::UnderPictureAndClue && !hasPicture()) { // Its boxes line up anyway.
        plan.style.pictureSide = 0;
    }
    const qreal inside = style.width - 2 * aroundCard.width();
    const qreal picture = plan.style.pictureSide;
    plan.textWidth = inside - cardNumberWidth - (picture > 0 ? picture + afterPicture : 0);
    plan.boxesWidth = style.boxesAt == BoxesAt::UnderPictureAndClue ? inside : plan.textWidth;
    if (style.boxesAt == BoxesAt::AfterClue) {
        plan.boxesWidth *= 0.6;
        plan.textWidth -= plan.boxesWidth + afterPicture;
    }
    return plan;
}

/// Larger than the clue, as far as the letters then stay on one line.
qreal FillInCard::jumbledSize(const Plan& plan) const {
    const qreal least = plan.style.textSize;
    qreal size = std::round(least * (clue_.isEmpty() ? 1.7 : 1.35));
    while (size > least && jumbled_.height(size, plan.textWidth) > size * lineSpacing + 1) {
        size -= 4;
    }
    return size;
}

qreal FillInCard::textHeight(const Plan& plan) const {
    return clue_.height(plan.style.textSize, plan.textWidth) +
           jumbled_.height(jumbledSize(plan), plan.textWidth);
}

qreal FillInCard::heightOf(const Plan& plan) const {
    const qreal picture = hasPicture() ? plan.style.pictureSide : 0;
    const qreal text = textHeight(plan);
    const qreal boxes = boxes_.size(plan.style.pitch, plan.boxesWidth).height();
    const std::array heights{std::max({picture, text, boxes}),
                             std::max(picture, (text > 0 ? text + aboveBoxes : 0) + boxes),
                             std::max({picture, text, bodyText * lineSpacing}) + aboveBoxes + boxes};
    return heights.at(static_cast<int>(plan.style.boxesAt)) + 2 * aroundCard.height();
}

std::optional<FillInCard::Plan> FillInCard::planFor(const CardStyle& style) const {
    Plan plan = widthsFor(style);
    const std::optional<qreal> pitch = boxes_.pitchIn(plan.boxesWidth, style.pitch);
    if (!pitch || !clue_.fits(style.textSize, plan.textWidth) ||
        !jumbled_.fits(jumbledSize(plan), plan.textWidth)) {
        return std::nullopt;
    }
    plan.style.pitch = *pitch;
    plan.height = heightOf(plan);
    return plan;
}

FillInCard::Plan FillInCard::planAcrossPage(CardStyle style, qreal pageHeight) const {
    if (const auto plan = planFor(style); plan && plan->height <= pageHeight) {
        return *plan;
    }
    style.boxesAt = BoxesAt::UnderClue;
    Plan plan = widthsFor(style);
    plan.style.pitch = boxes_.pitchIn(plan.boxesWidth, style.pitch).value_or(LetterBoxes::leastPitch);
    constexpr qreal smallestText = 8;
    while (heightOf(plan) > pageHeight && plan.style.textSize > smallestText) {
        plan.style.textSize -= 2;
    }
    plan.height = heightOf(plan);
    return plan;
}

QRectF FillInCard::takeFirst(QRectF& area, qreal width, qreal gap) const {
    return rightToLeft_ ? takeRight(area, width, gap) : takeLeft(area, width, gap);
}

void FillInCard::paintText(Canvas& canvas, const QRectF& area, const Plan& plan) const {
    const Qt::AlignmentFlag side = rightToLeft_ ? Qt::AlignRight : Qt::AlignLeft;
    QRectF rest(area.left(), area.center().y() - textHeight(plan) / 2, plan.textWidth, 0);
    clue_.paint(canvas, takeTop(rest, clue_.height(plan.style.textSize, plan.textWidth)), plan.style.textSize,
                side);
    const bool isAlone =
        clue_.isEmpty() && !hasPicture() && plan.style.boxesAt == BoxesAt::UnderPictureAndClue;
    jumbled_.paint(canvas, rest, jumbledSize(plan), isAlone ? Qt::AlignHCenter : side);
}

void FillInCard::paint(Canvas& canvas, const QRectF& rect, const Plan& plan) const {
    const CardStyle& style = plan.style;
    canvas.box(rect, cardPadding, Qt::white, Qt::black, thinLine);
    QRectF area =
        rect.adjusted(aroundCard.width(), aroundCard.height(), -aroundCard.width(), -aroundCard.height());
    const QSizeF boxes = boxes_.size(style.pitch, plan.boxesWidth);
    const qreal spare = std::max(0.0, rect.height() - plan.height);
    const bool boxesAreBelow = style.boxesAt == BoxesAt::UnderPictureAndClue;
    QRectF boxesPlace = boxesAreBelow ? takeBottom(area, boxes.height(), aboveBoxes) : QRectF();

    QRectF margin = takeFirst(area, cardNumberWidth - 8, 8);
    write(canvas, takeTop(margin, bodyText * lineSpacing), QStringLiteral("%1.").arg(number_), 38,
          QFont::Bold, rightToLeft_ ? Qt::AlignRight : Qt::AlignLeft);
    if (boxesAreBelow && textHeight(plan) == 0) {
        const qreal side = std::min(area.height(), area.width() - cardNumberWidth);
        picture_.paint(canvas, squareAt({rect.center().x(), area.center().y()}, side));
    } else if (style.pictureSide > 0) {
        picture_.paint(canvas, squareIn(takeFirst(area, style.pictureSide, afterPicture)));
    }

    if (style.boxesAt == BoxesAt::AfterClue) {
        paintText(canvas, takeFirst(area, plan.textWidth, afterPicture), plan);
        boxesPlace = centred(area, {area.width(), boxes.height()});
    } else if (style.boxesAt == BoxesAt::UnderClue) {
        const qreal text = textHeight(plan);
        const qreal gap = text > 0 ? aboveBoxes + std::min(spare / 4, aboveBoxes * 2) : 0;
        boxesPlace = centred(area, {area.width(), text + gap + boxes.height()});
        paintText(canvas, takeTop(boxesPlace, text, gap), plan);
    } else {
        paintText(canvas, area, plan);
        const qreal indent = (boxesPlace.width() - boxes.width()) / 2;
        boxesPlace.translate(rightToLeft_ ? -indent : indent, 0);
    }
    boxes_.paint(canvas, boxesPlace, style.pitch);
}

} // namespace guesswork::ui::paper

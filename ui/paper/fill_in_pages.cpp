#include "ui/paper/fill_in_pages.h"

#include "core/range.h"

#include <cmath>

namespace guesswork::ui::paper {
namespace {

constexpr Range usualPitches{static_cast<int>(LetterBoxes::leastPitch), 132};
constexpr Range infantsPitches{108, 188};
constexpr int pitchStep = 8;
constexpr int sizeSteps = 7;
constexpr std::size_t mostOnOnePage = 12;

struct CardShape {
    int columns;
    BoxesAt boxesAt;
    qreal liking; ///< Added to a layout's merit.
};

constexpr std::array<CardShape, 5> cardShapes{{{1, BoxesAt::AfterClue, 0},
                                               {1, BoxesAt::UnderClue, 0},
                                               {2, BoxesAt::UnderClue, 0.15},
                                               {2, BoxesAt::UnderPictureAndClue, 0.15},
                                               {3, BoxesAt::UnderPictureAndClue, 0.1}}};

struct CardLayout {
    Grid grid;
    std::vector<FillInCard::Plan> plans = {};
    int pages = std::numeric_limits<int>::max();
    qreal merit = 0;

    [[nodiscard]] bool isBetterThan(const CardLayout& other) const {
        return pages != other.pages ? pages < other.pages : merit > other.merit;
    }
};

/// It has no plans if some card does not fit.
CardLayout tryStyle(const std::vector<FillInCard>& cards, const CardShape& shape, const CardStyle& style,
                    const QRectF& room) {
    CardLayout layout{{shape.columns, shape.columns == 1 ? 16.0 : 24.0, 1.6}};
    std::vector<qreal> heights;
    for (const FillInCard& card : cards) {
        const auto plan =
            shape.columns == 1 ? card.planAcrossPage(style, room.height()) : card.planFor(style);
        if (!plan || (shape.columns > 1 && plan->height > room.height() / 2)) {
            return {};
        }
        layout.plans.push_back(*plan);
        heights.push_back(plan->height);
        // Large boxes count most, but a card that differs from the others spoils the page.
        const bool differs = plan->style.pitch < style.pitch || plan->style.boxesAt != style.boxesAt;
        layout.merit += std::log(plan->style.pitch) - (differs ? 0.5 : 0);
    }
    layout.merit = layout.merit / static_cast<qreal>(cards.size()) + shape.liking +
                   0.6 * std::log(style.textSize) + 0.25 * std::log(std::max(1.0, style.pictureSide));
    layout.pages = pagesFor(heights, layout.grid, room.height());
    return layout;
}

CardLayout bestLayout(const std::vector<FillInCard>& cards, Range pitches, const QRectF& room) {
    const bool hasPictures = std::ranges::any_of(cards, &FillInCard::hasPicture);
    CardLayout best;
    for (const CardShape& shape : cardShapes) {
        for (int step = 0; step < sizeSteps; ++step) {
            for (int pitch = pitches.least; pitch <= pitches.most; pitch += pitchStep) {
                const CardStyle style{shape.boxesAt, columnWidth(room.width(), shape.columns),
                                      static_cast<qreal>(pitch), 36.0 + 2 * step,
                                      hasPictures ? 110.0 + 32 * step : 0};
                CardLayout layout = tryStyle(cards, shape, style, room);
                if (layout.plans.empty() || layout.pages > best.pages) { // Larger boxes would not help.
                    break;
                }
                if (layout.isBetterThan(best)) {
                    best = std::move(layout);
                }
            }
        }
    }
    return best;
}

} // namespace

std::vector<Page> fillInPages(std::vector<FillInCard> cards, bool forInfants, const QRectF& room) {
    CardLayout layout = bestLayout(cards, forInfants ? infantsPitches : usualPitches, room);
    if (forInfants && layout.pages > 1 && cards.size() <= mostOnOnePage) {
        if (CardLayout smaller = bestLayout(cards, usualPitches, room); smaller.pages == 1) {
            layout = std::move(smaller);
        }
    }
    layout.grid.rightToLeft = cards.front().isRightToLeft();
    std::vector<Part> parts;
    parts.reserve(cards.size());
    for (std::size_t index = 0; index < cards.size(); ++index) {
        parts.push_back(
            {layout.plans[index].height,
             [card = std::make_shared<const FillInCard>(std::move(cards[index])), plan = layout.plans[index]](
                 Canvas& canvas, const QRectF& rect) { card->paint(canvas, rect, plan); }});
    }
    return paginate(parts, layout.grid, room);
}

} // namespace guesswork::ui::paper

#pragma once

#include "ui/paper/fill_in_card.h"
#include "ui/paper/pagination.h"

namespace guesswork::ui::paper {

/// Lays the cards out on as few pages as will do, and then as large as those pages allow. Infants get larger
/// boxes, even if a long list then takes more pages.
std::vector<Page> fillInPages(std::vector<FillInCard> cards, bool forInfants, const QRectF& room);

} // namespace guesswork::ui::paper

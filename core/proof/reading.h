#pragma once

#include "core/proof/step.h"

namespace guesswork::proof {

/// The steps that say what each mark by position means. Together they say all that the rows do.
std::vector<Step> readMarks(std::span<const memo::Row> rows);

} // namespace guesswork::proof

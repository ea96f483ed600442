#pragma once

#include "core/words/reading/tables/readings.h"

namespace guesswork::words {

/// A question for each choice in which another reading comes close to the `best`, and gives other entries.
std::vector<Question> questionsOn(const Table& table, std::span<const Reading> readings, const Reading& best);

} // namespace guesswork::words

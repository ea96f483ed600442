#pragma once

#include "core/words/tasks/word_search.h"
#include "ui/paper/parts.h"

namespace guesswork::ui::paper {

/// As large as fits in `room`. The key has its words `ringed`.
Part searchGrid(const words::WordSearch& search, const text::Writing& writing, bool ringed,
                const QSizeF& room);

} // namespace guesswork::ui::paper

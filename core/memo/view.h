#pragma once

#include "core/memo/marks.h"
#include "core/outcome.h"

#include <optional>
#include <vector>

namespace guesswork::memo {

struct Row {
    Code guess;
    Marks marks;

    bool operator==(const Row&) const = default;
};

/// All that the guesser may know.
struct View {
    Rules rules;
    std::vector<Row> rows;
    Outcome outcome = Outcome::Playing;
    std::optional<Code> secret; ///< Only once the rules bring it back.

    bool operator==(const View&) const = default;
};

} // namespace guesswork::memo

#pragma once

#include <optional>

namespace guesswork {

/// How far a player has come in the questions before a puzzle of the course.
struct OpeningView {
    int puzzle = 0;
    int question = 0;
    std::optional<int> picked = {}; ///< The last answer to it.
    bool leadsToPuzzle = true;      ///< Once that is solved, the questions lead back to the trail.

    bool operator==(const OpeningView&) const = default;
};

} // namespace guesswork

#pragma once

namespace guesswork {

/// The values that a setting may take, both ends included.
struct Range {
    int least;
    int most;

    [[nodiscard]] constexpr bool contains(int value) const { return least <= value && value <= most; }
};

} // namespace guesswork

#pragma once

#include <cstddef>
#include <vector>

/// The parts of a game code. Codes keep their meaning for good, so no table or constant here may change.
namespace guesswork::coding {

/// A prime, which the check needs.
inline constexpr int base = 23;

/// Each from 0 to `base` - 1.
using Digits = std::vector<int>;

/// Far beyond any real phrase: only letters heaped with hundreds of accents would need more.
inline constexpr std::size_t mostDigits = 4000;

} // namespace guesswork::coding

#pragma once

#include <cstdint>

namespace guesswork::text {

/// Tells writing systems apart. Only these two numbers mean anything by themselves.
using Script = std::uint8_t;
inline constexpr Script noScript = 0;
/// Chinese, Japanese and Korean, which mix their scripts and have more signs than a board has keys.
inline constexpr Script eastAsianScripts = 1;

Script scriptOf(char32_t character);

} // namespace guesswork::text

#pragma once

#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace guesswork::console {

inline constexpr std::string_view lineEnds = "\r\n";
inline constexpr std::string_view whiteSpace = " \t\v\f\r\n";

/// The next text before one of `separators` that is not blank, tidied; none at the end of the input.
/// It reads no further than that separator, so a game can be played live.
/// Throws a Fault for bytes that are not UTF-8, and for text far longer than any move.
std::optional<std::string> readItem(std::istream& in, std::string_view separators);

} // namespace guesswork::console

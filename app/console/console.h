#pragma once

#include <istream>
#include <optional>
#include <ostream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace guesswork::console {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

/// Thrown to abort a command. The message goes to standard error and the exit status is non-zero.
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline constexpr std::string_view lineEnds = "\r\n";
inline constexpr std::string_view whiteSpace = " \t\v\f\r\n";

/// Reads the next non-blank item up to one of `separators` and tidies it. Returns nullopt at end of input. It
/// never reads past the separator, so a game can be played interactively.
/// Throws a Fault for bytes that are not UTF-8, and for text far longer than any move.
std::optional<std::string> readItem(std::istream& in, std::string_view separators);

} // namespace guesswork::console

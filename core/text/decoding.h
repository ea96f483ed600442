#pragma once

#include <tl/expected.hpp>

#include <string>
#include <string_view>

namespace guesswork::text {

struct DecodingFault {
    enum class Reason { UnknownEncoding, BadBytes };
    Reason reason;
    std::string encoding;
    int line = 0; ///< Of the first bad byte.
};

/// Converts to UTF-8 with LF line ends. A byte order mark overrides `encoding`. Never guesses the encoding,
/// and fails on invalid bytes instead of replacing them.
tl::expected<std::string, DecodingFault> decode(std::string_view bytes, const std::string& encoding);

/// From UTF-8. A character that the encoding lacks becomes a control character.
std::string encode(std::string_view utf8, const std::string& encoding);

} // namespace guesswork::text

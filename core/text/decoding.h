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

/// Bytes as UTF-8 with LF line ends. A byte order mark settles the encoding; without one it is
/// `encoding`. Nothing is guessed, and no byte is replaced.
tl::expected<std::string, DecodingFault> decode(std::string_view bytes, const std::string& encoding);

} // namespace guesswork::text

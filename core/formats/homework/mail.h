#pragma once

#include <string>
#include <string_view>
#include <vector>

/// What mail does to a text on its way.
namespace guesswork::homework {

/// The digits of base 64 and the hyphens of a text, without the wrapping, quoting and markup between them.
struct Gleaned {
    std::string characters;
    std::vector<std::size_t> lineStarts{0};

    explicit Gleaned(std::string_view text);
    /// The line of the text, from 1, that a place among the characters came from.
    [[nodiscard]] int lineAt(std::size_t place) const;
};

struct MailPart {
    int line = 0; ///< Where it starts in the mail, from 1.
    std::string bytes;
};

/// The parts that a saved mail holds in base 64, decoded. Attachments nearly always are such parts.
std::vector<MailPart> base64PartsOf(std::string_view mail);

} // namespace guesswork::homework

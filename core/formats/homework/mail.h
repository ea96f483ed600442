#pragma once

#include <functional>
#include <string_view>

/// What mail does to a text on its way.
namespace guesswork::homework {

/// A stretch of a text, or a part of a mail in it with its encoding and its HTML undone.
struct TextPart {
    std::string_view bytes;
    int line = 1;           ///< Where it starts in the whole text.
    bool keepsLines = true; ///< Whether its lines are those of the whole text.
};

/// Visits all of a text in order. It may be plain, a web page, or any number of saved mails, also within
/// each other.
void forEachPart(std::string_view text, const std::function<void(const TextPart&)>& visit);

} // namespace guesswork::homework

#pragma once

#include <string>
#include <string_view>

namespace guesswork::words {

/// The text that a browser would show for a piece of HTML. One with over 1,000 tags is left as it is.
std::string withoutHtml(std::string_view html);

} // namespace guesswork::words

#pragma once

#include "core/words/reading/text/blocks.h"

#include <string>
#include <string_view>

namespace guesswork::words {

/// The text that a browser would show for a piece of HTML, on one line. One that is too much work to parse is
/// left as it is.
std::string withoutHtml(std::string_view html);

/// Whether it is a whole page, or a table or list that has been cut from one.
bool isHtmlPage(std::string_view text);
/// The encoding that a page's <meta> names, or an empty string.
std::string htmlEncoding(std::string_view bytes);
tl::expected<std::vector<Block>, ImportFault> htmlBlocks(std::string_view html);

} // namespace guesswork::words

#include "core/words/reading/text/html.h"

#include <gumbo.h>

#include <algorithm>
#include <array>
#include <memory>

namespace guesswork::words {
namespace {

void appendShownText(const GumboNode& node, std::string& text) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA) {
        text += node.v.text.text;
    }
    if (node.type != GUMBO_NODE_ELEMENT) {
        return;
    }
    constexpr std::array unseen{GUMBO_TAG_STYLE, GUMBO_TAG_SCRIPT, GUMBO_TAG_RT, GUMBO_TAG_RP};
    constexpr std::array blocks{GUMBO_TAG_BR, GUMBO_TAG_DIV, GUMBO_TAG_P,  GUMBO_TAG_LI,
                                GUMBO_TAG_TD, GUMBO_TAG_TH,  GUMBO_TAG_HR, GUMBO_TAG_H1,
                                GUMBO_TAG_H2, GUMBO_TAG_H3,  GUMBO_TAG_DD, GUMBO_TAG_DT};
    const GumboElement& element = node.v.element;
    const char* const edge = std::ranges::count(blocks, element.tag) > 0 ? " " : "";
    text += edge;
    for (unsigned index = 0; index < element.children.length && std::ranges::count(unseen, element.tag) == 0;
         ++index) {
        appendShownText(*static_cast<const GumboNode*>(element.children.data[index]), text);
    }
    text += edge;
}

} // namespace

std::string withoutHtml(std::string_view html) {
    constexpr int mostTags = 1000; // Parsing takes time by the square of the nesting.
    if (html.find_first_of("<&") == std::string_view::npos || std::ranges::count(html, '<') > mostTags) {
        return std::string(html);
    }
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&options](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> page(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
    std::string text;
    appendShownText(*page->root, text);
    return text;
}

} // namespace guesswork::words

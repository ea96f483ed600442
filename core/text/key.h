#pragma once

#include <string>
#include <string_view>

namespace guesswork::text {

/// What is on a key of the board: a capital letter, or a digraph such as SZ. A digraph's letters are packed
/// into a number above all code points, so that keys of both kinds fit in one string.
using Key = char32_t;

inline constexpr std::size_t longestDigraph = 3;

constexpr bool isDigraph(Key key) {
    return key > U'\U0010FFFF';
}

/// The key of one capital, or of two or three Latin ones. 0 for anything else.
Key keyOf(std::u32string_view capitals);
std::u32string lettersOf(Key key);
/// lettersOf() in UTF-8.
std::string textOf(Key key);

/// Keys as files hold them, with brackets round each digraph: "A[SZ]T".
std::string writeKeys(std::u32string_view keys);
/// Throws std::invalid_argument if brackets hold no digraph.
std::u32string readKeys(std::string_view written);

} // namespace guesswork::text

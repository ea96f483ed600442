#pragma once

#include <map>
#include <string_view>

namespace guesswork {

using Resources = std::map<std::string_view, std::string_view>;

/// The data files that are built into the program, by path: "alphabets/en.json", "words/en.txt".
const Resources& resources();

} // namespace guesswork

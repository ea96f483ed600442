#pragma once

#include "core/formats/game_code/fields.h"
#include "core/formats/game_code/game_code.h"

namespace guesswork::coding {

/// A character for each digit, in hyphenated groups of three or four.
std::string written(const Digits& digits);

/// The digits of what someone typed or pasted; at least one.
tl::expected<Digits, GameCodeFault> digitsTyped(std::string_view typed);

} // namespace guesswork::coding

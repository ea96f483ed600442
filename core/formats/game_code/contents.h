#pragma once

#include "core/formats/game_code/fields.h"
#include "core/formats/game_code/game_code.h"

namespace guesswork::coding {

/// None unless the challenge is a valid game that the format can hold.
std::optional<Digits> pack(const Challenge& challenge);

/// Accepts only what pack() gives.
tl::expected<Challenge, GameCodeFault> unpack(const Digits& digits);

} // namespace guesswork::coding

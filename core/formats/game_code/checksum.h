#pragma once

#include "core/formats/game_code/fields.h"

#include <optional>

namespace guesswork::coding {

/// Scrambles the contents, so that similar games have unlike codes, and adds three check digits.
Digits addChecksum(Digits contents);

/// The contents, unless the check fails.
std::optional<Digits> removeChecksum(Digits digits);

} // namespace guesswork::coding

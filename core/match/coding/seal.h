#pragma once

#include "core/match/coding/digits.h"

#include <optional>

namespace guesswork::coding {

/// Scrambles the contents, so that similar games have unlike codes, and adds three check digits.
Digits sealed(Digits contents);

/// The contents, unless the check fails.
std::optional<Digits> unsealed(Digits digits);

} // namespace guesswork::coding

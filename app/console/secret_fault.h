#pragma once

#include "core/hangman/secret.h"

#include <string>

namespace guesswork::console {

/// The end of a sentence about a word: "has 7 letters, not six".
std::string describe(const hangman::SecretFault& fault);

} // namespace guesswork::console

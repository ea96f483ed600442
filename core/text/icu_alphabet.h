#pragma once

#include "core/text/alphabet.h"

namespace guesswork::text {

/// The alphabet of a locale such as "sr_Latn", from ICU's data for it. docs/programming/languages.md says
/// how.
Alphabet icuAlphabet(const std::string& locale);

} // namespace guesswork::text

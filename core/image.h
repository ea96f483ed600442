#pragma once

#include <memory>
#include <string>

namespace guesswork {

/// A picture that a user has given as a clue: a PNG or JPEG file in base 64. Null for none.
using Image = std::shared_ptr<const std::string>;

} // namespace guesswork

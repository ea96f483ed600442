#pragma once

#include <string>
#include <string_view>

/// What restoring a backup appends to the two logs. With it appended, nothing is lacking any more.
namespace guesswork {

/// The lines since the backup's last reset, of the games that `here` has never heard of. So no result here is
/// reset, withdrawn or replaced, and none that was comes back.
std::string lackingResults(std::string_view here, std::string_view backup);

std::string lackingProgress(std::string_view here, std::string_view backup);

} // namespace guesswork

#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace guesswork {

/// A date in the player's own time zone.
using Day = std::chrono::local_days;

/// Such as "2027-01-31".
std::string toIsoDate(Day day);
std::optional<Day> readIsoDate(const std::string& written);

} // namespace guesswork

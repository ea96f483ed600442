#pragma once

#include "core/text/conventions.h"
#include "core/words/reading/office/format_code.h"

/// A spreadsheet's value as one section of a number format shows it.
namespace guesswork::words {

/// `value` is finite and not negative.
std::string shownNumber(double value, const FormatSection& section, const text::Conventions& local);

/// `days` are counted from the start of 30 December 1899, and are less than lastDay away from it.
/// `elapsed` is the cell's own value, for a format such as [h]:mm.
std::string shownDate(double days, double elapsed, const FormatSection& section,
                      const text::Conventions& local);
inline constexpr double lastDay = 2'958'466;

} // namespace guesswork::words

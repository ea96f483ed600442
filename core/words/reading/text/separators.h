#pragma once

#include "core/words/reading/text/rows.h"

/// What stands between a word and its clue in a text that a person has typed or a program has exported.
namespace guesswork::words {

/// Decided by a vote of the opening lines.
Dialect dialectOf(std::string_view text);

/// Splits at each `separator`, and trims the cells.
void splitAt(std::string_view line, char separator, std::vector<std::string>& cells);
/// Splits the only cell at its dash, colon, equals sign or the like, if it has one.
void splitLoosely(std::vector<std::string>& cells, const Dialect& dialect);
/// The entries of a line such as "cat = chat, dog = chien". Empty if the line is not of that kind.
std::vector<std::string> entriesSharing(std::string_view line);
/// Splits "Week 2: otter, badger" into the label and the words. False if the line is not of that kind.
bool splitAtLabel(std::string_view line, std::vector<std::string>& cells);

} // namespace guesswork::words

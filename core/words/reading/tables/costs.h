#pragma once

#include "core/words/reading/tables/header.h"

/// The measure of a reading is what its rows cost together. An ordinary entry costs nothing, and one point is
/// about as odd as a word of three parts. docs/programming/word-lists.md explains it.
namespace guesswork::words {

/// Which cells hold the words and their clues. Columns count from 1.
struct Columns {
    int word;
    int clue;
};

/// How unlike a word to guess it is, whatever the other rows hold.
double costAsWord(const Traits& cell);

/// What it costs to part the row's line as it was parted, in a table of so many entries.
double costOfParting(const Described& row, const Sample& sample, int entries);

/// What it costs to take these columns of the row, and to leave its others unread.
double costOfColumns(const Described& row, Columns columns, const Header& header);

/// What it costs to take every cell of the row as a word, apart from what they cost as words.
double costOfEveryCell(const Described& row, const Sample& sample, const Header& header, int entries);

} // namespace guesswork::words

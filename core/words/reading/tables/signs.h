#pragma once

#include "core/words/reading/tables/table.h"

/// The signs that people type between a word and its clue.
namespace guesswork::words {

struct Sign {
    std::size_t place;
    std::size_t length;
    Separator separator;
    bool isSure; ///< No word or phrase has it.
};

/// In their order. Those in a list's marker, in an opening quotation or in brackets do not count.
std::vector<Sign> signsIn(std::string_view line);

/// Parts the row's last cell at the first sure `usual` sign, or else at the first that is sure or, if
/// `takesDoubtful`, usual.
void splitAtSign(Row& row, Separator usual, bool takesDoubtful);

/// Whether the cell holds no more than the number or bullet of a list.
bool isOnlyMarker(std::string_view cell);

} // namespace guesswork::words

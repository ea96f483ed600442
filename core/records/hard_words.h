#pragma once

#include "core/records/filing.h"
#include "core/records/marking.h"

#include <span>

namespace guesswork::markbook {

/// A receipt with its games played again.
struct HandedIn {
    KeptReceipt receipt;
    homework::Pupil marked;
    bool counts = true; ///< Only a pupil's first does.
};

/// Some pupils' work at one homework.
struct Results {
    homework::Homework homework;
    std::vector<HandedIn> handedIn = {}; ///< The earliest first.
};

/// The five words that were most often lost, or else cost the most misses, with their clues and pictures.
/// None if all were found with a miss or less. Of several alphabets, they are in that of the hardest word.
std::optional<homework::Words> hardestWords(std::span<const Results> results);

} // namespace guesswork::markbook

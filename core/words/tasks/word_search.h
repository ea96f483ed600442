#pragma once

#include "core/words/tasks/fill_in.h"

#include <span>

namespace guesswork::words {

/// A square of letters. Each of its words stands in it exactly once, in whichever direction one reads.
/// Nothing rude can be read in it, unless that lies within one of its words.
struct WordSearch {
    static constexpr int mostWords = 15;
    static constexpr Range sideRange{8, 20};

    struct Cell {
        int row = 0;
        int column = 0;

        bool operator==(const Cell&) const = default;
    };
    struct Hidden {
        std::string word;
        Cell first;
        Cell last;
    };

    std::vector<std::u32string> rows; ///< A key in each cell, in the direction of writing.
    std::vector<Hidden> words;
};

struct WordSearches {
    std::vector<WordSearch> grids;
    std::vector<std::string> leftOut; ///< Too long or too short for a grid.
};

/// Words run forwards and down; from the medium level also slantwise, and at the hard one backwards too.
/// A word that the others would spell twice goes into the next grid. `language` is the list's.
WordSearches makeWordSearches(std::span<const FillIn> words, const text::Alphabet& alphabet,
                              std::string_view language, solver::Difficulty level, Random& random);

} // namespace guesswork::words

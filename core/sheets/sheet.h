#pragma once

#include "core/sheets/choices.h"
#include "core/words/tasks/word_search.h"

namespace guesswork::sheets {

/// All that is printed on a worksheet and its key. It needs neither its word list nor chance any more.
struct Sheet {
    SheetChoices choices;
    Seed seed = 0;
    std::string language; ///< Of the instructions.
    /// Pairs the sheet with its key, and gives no answer away. Blank boards have none.
    std::string label = {};
    std::string subject = {}; ///< The name of the list or the topic, if there is one.
    text::Writing writing = {};
    std::u32string keys = {}; ///< The alphabet on a blank board of the word game.
    std::vector<solver::Puzzle> puzzles = {};
    std::vector<words::FillIn> words = {}; ///< For word searches, their clues are only pictures.
    std::vector<words::WordSearch> searches = {};
};

} // namespace guesswork::sheets

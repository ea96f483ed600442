#pragma once

#include "core/formats/game_code.h"
#include "core/formats/game_code/fields.h"

namespace guesswork::coding {

/// A word challenge, sorted into what a code stores.
struct TiledWord {
    /// A tile that is not in the language's table: punctuation, or a letter with a rare accent.
    struct Insert {
        int place;
        std::u32string face;
    };

    int language = 0;
    hangman::Rules rules;
    std::vector<Insert> inserts;
    std::vector<int> letters; ///< The other tiles, by their place in the table.
};

/// None unless the challenge is a valid game in a language that the format knows.
std::optional<TiledWord> tiled(const WordChallenge& challenge);

void putWord(const TiledWord& word, FieldWriter& fields);

/// What it reads may be no valid game.
WordChallenge takeWord(FieldReader& fields, bool hasInserts);

} // namespace guesswork::coding

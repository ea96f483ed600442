#pragma once

#include "core/formats/game_code/fields.h"
#include "core/formats/game_code/game_code.h"

namespace guesswork::coding {

/// A word challenge, sorted into what a code stores.
struct TiledWord {
    /// A tile that is not in the language's table: punctuation, or a letter with a rare accent.
    struct Insert {
        int place;
        std::u32string face;
    };

    std::string language;
    hangman::Rules rules;
    std::vector<Insert> inserts;
    std::vector<int> letters; ///< The other tiles, by their place in the table.
    bool digraphs = false;
};

/// None unless the challenge is a valid game in a language that the format knows.
std::optional<TiledWord> tiled(const WordChallenge& challenge);

/// 1 for the first four languages, which are numbered; 2 for later ones, whose codes spell out the language;
/// 3 for Hungarian with digraphs.
int versionFor(const TiledWord& word);

/// Whether it needs the longer of a version's two forms.
bool needsLongForm(const TiledWord& word);

void putWord(const TiledWord& word, FieldWriter& fields);

/// None if this release lacks the language. What it reads may be no valid game.
std::optional<WordChallenge> takeWord(FieldReader& fields, int version, bool isLongForm);

} // namespace guesswork::coding

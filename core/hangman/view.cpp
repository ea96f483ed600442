#include "core/hangman/view.h"

#include "core/text/unicode.h"

namespace guesswork::hangman {

void View::shortenDoubles(const text::Alphabet& alphabet) {
    for (std::size_t place = 0; alphabet.shortensDoubles && place + 1 < tiles.size(); ++place) {
        const std::u32string letters = text::codePoints(tiles[place].face);
        if (text::isDigraph(text::keyOf(letters)) && tiles[place] == tiles[place + 1]) {
            tiles[place].face = text::toUtf8(letters.front());
            tiles[place].shortFor = text::keyOf(letters);
        }
        place += tiles[place].shortFor != 0 ? 1 : 0;
    }
}

} // namespace guesswork::hangman

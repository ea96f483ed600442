#include "core/text/parting.h"

#include "core/text/spelling.h"
#include "core/text/unicode.h"

namespace guesswork::text {

std::vector<Piece> piecesOf(std::string_view word, const Alphabet& alphabet) {
    using enum Piece::Kind;
    const auto spelling = spell(word, alphabet);
    if (!spelling) {
        return {};
    }
    std::u32string written;
    for (const std::u32string& character : characters(word)) {
        written += character;
    }
    std::vector<Piece> pieces;
    std::size_t place = 0;
    const auto addBreaks = [&] {
        for (; place < written.size() && written[place] == letterBreak; ++place) {
            pieces.push_back({Break, {letterBreak}, toUtf8(std::u32string(written).erase(place, 1))});
        }
    };
    for (const Glyph& glyph : *spelling) {
        addBreaks();
        if (!pieces.empty() &&
            pieces.back().kind == Shortened) { // A false double is S and SZ, on either tile.
            pieces.push_back({Digraph, glyph.face, pieces.back().toggled});
        } else if (isDigraph(glyph.key.value_or(0))) {
            pieces.push_back({glyph.isShortened() ? Shortened : Digraph, glyph.face,
                              toUtf8(std::u32string(written).insert(place + 1, 1, letterBreak))});
        } else {
            pieces.push_back({Single, glyph.face});
        }
        place += glyph.face.size();
    }
    addBreaks();
    return pieces;
}

} // namespace guesswork::text

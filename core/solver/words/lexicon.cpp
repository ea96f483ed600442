#include "core/solver/words/lexicon.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace guesswork::solver {
namespace {

/// Below the Hangul jamo, only combining marks join the previous character, and spell() rejects a lone mark.
constexpr char32_t firstJoiningLetter = 0x1100;

} // namespace

Lexicon::Lexicon(const words::WordList& list, text::Alphabet alphabet, Accents accents)
    : alphabet_(std::move(alphabet)), accents_(accents), keys_(U' ' + alphabet_.allKeys()) {
    // spell() is slow, so cache its result per character, and spell a whole word only if that fails.
    std::vector<std::optional<std::vector<Face>>> alone(firstJoiningLetter);
    std::u32string joining{text::middleDot}; // Characters that may share a tile with the one before.
    for (const text::Key key : alphabet_.keys) {
        joining += text::lettersOf(key).substr(1);
    }
    const auto append = [&](char32_t character) {
        if (character >= firstJoiningLetter) {
            return false;
        }
        auto& faces = alone[character];
        if (!faces) {
            const bool joins = joining.find(alphabet_.writing.capital(character)) != std::u32string::npos;
            faces = (joins ? std::nullopt : spell(text::toUtf8(character))).value_or(std::vector<Face>());
        }
        tiles_.insert(tiles_.end(), faces->begin(), faces->end());
        return !faces->empty();
    };

    for (const words::Entry& entry : list.entries) {
        if (!std::ranges::all_of(text::codePoints(entry.word), append)) {
            const auto faces = spell(entry.word);
            if (!faces) {
                throw std::invalid_argument("a word is not in its list's alphabet: " + entry.word);
            }
            tiles_.resize(starts_.back());
            tiles_.insert(tiles_.end(), faces->begin(), faces->end());
        }
        const std::size_t length = tiles_.size() - starts_.back();
        byLength_.resize(std::max(byLength_.size(), length + 1));
        byLength_[length].push_back(size());
        starts_.push_back(static_cast<std::uint32_t>(tiles_.size()));
    }
    tiles_.shrink_to_fit();
}

std::span<const int> Lexicon::entriesOfLength(int tiles) const {
    return tiles < std::ssize(byLength_) ? byLength_[tiles] : std::span<const int>();
}

std::optional<Lexicon::Letter> Lexicon::letterOn(text::Key key) const {
    const std::size_t index = keys_.find(key, punctuation + 1);
    return index == std::u32string::npos ? std::nullopt : std::optional(static_cast<Letter>(index));
}

std::optional<Lexicon::Letter> Lexicon::letterShown(const hangman::Tile& tile) const {
    const auto glyph = glyphShown(tile);
    if (!glyph) {
        return std::nullopt;
    }
    return glyph->key ? letterOn(*glyph->key) : punctuation;
}

std::optional<Lexicon::Face> Lexicon::faceShown(const hangman::Tile& tile) const {
    const auto glyph = glyphShown(tile);
    const auto known = glyph ? faces_.find(nameOf(*glyph)) : faces_.end();
    return known == faces_.end() ? std::nullopt : std::optional(known->second);
}

std::optional<std::vector<Lexicon::Face>> Lexicon::spell(std::string_view written) {
    const auto spelling = text::spell(written, alphabet_);
    if (!spelling) {
        return std::nullopt;
    }
    std::vector<Face> faces;
    for (const text::Glyph& glyph : *spelling) {
        const auto [known, isNew] = faces_.try_emplace(nameOf(glyph), static_cast<Face>(letters_.size()));
        if (isNew) {
            if (letters_.size() > std::numeric_limits<Face>::max()) {
                throw std::invalid_argument("the list has too many different characters");
            }
            letters_.push_back(glyph.key ? letterOn(*glyph.key).value() : punctuation);
        }
        faces.push_back(known->second);
    }
    return faces;
}

std::u32string Lexicon::nameOf(const text::Glyph& glyph) const {
    const bool byKey = glyph.key && (accents_ == Accents::Ignored || glyph.isShortened());
    return byKey ? std::u32string(1, *glyph.key) : glyph.face;
}

std::optional<text::Glyph> Lexicon::glyphShown(const hangman::Tile& tile) const {
    const std::u32string written = text::codePoints(tile.face);
    if (tile.shortFor != 0) {
        return text::Glyph{written, tile.shortFor};
    }
    if (written.size() == 1 && text::isPunctuation(written.front())) {
        return text::Glyph{written, std::nullopt};
    }
    const auto spelling = text::spell(tile.face, alphabet_);
    return spelling && spelling->size() == 1 ? std::optional(text::Glyph{written, spelling->front().key})
                                             : std::nullopt;
}

} // namespace guesswork::solver

#pragma once

#include "core/hangman/view.h"
#include "core/text/spelling.h"
#include "core/words/word_list.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace guesswork::solver {

/// A word list encoded as small integers for fast filtering. Entries keep their indices from the list.
class Lexicon {
public:
    /// A key, as an index into keys().
    using Letter = std::uint16_t;
    /// What a tile shows. E and É are two faces of one letter, and so are the two tiles of SSZ.
    using Face = std::uint16_t;

    /// The letter of spaces and punctuation. It counts as played from the start.
    static constexpr Letter punctuation = 0;
    /// The face of a tile that is still covered. No word has it.
    static constexpr Face covered = 0;

    enum class Accents {
        Shown,   ///< As in a round: a tile that shows E is not É.
        Ignored, ///< For a setter who only points at the places: E may be É.
    };

    /// Throws std::invalid_argument if an entry cannot be spelt in the list's alphabet.
    explicit Lexicon(const words::WordList& list, Accents accents = Accents::Shown)
        : Lexicon(list, list.alphabet, accents) {}
    /// `alphabet` is the list's, with or without its digraphs.
    Lexicon(const words::WordList& list, text::Alphabet alphabet, Accents accents = Accents::Shown);

    [[nodiscard]] int size() const { return static_cast<int>(starts_.size()) - 1; }
    [[nodiscard]] std::span<const Face> word(int entry) const {
        return std::span(tiles_).subspan(starts_[entry], starts_[entry + 1] - starts_[entry]);
    }
    /// Indices of the entries with that many tiles, ascending.
    [[nodiscard]] std::span<const int> entriesOfLength(int tiles) const;

    /// A space for `punctuation`, and then the alphabet's keys.
    [[nodiscard]] const std::u32string& keys() const { return keys_; }
    [[nodiscard]] int letterCount() const { return static_cast<int>(keys_.size()); }
    [[nodiscard]] Letter letterOf(Face face) const { return letters_[face]; }
    /// Returns nullopt if the key is not in the alphabet.
    [[nodiscard]] std::optional<Letter> letterOn(text::Key key) const;
    /// The letter of a tile's face, whether or not any word has that face.
    [[nodiscard]] std::optional<Letter> letterShown(const hangman::Tile& tile) const;
    /// Returns nullopt if no word has such a tile.
    [[nodiscard]] std::optional<Face> faceShown(const hangman::Tile& tile) const;

private:
    /// Returns nullopt if the alphabet cannot spell the word. Assigns numbers to new faces.
    std::optional<std::vector<Face>> spell(std::string_view written);
    [[nodiscard]] std::u32string nameOf(const text::Glyph& glyph) const;
    [[nodiscard]] std::optional<text::Glyph> glyphShown(const hangman::Tile& tile) const;

    text::Alphabet alphabet_;
    Accents accents_;
    std::u32string keys_;
    std::map<std::u32string, Face> faces_;
    std::vector<Letter> letters_{punctuation}; ///< Indexed by face.
    std::vector<Face> tiles_;                  ///< All words, concatenated.
    std::vector<std::uint32_t> starts_{0};
    std::vector<std::vector<int>> byLength_;
};

} // namespace guesswork::solver

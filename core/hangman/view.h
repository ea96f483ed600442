#pragma once

#include "core/hangman/rules.h"
#include "core/image.h"
#include "core/outcome.h"
#include "core/text/alphabet.h"

#include <string>
#include <vector>

namespace guesswork::hangman {

struct Tile {
    enum class State {
        Hidden,
        Found,
        Given,   ///< A space or punctuation, shown from the start.
        Unfound, ///< Shown because the game is lost.
    };
    State state = State::Hidden;
    std::string face;       ///< Empty while hidden.
    text::Key shortFor = 0; ///< If the face is only the first character of a doubled digraph, that digraph.

    bool operator==(const Tile&) const = default;
};

/// All that the guesser may know. It holds nothing of the secret that play has not uncovered.
struct View {
    Rules rules;
    std::vector<Tile> tiles;
    std::u32string hits;   ///< Keys, in the order played.
    std::u32string misses; ///< Likewise.
    Outcome outcome = Outcome::Playing;
    bool hasClue = false;
    std::string clue;      ///< Empty until it is asked for or the game ends.
    Image image = {};      ///< A part of the clue, and shown with it.
    std::string word = {}; ///< As it is written, once the game is over.
    text::Writing writing = {};

    [[nodiscard]] bool showsClue() const { return !clue.empty() || image; }
    /// A tile's face in the case that the player has chosen.
    [[nodiscard]] std::string shownFace(std::size_t place) const {
        const auto isLetter = [this](std::size_t at) {
            return at < tiles.size() && tiles[at].state != Tile::State::Given;
        };
        return writing.shown(tiles.at(place).face, isLetter(place - 1) && !isLetter(place + 1));
    }
    /// For tiles that were filled in by their keys: writes a digraph that stands twice as `alphabet` does.
    void shortenDoubles(const text::Alphabet& alphabet);
    [[nodiscard]] bool hasMoves() const { return !hits.empty() || !misses.empty(); }
    [[nodiscard]] int missesLeft() const { return rules.misses - static_cast<int>(misses.size()); }

    bool operator==(const View&) const = default;
};

/// What came of proposing a letter. Only a Miss costs anything.
struct Answer {
    enum class Kind { Hit, Miss, AlreadyPlayed, NotALetter, NotInAlphabet, GameOver };
    Kind kind;
    std::string letter; ///< The key, or else what was typed.

    [[nodiscard]] bool isMove() const { return kind == Kind::Hit || kind == Kind::Miss; }
    bool operator==(const Answer&) const = default;
};

/// How one letter narrowed the slippery setter's choice of words.
struct Slip {
    text::Key key;
    int before;
    int after;

    bool operator==(const Slip&) const = default;
};

} // namespace guesswork::hangman

#pragma once

#include "core/hangman/secret.h"
#include "core/hangman/view.h"

#include <string>
#include <string_view>

namespace guesswork::hangman {

/// All that has been done in a round. With the rules and the secret, it gives the round again.
struct Moves {
    std::u32string letters; ///< Hits and misses, in the order played.
    bool clueShown = false;
    bool givenUp = false;

    [[nodiscard]] bool hasBegun() const { return !letters.empty() || givenUp; }
    bool operator==(const Moves&) const = default;
};

/// One game of Hangman: a secret, and the letters proposed so far.
class Round {
public:
    static tl::expected<Round, SecretFault> start(const Rules& rules, const text::Alphabet& alphabet,
                                                  std::string_view word, std::string_view clue = {},
                                                  Image image = {});

    Answer guess(std::string_view typed);
    void showClue() { moves_.clueShown = true; }
    /// Ends the game as lost, which shows the word.
    void giveUp() { moves_.givenUp = moves_.givenUp || outcome() == Outcome::Playing; }
    /// Undoes giving up or else the last letter. True if it was a letter.
    bool takeBack();
    /// Makes the moves in a new round. False if the rules refuse one of them.
    bool replay(const Moves& moves);

    /// The keys that are still to be found, if `typed` is the secret. As in play, only its keys count.
    [[nodiscard]] std::optional<std::u32string> lettersLeftIf(std::string_view typed) const;
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] const Moves& moves() const { return moves_; }
    [[nodiscard]] View view() const;
    /// For the teacher's window, a game code or a saved game; never for a board. The clue has the word
    /// blanked.
    [[nodiscard]] Secret disclose() const { return {word_, clue_}; }

private:
    Round() = default;

    [[nodiscard]] bool isShown(const text::Glyph& glyph) const;

    Rules rules_;
    text::Alphabet alphabet_;
    text::Spelling secret_;
    std::string word_;
    std::string clue_;
    Image image_;
    Moves moves_;
    std::u32string hits_;
    std::u32string misses_;
};

} // namespace guesswork::hangman

#pragma once

#include "core/hangman/answer.h"
#include "core/hangman/secret.h"
#include "core/hangman/view.h"

#include <string>
#include <string_view>

namespace guesswork::hangman {

/// One game of Hangman: a secret, and the letters proposed so far.
class Round {
public:
    static tl::expected<Round, SecretFault> start(const Rules& rules, const text::Alphabet& alphabet,
                                                  std::string_view word, std::string_view clue = {});

    Answer guess(std::string_view typed);
    void showClue() { clueShown_ = true; }
    /// Ends the game as lost, which shows the word.
    void giveUp() { givenUp_ = givenUp_ || outcome() == Outcome::Playing; }
    /// Undoes giving up or else the last letter. True if it was a letter.
    bool takeBack();

    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool hasMoves() const { return !played_.empty(); }
    [[nodiscard]] bool isClueShown() const { return clueShown_; }
    [[nodiscard]] bool isGivenUp() const { return givenUp_; }
    /// Hits and misses, in the order played.
    [[nodiscard]] const std::u32string& played() const { return played_; }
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
    std::u32string played_;
    std::u32string hits_;
    std::u32string misses_;
    bool clueShown_ = false;
    bool givenUp_ = false;
};

} // namespace guesswork::hangman

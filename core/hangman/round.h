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

    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool hasMoves() const { return !hits_.empty() || !misses_.empty(); }
    [[nodiscard]] View view() const;

private:
    Round() = default;

    [[nodiscard]] bool isShown(const text::Glyph& glyph) const;

    Rules rules_;
    text::Alphabet alphabet_;
    text::Spelling secret_;
    std::string clue_;
    std::u32string hits_;
    std::u32string misses_;
    bool clueShown_ = false;
};

} // namespace guesswork::hangman

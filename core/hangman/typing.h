#pragma once

#include "core/text/alphabet.h"

#include <vector>

namespace guesswork::hangman {

/// Turns key presses into guesses. A letter that may begin a digraph waits for the next press, for as long as
/// it takes: a slow typist must not be charged for an S on the way to SZ.
class Typing {
public:
    /// Returns the guesses that this press completes: none, one or two.
    std::vector<std::string> press(std::string_view typed, const text::Alphabet& alphabet);
    /// Returns the letters that are waiting, as a guess, and forgets them.
    std::string finish();

    /// In capitals. Empty if nothing is waiting.
    [[nodiscard]] const std::u32string& waiting() const { return waiting_; }

private:
    std::u32string waiting_;
};

} // namespace guesswork::hangman

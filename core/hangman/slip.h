#pragma once

#include "core/text/alphabet.h"

namespace guesswork::hangman {

/// How one letter narrowed the slippery setter's choice of words.
struct Slip {
    text::Key key;
    int before;
    int after;

    bool operator==(const Slip&) const = default;
};

} // namespace guesswork::hangman

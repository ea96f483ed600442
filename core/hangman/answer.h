#pragma once

#include <string>

namespace guesswork::hangman {

/// What came of proposing a letter. Only a Miss costs anything.
struct Answer {
    enum class Kind { Hit, Miss, AlreadyPlayed, NotALetter, NotInAlphabet, GameOver };
    Kind kind;
    std::string letter; ///< The key, or else what was typed.

    [[nodiscard]] bool isMove() const { return kind == Kind::Hit || kind == Kind::Miss; }
    bool operator==(const Answer&) const = default;
};

} // namespace guesswork::hangman

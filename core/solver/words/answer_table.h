#pragma once

#include "core/solver/words/shortlist.h"

#include <array>
#include <cstdint>
#include <vector>

namespace guesswork::solver {

/// How each word of a shortlist answers each letter, in a form small enough to search quickly.
struct AnswerTable {
    /// A larger alphabet's rarest letters are left out; they get their turn when fewer words are left.
    static constexpr int columns = 32;
    static constexpr std::uint8_t miss = 0;
    /// A number for each different answer. In a huge list, the answers met last share one.
    using Answers = std::array<std::uint8_t, columns>;

    AnswerTable(const Lexicon& lexicon, const Shortlist& shortlist);

    std::vector<Lexicon::Letter> letters; ///< By column: unplayed and held by some word, commonest first.
    std::vector<Answers> words;
};

/// Spreads small numbers over 64 bits, so that a sum of them identifies a set.
constexpr std::uint64_t scrambled(std::uint64_t number) {
    number = (number + 1) * 0x9E37'79B9'7F4A'7C15;
    number = (number ^ number >> 32) * 0xD6E8'FEB8'6659'FD93;
    return number ^ number >> 32;
}

} // namespace guesswork::solver

#pragma once

#include "core/solver/words/shortlist.h"

#include <array>
#include <cstdint>
#include <vector>

namespace guesswork::solver {

/// The answer that each shortlisted word gives to each letter, stored compactly for fast search.
struct AnswerTable {
    /// In a larger alphabet the rarest letters are left out, until fewer words remain.
    static constexpr int columns = 32;
    static constexpr std::uint8_t miss = 0;
    /// An ID for each distinct answer. If a huge list runs out of IDs, the last answers share one.
    using Answers = std::array<std::uint8_t, columns>;

    AnswerTable(const Lexicon& lexicon, const Shortlist& shortlist);

    std::vector<Lexicon::Letter> letters; ///< By column: unplayed letters in some word, commonest first.
    std::vector<Answers> words;
};

/// Hashes small numbers to 64 bits, so that a sum of hashes identifies a set.
constexpr std::uint64_t scrambled(std::uint64_t number) {
    number = (number + 1) * 0x9E37'79B9'7F4A'7C15;
    number = (number ^ number >> 32) * 0xD6E8'FEB8'6659'FD93;
    return number ^ number >> 32;
}

} // namespace guesswork::solver

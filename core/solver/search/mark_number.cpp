#include "core/solver/search/mark_number.h"

#include <bitset>

namespace guesswork::solver::search {
namespace {

/// Popcount for at most 15 set bits. std::popcount is a library call unless the build targets a newer CPU.
int fewBitsIn(std::uint64_t bits) {
    constexpr std::uint64_t nibbles = 0x1111111111111111;
    bits -= (bits >> 1) & (5 * nibbles);
    bits = (bits & (3 * nibbles)) + ((bits >> 2) & (3 * nibbles));
    return static_cast<int>((bits * nibbles) >> 60);
}

int countsNumber(int pegs, const PackedCode& secret, const PackedCode& guess) {
    constexpr std::uint32_t nibbles = 0x11111111;
    std::uint32_t differing = secret.places() ^ guess.places();
    differing |= differing >> 2;
    differing |= differing >> 1;
    const int black = pegs - static_cast<int>(((differing & nibbles) * nibbles) >> 28);
    return triangle(fewBitsIn(secret.tallies() & guess.tallies())) + black;
}

int positionsNumber(int pegs, const PackedCode& secret, const PackedCode& guess) {
    std::uint64_t unpaired = 0; // A 4-bit counter per symbol: the secret's unmatched pegs.
    for (int place = 0; place < pegs; ++place) {
        unpaired += static_cast<std::uint64_t>(secret[place] != guess[place]) << (4 * secret[place]);
    }
    int number = 0;
    for (int place = 0; place < pegs; ++place) {
        const int black = static_cast<int>(secret[place] == guess[place]);
        const int white = static_cast<int>(((unpaired >> (4 * guess[place])) & 0xF) != 0) & ~black;
        unpaired -= static_cast<std::uint64_t>(white) << (4 * guess[place]);
        number = 3 * number + 2 * black + white;
    }
    return number;
}

template <std::size_t Numbers, auto NumberOf>
int fewestCollisions(int pegs, Codes secrets) {
    int fewest = 2;
    for (const PackedCode& guess : secrets) {
        std::bitset<Numbers> seen;
        int collisions = 0;
        for (auto secret = secrets.begin(); secret != secrets.end() && collisions < fewest; ++secret) {
            const int number = NumberOf(pegs, *secret, guess);
            collisions += seen[number] ? 1 : 0;
            seen[number] = true;
        }
        fewest = collisions;
        if (fewest == 0) {
            break;
        }
    }
    return fewest;
}

} // namespace

int fewestCollisionsAmong(const memo::Rules& rules, Codes secrets) {
    return rules.marking == memo::Marking::Counts
               ? fewestCollisions<triangle(mostPegs + 1), countsNumber>(rules.pegs, secrets)
               : fewestCollisions<mostMarkNumbers, positionsNumber>(rules.pegs, secrets);
}

int numberOf(const memo::Marks& marks, memo::Marking marking) {
    if (marking == memo::Marking::Counts) {
        const int black = marks.count(memo::Mark::Black);
        return triangle(black + marks.count(memo::Mark::White)) + black;
    }
    int number = 0;
    for (const memo::Mark mark : marks) {
        number = 3 * number + static_cast<int>(mark);
    }
    return number;
}

void markEach(const memo::Rules& rules, const PackedCode& guess, Codes secrets,
              std::span<std::uint16_t> numbers) {
    const auto markBy = [&](auto number) {
        std::ranges::transform(secrets, numbers.begin(), [&](const PackedCode& secret) {
            return static_cast<std::uint16_t>(number(secret));
        });
    };
    if (rules.marking == memo::Marking::Counts) {
        markBy([&](const PackedCode& secret) { return countsNumber(rules.pegs, secret, guess); });
    } else {
        markBy([&](const PackedCode& secret) { return positionsNumber(rules.pegs, secret, guess); });
    }
}

} // namespace guesswork::solver::search

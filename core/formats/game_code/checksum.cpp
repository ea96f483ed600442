#include "core/formats/game_code/checksum.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace guesswork::coding {
namespace {

constexpr int passes = 4;

using Check = std::array<int, 3>;

/// A cyclic redundancy check modulo 23. It catches any change within three neighbouring digits, and with
/// this polynomial any two wrong digits that are fewer than 553 apart.
Check checkOf(const Digits& digits) {
    constexpr Check feedback{1, 2, 3};
    Check check{0, 0, 1}; // Not all zero, or leading zeros would go unnoticed.
    for (const int digit : digits) {
        const int top = check[0] + digit;
        check = {(check[1] + top * feedback[0]) % base, (check[2] + top * feedback[1]) % base,
                 top * feedback[2] % base};
    }
    return check;
}

/// Offsets that depend on every digit so far.
class Stirrer {
public:
    Stirrer(const Digits& digits, int pass) { absorb(static_cast<int>(digits.size()) * passes + pass); }

    [[nodiscard]] int offset() const { return static_cast<int>(state_ % base); }

    void absorb(int value) {
        state_ = (state_ + static_cast<std::uint32_t>(value) + 1) * 0x9E37'79B1U;
        state_ ^= state_ >> 15U;
    }

private:
    std::uint32_t state_ = 0;
};

void scramble(Digits& digits) {
    for (int pass = 0; pass < passes; ++pass) {
        Stirrer stirrer(digits, pass);
        for (int& digit : digits) {
            digit = (digit + stirrer.offset()) % base;
            stirrer.absorb(digit);
        }
        std::ranges::reverse(digits);
    }
}

void unscramble(Digits& digits) {
    for (int pass = passes - 1; pass >= 0; --pass) {
        std::ranges::reverse(digits);
        Stirrer stirrer(digits, pass);
        for (int& digit : digits) {
            const int offset = stirrer.offset();
            stirrer.absorb(digit);
            digit = (digit + base - offset) % base;
        }
    }
}

} // namespace

Digits addChecksum(Digits contents) {
    scramble(contents);
    for (const int digit : checkOf(contents)) {
        contents.push_back(digit);
    }
    return contents;
}

std::optional<Digits> removeChecksum(Digits digits) {
    Check given{};
    if (digits.size() <= given.size()) {
        return std::nullopt;
    }
    std::copy(digits.end() - given.size(), digits.end(), given.begin());
    digits.resize(digits.size() - given.size());
    if (checkOf(digits) != given) {
        return std::nullopt;
    }
    unscramble(digits);
    return digits;
}

} // namespace guesswork::coding

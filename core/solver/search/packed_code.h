#pragma once

#include "core/memo/marks.h"

#include <cstdint>
#include <span>
#include <vector>

namespace guesswork::solver::search {

inline constexpr int mostPegs = memo::pegsRange.most;
inline constexpr int mostSymbols = memo::symbolsRange.most;

using SymbolSet = std::uint16_t; ///< One bit for each symbol.

/// A code packed into integers for fast marking.
class PackedCode {
public:
    PackedCode() = default;
    explicit PackedCode(const memo::Code& code);

    /// `place` must still be empty.
    void put(int place, memo::Symbol symbol) {
        places_ |= std::uint32_t{symbol} << shiftOf(place);
        const std::uint64_t field = std::uint64_t{fieldMask} << (mostPegs * symbol);
        tallies_ |= ((tallies_ & field) << 1) | (std::uint64_t{1} << (mostPegs * symbol));
    }

    memo::Symbol operator[](int place) const { return (places_ >> shiftOf(place)) & 0xF; }
    [[nodiscard]] memo::Code unpacked(int pegs) const;

    /// Four bits a place, the first place highest, so that codes compare in symbol order.
    [[nodiscard]] std::uint32_t places() const { return places_; }
    /// Each symbol's count in unary, six bits per symbol. ANDing two codes leaves a bit per peg in common.
    [[nodiscard]] std::uint64_t tallies() const { return tallies_; }

    auto operator<=>(const PackedCode& other) const { return places_ <=> other.places_; }
    bool operator==(const PackedCode& other) const { return places_ == other.places_; }

    static constexpr int shiftOf(int place) { return 4 * (mostPegs - 1 - place); }
    static constexpr unsigned fieldMask = (1U << mostPegs) - 1;

private:
    std::uint64_t tallies_ = 0;
    std::uint32_t places_ = 0;
};

/// Codes in symbol order.
using Codes = std::span<const PackedCode>;

SymbolSet symbolsIn(Codes codes);
int codeCount(const memo::Rules& rules);

} // namespace guesswork::solver::search

#pragma once

#include "core/memo/rules.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace guesswork::memo {

/// One value for each peg of a row, held without allocation: solvers handle millions of rows.
template <typename T>
class PerPeg {
public:
    constexpr PerPeg() = default;
    constexpr explicit PerPeg(int pegs) : size_(static_cast<std::uint8_t>(pegs)) {}

    /// The bound lets the optimiser see that no loop runs past the array.
    [[nodiscard]] constexpr int size() const { return std::min<int>(size_, pegsRange.most); }
    constexpr T& operator[](int place) { return values_[place]; }
    constexpr const T& operator[](int place) const { return values_[place]; }

    constexpr T* begin() { return values_.data(); }
    constexpr T* end() { return begin() + size(); }
    [[nodiscard]] constexpr const T* begin() const { return values_.data(); }
    [[nodiscard]] constexpr const T* end() const { return begin() + size(); }

    [[nodiscard]] constexpr int count(const T& value) const {
        return static_cast<int>(std::count(begin(), end(), value));
    }

    bool operator==(const PerPeg&) const = default;

private:
    std::array<T, pegsRange.most> values_{};
    std::uint8_t size_ = 0;
};

} // namespace guesswork::memo

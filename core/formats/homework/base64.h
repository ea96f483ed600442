#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Numbers of any width as the digits of base 64, highest bit first. Receipts and mail both have them.
namespace guesswork::homework {

inline constexpr std::string_view base64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr int digitBits = 6;

class BitWriter {
public:
    void put(std::uint64_t number, int bits) {
        while (bits-- > 0) {
            bits_.push_back(((number >> bits) & 1U) != 0);
        }
    }

    [[nodiscard]] std::string digits() const {
        std::string written;
        for (std::size_t start = 0; start < bits_.size(); start += digitBits) {
            std::size_t digit = 0;
            for (std::size_t bit = start; bit < start + digitBits; ++bit) {
                digit = 2 * digit + (bit < bits_.size() && bits_[bit] ? 1 : 0);
            }
            written += base64Digits[digit];
        }
        return written;
    }

private:
    std::vector<bool> bits_;
};

/// It must be given only digits, and throws std::out_of_range past their end.
class BitReader {
public:
    explicit BitReader(std::string_view digits) : digits_(digits) {}

    [[nodiscard]] bool has(std::size_t bits) const {
        return (digits_.size() - next_) * digitBits + waitingBits_ >= bits;
    }

    /// At most 32 bits.
    std::uint32_t take(int bits) {
        for (; waitingBits_ < bits; waitingBits_ += digitBits) {
            waiting_ = (waiting_ << digitBits) | base64Digits.find(digits_.at(next_++));
        }
        waitingBits_ -= bits;
        return static_cast<std::uint32_t>((waiting_ >> waitingBits_) & ((std::uint64_t{1} << bits) - 1));
    }

private:
    std::string_view digits_;
    std::size_t next_ = 0;
    std::uint64_t waiting_ = 0;
    int waitingBits_ = 0;
};

} // namespace guesswork::homework

#include "core/formats/game_code/fields.h"

#include <ranges>
#include <utility>

namespace guesswork::coding {
namespace {

void multiplyAndAdd(Digits& number, int factor, int addend) {
    int carry = addend;
    for (int& digit : number) {
        carry += digit * factor;
        digit = carry % base;
        carry /= base;
    }
    for (; carry > 0; carry /= base) {
        number.push_back(carry % base);
    }
}

/// Returns the remainder, and drops leading zeros.
int divide(Digits& number, int divisor) {
    int remainder = 0;
    for (int& digit : std::views::reverse(number)) {
        remainder = remainder * base + digit;
        digit = remainder / divisor;
        remainder %= divisor;
    }
    while (!number.empty() && number.back() == 0) {
        number.pop_back();
    }
    return remainder;
}

} // namespace

void FieldWriter::put(int choice, int among) {
    fields_.push_back({choice, among});
}

std::optional<Digits> FieldWriter::digits() const {
    Digits number;
    Digits largest;
    for (const auto& [choice, among] : std::views::reverse(fields_)) {
        if (choice < 0 || choice >= among) {
            return std::nullopt;
        }
        multiplyAndAdd(number, among, choice);
        multiplyAndAdd(largest, among, among - 1);
        if (largest.size() > mostDigits) {
            return std::nullopt;
        }
    }
    number.resize(largest.size());
    return number;
}

FieldReader::FieldReader(Digits digits) : number_(std::move(digits)), room_(number_.size()) {
    room_.push_back(1);
}

int FieldReader::take(int among) {
    divide(room_, among);
    return divide(number_, among);
}

bool FieldReader::hasRoomFor(int among) const {
    Digits room = room_;
    divide(room, among);
    return !room.empty();
}

} // namespace guesswork::coding

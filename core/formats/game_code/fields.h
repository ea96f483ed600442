#pragma once

#include "core/range.h"

#include <cstddef>
#include <optional>
#include <vector>

/// The parts of a game code. Codes keep their meaning for good, so no table or constant here may change.
namespace guesswork::coding {

/// A prime, which the check needs.
inline constexpr int base = 23;

/// Each from 0 to `base` - 1.
using Digits = std::vector<int>;

/// Far beyond any real phrase: only letters heaped with hundreds of accents would need more.
inline constexpr std::size_t mostDigits = 4000;

/// Joins choices into one number in mixed radix, so that no fraction of a digit is wasted.
class FieldWriter {
public:
    /// Adds a choice among so many, counted from 0.
    void put(int choice, int among);
    void put(int value, Range range) { put(value - range.least, range.most - range.least + 1); }
    void putFlag(bool flag) { put(flag ? 1 : 0, 2); }

    /// The number, lowest digit first. Its length depends on how many choices there were in each field,
    /// never on which was taken. None if a choice was out of range or there are too many.
    [[nodiscard]] std::optional<Digits> digits() const;

private:
    struct Field {
        int choice;
        int among;
    };
    std::vector<Field> fields_;
};

/// Takes the choices out again, in the same order. Past the end, every choice is 0.
class FieldReader {
public:
    explicit FieldReader(Digits digits);

    int take(int among);
    int take(Range range) { return range.least + take(range.most - range.least + 1); }
    bool takeFlag() { return take(2) == 1; }

    /// Whether the digits are enough for a further field. A field wider than a digit always lengthens the
    /// number, so a run of such fields at the end needs no count.
    [[nodiscard]] bool hasRoomFor(int among) const;

private:
    Digits number_;
    Digits room_; ///< How many values the rest of the number could have.
};

} // namespace guesswork::coding

#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace guesswork::solver::search {

/// How badly a guess splits the secrets into parts with the same marks. Whole numbers keep ties exact.
using Cost = std::int64_t;
inline constexpr Cost anyCost = std::numeric_limits<Cost>::max();

enum class Measure {
    Largest,    ///< The size of the largest part.
    Collisions, ///< The secrets less the parts.
    Squares,    ///< The sum of the squared sizes.
    Entropy,    ///< The sum of size * log(size), in fixed point.
    Floor,      ///< The sum of floorTotal(size) - size.
};

/// The fewest guesses that can find each of `secrets`, if no guess leaves more than `branching` parts.
int floorTotal(int secrets, int branching);

/// A measure, made ready for a given number of secrets.
class Gauge {
public:
    /// `branching` matters to Measure::Floor alone.
    Gauge(Measure measure, int secrets, int branching = 1);

    [[nodiscard]] Measure measure() const { return measure_; }
    [[nodiscard]] int branching() const { return branching_; }
    /// What a part of each size costs. Measure::Largest takes the greatest, and the others the sum.
    [[nodiscard]] const std::vector<Cost>& weights() const { return weights_; }
    /// The cost of the most even split into `parts`, which no guess with so many can beat.
    [[nodiscard]] Cost ofEvenSplit(int parts) const;

private:
    Measure measure_;
    int branching_;
    std::vector<Cost> weights_;
};

} // namespace guesswork::solver::search

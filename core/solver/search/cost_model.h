#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace guesswork::solver::search {

/// How badly a guess splits the secrets into parts with the same marks. An integer, to keep ties exact.
using Cost = std::int64_t;
inline constexpr Cost anyCost = std::numeric_limits<Cost>::max();

enum class Measure {
    Largest,    ///< The size of the largest part.
    Collisions, ///< The number of secrets minus the number of parts.
    Squares,    ///< The sum of the squared sizes.
    Entropy,    ///< The sum of size * log(size), in fixed point.
    Floor,      ///< The sum of floorTotal(size) - size.
};

/// Lower bound on the total guesses to find all `secrets`, if no guess leaves more than `branching` parts.
int floorTotal(int secrets, int branching);

/// A Measure with its weights precomputed for a given number of secrets.
class CostModel {
public:
    /// `branching` is used only by Measure::Floor.
    CostModel(Measure measure, int secrets, int branching = 1);

    [[nodiscard]] Measure measure() const { return measure_; }
    [[nodiscard]] int branching() const { return branching_; }
    /// Cost of a part, indexed by its size. Measure::Largest takes the maximum, the others the sum.
    [[nodiscard]] const std::vector<Cost>& weights() const { return weights_; }
    /// The cost of the most even split into `parts`: a lower bound for any guess with that many parts.
    [[nodiscard]] Cost ofEvenSplit(int parts) const;

private:
    Measure measure_;
    int branching_;
    std::vector<Cost> weights_;
};

} // namespace guesswork::solver::search

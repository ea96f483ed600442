#include "core/random.h"

#include <algorithm>
#include <numeric>

namespace guesswork {
namespace {

Seed systemSeed() {
    std::random_device device;
    return (Seed{device()} << 32U) | device();
}

} // namespace

Random::Random(std::optional<Seed> seed) : engine_(seed ? *seed : systemSeed()) {}

int Random::below(int bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    // Draws from the last, incomplete run of `range` values would favour small results.
    const std::uint64_t limit = std::mt19937_64::max() - std::mt19937_64::max() % range;
    std::uint64_t draw = engine_();
    while (draw >= limit) {
        draw = engine_();
    }
    return static_cast<int>(draw % range);
}

int Random::weighted(const std::vector<double>& weights) {
    constexpr int steps = 1 << 30;
    std::vector<double> sums(weights.size());
    std::partial_sum(weights.begin(), weights.end(), sums.begin());
    return static_cast<int>(std::ranges::upper_bound(sums, sums.back() * below(steps) / steps) -
                            sums.begin());
}

} // namespace guesswork

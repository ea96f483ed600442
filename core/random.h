#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

namespace guesswork {

using Seed = std::uint64_t;

/// Chance that a seed repeats on every machine: the standard fixes the engine's output, but not that
/// of its distributions, so none is used.
class Random {
public:
    /// Without a seed, the system supplies one.
    explicit Random(std::optional<Seed> seed);

    /// A number from 0 to `bound` - 1, each equally likely.
    int below(int bound);
    /// An index, each as likely as its weight says. At least one weight must be above 0.
    int weighted(const std::vector<double>& weights);
    /// Any of the 64-bit numbers.
    Seed anySeed() { return engine_(); }

    /// Keeps `count` random items, in random order.
    template <typename Items>
    void keep(Items& items, int count) {
        const int size = static_cast<int>(items.size());
        const int kept = std::min(count, size);
        for (int index = 0; index < kept; ++index) {
            std::swap(items[index], items[index + below(size - index)]);
        }
        items.resize(kept);
    }
    template <typename Items>
    void shuffle(Items& items) {
        keep(items, static_cast<int>(items.size()));
    }

private:
    std::mt19937_64 engine_;
};

} // namespace guesswork

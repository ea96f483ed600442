#pragma once

#include "core/random.h"

#include <gtest/gtest.h>

#include <functional>

/// For property tests: seeded, so that a failure comes again on every system.
namespace guesswork::test {

/// Stops at the first seed that fails, and names it.
inline void forManySeeds(int count, const std::function<void(Random&)>& check) {
    for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Random random(seed);
        check(random);
    }
}

template <typename Items>
typename Items::value_type anyOf(const Items& items, Random& random) {
    return items[random.below(static_cast<int>(items.size()))];
}

/// `count` picks from `pool`, in a container of the same type.
template <typename Items>
Items someOf(const Items& pool, int count, Random& random) {
    Items picks;
    std::generate_n(std::back_inserter(picks), count, [&] { return anyOf(pool, random); });
    return picks;
}

} // namespace guesswork::test

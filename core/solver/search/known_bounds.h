#pragma once

#include "core/solver/search/fingerprint.h"

#include <oneapi/tbb/spin_mutex.h>

#include <array>
#include <optional>

namespace guesswork::solver::search {

/// What is proven of the least total of guesses for a set of secrets.
struct Bound {
    int total = 0;              ///< It is no less than this.
    std::int16_t branching = 0; ///< No guess leaves more parts than this, here or in any subset.
    bool isExact = false;
};

/// The bounds proven so far. Thread-safe, and forgetful rather than ever larger.
class KnownBounds {
public:
    std::optional<Bound> find(const Fingerprint& set);
    /// Keeps the stronger of `bound` and what is known.
    void raise(const Fingerprint& set, const Bound& bound);

private:
    struct Slot {
        Fingerprint set;
        Bound bound; ///< A total of 0 marks a free slot.
    };

    /// An open hash table: a node-based map spends most of a search on cache misses.
    struct alignas(64) Shard {
        Slot& slotOf(const Fingerprint& set);
        void makeRoom();

        tbb::spin_mutex mutex;
        std::vector<Slot> slots = std::vector<Slot>(16);
        std::size_t used = 0;
    };

    Shard& shardOf(const Fingerprint& set) { return shards_[set.high % shards_.size()]; }

    std::array<Shard, 64> shards_;
};

} // namespace guesswork::solver::search

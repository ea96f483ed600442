#pragma once

#include "core/solver/search/packed_code.h"

#include <oneapi/tbb/spin_mutex.h>

#include <array>
#include <optional>

namespace guesswork::solver::search {

/// A hash of a set of codes, up to a permutation of places and symbols. Sets with equal fingerprints are
/// equivalent, so they need the same number of guesses. Most equivalent sets, but not all, hash equally. With
/// 128 bits, an accidental collision is unlikely in any search.
struct Fingerprint {
    Fingerprint() = default;
    Fingerprint(const memo::Rules& rules, Codes codes);

    auto operator<=>(const Fingerprint&) const = default;

    std::uint64_t low = 0;
    std::uint64_t high = 0;
};

/// What has been proven about the minimum total of guesses for a set of secrets.
struct Bound {
    int total = 0;              ///< A lower bound.
    std::int16_t branching = 0; ///< No guess leaves more parts than this, here or in any subset.
    bool isExact = false;
};

/// A thread-safe cache of proven bounds. At its size limit it drops entries instead of growing.
class KnownBounds {
public:
    std::optional<Bound> find(const Fingerprint& set);
    /// Stores `bound` if it is stronger than the cached one.
    void raise(const Fingerprint& set, const Bound& bound);

private:
    struct Slot {
        Fingerprint set;
        Bound bound; ///< A total of 0 marks a free slot.
    };

    /// Open addressing, because a node-based map spends most of a search on CPU cache misses.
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

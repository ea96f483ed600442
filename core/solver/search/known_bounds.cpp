#include "core/solver/search/known_bounds.h"

#include <mutex>
#include <utility>

namespace guesswork::solver::search {

KnownBounds::Slot& KnownBounds::Shard::slotOf(const Fingerprint& set) {
    for (std::size_t index = set.low;; ++index) {
        Slot& slot = slots[index & (slots.size() - 1)];
        if (slot.bound.total == 0 || slot.set == set) {
            return slot;
        }
    }
}

void KnownBounds::Shard::makeRoom() {
    constexpr std::size_t mostSlots = 1 << 18; // 384 MiB over all shards.
    if (3 * used < 2 * slots.size()) {
        return;
    }
    if (slots.size() == mostSlots) {
        std::ranges::fill(slots, Slot{});
        used = 0;
        return;
    }
    for (const Slot& slot : std::exchange(slots, std::vector<Slot>(2 * slots.size()))) {
        if (slot.bound.total != 0) {
            slotOf(slot.set) = slot;
        }
    }
}

std::optional<Bound> KnownBounds::find(const Fingerprint& set) {
    Shard& shard = shardOf(set);
    const std::scoped_lock lock(shard.mutex);
    const Bound& bound = shard.slotOf(set).bound;
    return bound.total == 0 ? std::nullopt : std::optional(bound);
}

void KnownBounds::raise(const Fingerprint& set, const Bound& bound) {
    Shard& shard = shardOf(set);
    const std::scoped_lock lock(shard.mutex);
    shard.makeRoom();
    Slot& slot = shard.slotOf(set);
    shard.used += slot.bound.total == 0 ? 1 : 0;
    if (bound.isExact || bound.total > slot.bound.total) {
        slot = {set, bound};
    }
}

} // namespace guesswork::solver::search

#include "core/solver/search/known_bounds.h"

#include <mutex>
#include <utility>

namespace guesswork::solver::search {
namespace {

/// The SplitMix64 finaliser.
std::uint64_t scrambled(std::uint64_t bits) {
    bits += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// Cheap, but enough to tell traits apart. A collision here only causes a cache miss.
std::uint32_t weakHash(std::uint32_t bits) {
    bits *= 0x9E3779B1;
    return bits ^ (bits >> 15);
}

/// The index that each trait would have after a stable sort.
template <std::size_t Size>
std::array<int, Size> ranksOf(const std::array<std::uint32_t, Size>& traits) {
    std::array<std::int32_t, Size> keys{};
    for (std::size_t index = 0; index < Size; ++index) {
        keys[index] = static_cast<std::int32_t>((traits[index] << 4) | index);
    }
    std::array<int, Size> ranks{};
    for (const std::int32_t other : keys) {
        for (std::size_t index = 0; index < Size; ++index) {
            ranks[index] += other < keys[index] ? 1 : 0;
        }
    }
    return ranks;
}

/// Sorts places and symbols by traits that are invariant under relabelling, then hashes the relabelled codes.
template <int Pegs>
void addCodes(Codes codes, Fingerprint& print) {
    constexpr int symbolSlots = 12; // A multiple of four, for the compiler to vectorise.
    std::array<std::array<std::uint32_t, symbolSlots>, Pegs> counts{};
    for (const PackedCode& code : codes) {
        for (int place = 0; place < Pegs; ++place) {
            ++counts[place][code[place]];
        }
    }
    std::array<std::uint32_t, symbolSlots> symbolTraits{};
    for (const auto& ofPlace : counts) {
        for (int symbol = 0; symbol < symbolSlots; ++symbol) {
            symbolTraits[symbol] += weakHash(ofPlace[symbol]);
        }
    }
    std::array<std::uint32_t, Pegs> placeTraits{};
    for (int place = 0; place < Pegs; ++place) {
        for (int symbol = 0; symbol < symbolSlots; ++symbol) {
            placeTraits[place] += weakHash(counts[place][symbol] + symbolTraits[symbol]);
        }
    }
    const std::array newPlaces = ranksOf(placeTraits);

    // Use the order of the places to tell more symbols apart.
    symbolTraits = {};
    for (int place = 0; place < Pegs; ++place) {
        for (int symbol = 0; symbol < symbolSlots; ++symbol) {
            symbolTraits[symbol] += counts[place][symbol] << (28 / Pegs * newPlaces[place]);
        }
    }
    const std::array newSymbols = ranksOf(symbolTraits);

    for (const PackedCode& code : codes) {
        std::uint64_t relabelled = 0;
        for (int place = 0; place < Pegs; ++place) {
            relabelled |= static_cast<std::uint64_t>(newSymbols[code[place]]) << (4 * newPlaces[place]);
        }
        const std::uint64_t bits = scrambled(relabelled);
        print.low += bits;
        print.high += scrambled(bits);
    }
}

} // namespace

Fingerprint::Fingerprint(const memo::Rules& rules, Codes codes) {
    static_assert(memo::pegsRange.least == 3 && memo::pegsRange.most == 6);
    constexpr std::array adders{addCodes<3>, addCodes<4>, addCodes<5>, addCodes<6>};
    adders[rules.pegs - memo::pegsRange.least](codes, *this);
}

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

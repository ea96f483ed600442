#include "core/solver/search/kernel.h"

#include "core/solver/search/mark_number.h"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <atomic>

// Scalable vectors cannot be array elements, and SSE4 and AVX-512 would gain nothing here.
#define UNWANTED_TARGETS                                                                                     \
    (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)

// Forced inlining keeps vectors in registers, but takes minutes to compile with sanitisers. Each target is
// slow to compile with them too.
#ifdef __SANITIZE_ADDRESS__
#define HWY_DISABLED_TARGETS (UNWANTED_TARGETS | HWY_SSSE3)
#define KERNEL_INLINE HWY_NOINLINE
#else
#define HWY_DISABLED_TARGETS UNWANTED_TARGETS
#define KERNEL_INLINE HWY_INLINE
#endif

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solver/search/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace guesswork::solver::search::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint8_t, blockLanes>;
using Bytes = hn::Vec<Tag>;
using Table = PackedSecret::Table;

constexpr Tag tag;
constexpr int lanes = static_cast<int>(hn::MaxLanes(tag));
constexpr int byteLimit = 255;

HWY_INLINE Bytes all(Cost value) {
    return hn::Set(tag, static_cast<std::uint8_t>(value));
}

HWY_INLINE Bytes lookUp(const Table& table, Bytes index) {
#if HWY_TARGET == HWY_SCALAR
    return all(table[hn::GetLane(index)]);
#else
    return hn::TableLookupBytes(hn::LoadDup128(tag, table.data()), index);
#endif
}

/// 255 (that is, -1) in each lane where `left` is greater. Both must be below 128.
HWY_INLINE Bytes exceeds(Bytes left, Bytes right) {
    const hn::RebindToSigned<Tag> signedTag;
    const auto mask = hn::Gt(hn::BitCast(signedTag, left), hn::BitCast(signedTag, right));
    return hn::BitCast(tag, hn::VecFromMask(signedTag, mask));
}

HWY_INLINE bool anyUnder(Bytes values, Cost cutoff) {
    return !hn::AllTrue(tag, hn::Eq(hn::SaturatedSub(all(cutoff), values), all(0)));
}

HWY_INLINE bool anyOver(Bytes values, Cost cutoff) {
    return !hn::AllTrue(tag,
                        hn::Eq(hn::SaturatedSub(values, all(std::min<Cost>(cutoff, byteLimit))), all(0)));
}

HWY_INLINE Block::Row rowOf(Bytes values) {
    Block::Row row{};
    hn::StoreU(values, tag, row.data());
    return row;
}

/// As many guesses of a block as one vector holds.
template <int Pegs>
struct Guesses {
    KERNEL_INLINE Guesses(const Block& block, int lane, bool mayRepeat) : repeats(mayRepeat) {
        for (int place = 0; place < Pegs; ++place) {
            symbols[place] = hn::Load(tag, &block.symbols[place][lane]);
            earlier[place] = hn::Load(tag, &block.earlier[place][lane]);
        }
    }

    template <bool Repeats>
    [[nodiscard]] KERNEL_INLINE Bytes countsNumbers(const PackedSecret& secret) const {
        alignas(16) static constexpr Table triangles{0, 1, 3, 6, 10, 15, 21};
        Bytes sum = all(0);
        Bytes common = all(0);
        for (int place = 0; place < Pegs; ++place) {
            const Bytes found = lookUp(secret.tables[place], symbols[place]);
            sum = hn::Add(sum, found);
            common = hn::Sub(common, exceeds(found, earlier[place]));
        }
        return hn::Add(lookUp(triangles, Repeats ? common : hn::ShiftRight<4>(sum)),
                       hn::And(sum, all(pegUnit - 1)));
    }

    template <typename Visit>
    KERNEL_INLINE void forEachNumber(std::span<const PackedSecret> secrets, Visit visit) const {
        for (const PackedSecret& secret : secrets) {
            visit(repeats ? countsNumbers<true>(secret) : countsNumbers<false>(secret));
        }
    }

    /// Six base-3 digits do not fit in a byte, so the last three are returned separately from the rest.
    [[nodiscard]] KERNEL_INLINE std::array<Block::Row, 2> positionsNumbers(const PackedSecret& secret) const {
        std::array<Bytes, Pegs> black;
        std::array<Bytes, 2> halves{all(0), all(0)};
        for (int place = Pegs - 1; place >= 0; --place) {
            const Bytes found = lookUp(secret.tables[place], symbols[place]);
            black[place] = exceeds(hn::And(found, all(1)), all(0));
            Bytes taken = earlier[place];
            for (int later = place + 1; later < Pegs; ++later) {
                const auto same = hn::Eq(symbols[place], symbols[later]);
                taken = hn::Add(taken, hn::IfThenElseZero(same, hn::And(black[later], all(pegUnit))));
            }
            const int digit = Pegs - 1 - place;
            const Bytes unit = all(powerOfThree(digit % 3));
            const Bytes marked = hn::Or(black[place], exceeds(found, taken));
            halves[digit / 3] =
                hn::Add(halves[digit / 3], hn::Add(hn::And(marked, unit), hn::And(black[place], unit)));
        }
        return {rowOf(halves[0]), rowOf(halves[1])};
    }

    std::array<Bytes, Pegs> symbols;
    std::array<Bytes, Pegs> earlier;
    bool repeats;
};

/// One `Bits`-wide field per mark number of Marking::Counts: 1 bit for a flag, 4 bits for a counter. A lookup
/// table has room for a page of 15 numbers, plus one entry for all other numbers.
template <int Pegs, int Bits>
struct Fields {
    static constexpr int page = 15;
    static constexpr int perByte = 8 / Bits;
    static constexpr int bytesPerPage = 16 / perByte;
    static constexpr int numbers = triangle(Pegs + 1);
    static constexpr int bytes = (numbers + (numbers > page ? 1 : 0) + perByte - 1) / perByte;
    alignas(16) static constexpr auto units = [] {
        std::array<Table, bytesPerPage> tables{};
        for (int number = 0; number < page; ++number) {
            tables[number / perByte][number] = static_cast<std::uint8_t>(1 << (number % perByte * Bits));
        }
        return tables;
    }();

    /// 1 in the field of `number`, if that lies in the given byte.
    static KERNEL_INLINE Bytes unitOf(Bytes number, int byte) {
        const Bytes onPage = byte < bytesPerPage ? number : hn::Sub(number, all(page));
        return lookUp(units[byte % bytesPerPage], numbers > page ? hn::Min(onPage, all(page)) : number);
    }
};

template <typename T>
KERNEL_INLINE std::span<const T> runFrom(std::span<const T> items, std::size_t first, std::size_t length) {
    return items.subspan(first, std::min(length, items.size() - first));
}

/// The size of each part, up to byteLimit.
template <int Pegs>
struct Sizes {
    using Counters = Fields<Pegs, 4>;
    static constexpr int runLength = 15; ///< The most that a 4-bit counter can hold.

    /// Stops early, leaving the sizes too small, once `isHopeless(largest)` returns true.
    template <typename Test>
    KERNEL_INLINE Sizes(const Guesses<Pegs>& guesses, std::span<const PackedSecret> secrets,
                        Test isHopeless) {
        std::size_t done = 0;
        do {
            addRun(guesses, runFrom(secrets, done, runLength), done == 0);
            done += runLength;
        } while (done < secrets.size() && !isHopeless(largest));
    }

    /// Computes all marks first, then counts a few bytes at a time, since they do not all fit in registers.
    KERNEL_INLINE void addRun(const Guesses<Pegs>& guesses, std::span<const PackedSecret> run, bool isFirst) {
        std::array<Bytes, runLength> numbers;
        auto end = numbers.begin();
        guesses.forEachNumber(run, [&](Bytes number) HWY_ATTR { *end++ = number; });
        largest = all(0);
        count<0>({numbers.begin(), end}, isFirst);
    }

    template <int First>
    KERNEL_INLINE void count(std::span<const Bytes> numbers, bool isFirst) {
        constexpr int width = std::min(4, Counters::bytes - First);
        std::array<Bytes, width> pairs;
        pairs.fill(all(0));
        for (const Bytes& number : numbers) {
            for (int index = 0; index < width; ++index) {
                pairs[index] = hn::Add(pairs[index], Counters::unitOf(number, First + index));
            }
        }
        HWY_UNROLL(8)
        for (int half = 0; half < 2 * width; ++half) {
            const Bytes added =
                half % 2 == 0 ? hn::And(pairs[half / 2], all(0xF)) : hn::ShiftRight<4>(pairs[half / 2]);
            Bytes& size = sizes[2 * First + half];
            size = isFirst ? added : hn::SaturatedAdd(size, added);
            largest = hn::Max(largest, size);
        }
        if constexpr (First + width < Counters::bytes) {
            count<First + width>(numbers, isFirst);
        }
    }

    /// Measure::Floor: each guess after the first costs 1 per secret that earlier guesses cannot reach.
    [[nodiscard]] KERNEL_INLINE Bytes floor(int branching, Cost secrets) const {
        Bytes sum = all(0);
        for (int reached = 1; reached < std::min<Cost>(secrets, byteLimit);
             reached = reached * branching + 1) {
            for (const Bytes& size : sizes) {
                sum = hn::SaturatedAdd(sum, hn::SaturatedSub(size, all(reached)));
            }
        }
        return sum;
    }

    std::array<Bytes, std::size_t{2} * Counters::bytes> sizes;
    Bytes largest;
};

// Each cost function returns whether any guess is below the cutoff, and only then has to fill `costs`.
using Costs = std::span<Cost, lanes>;

KERNEL_INLINE bool anyUnder(Costs costs, Cost cutoff) {
    return *std::ranges::min_element(costs) < cutoff;
}

template <int Pegs>
KERNEL_INLINE bool costCollisions(const Guesses<Pegs>& guesses, const Batch& batch, Cost cutoff,
                                  Costs costs) {
    using Flags = Fields<Pegs, 1>;
    std::array<Bytes, Flags::bytes> seen;
    seen.fill(all(0));
    Bytes parts = all(0);
    // Collisions only increase, so stop as soon as every guess has too many.
    const Cost secrets = std::ssize(batch.secrets);
    for (Cost done = 0, run = std::min(cutoff, secrets) + 6; done < secrets; run = 4) {
        guesses.forEachNumber(runFrom(batch.secrets, done, run), [&](Bytes number) HWY_ATTR {
            for (int octet = 0; octet < Flags::bytes; ++octet) {
                seen[octet] = hn::Or(seen[octet], Flags::unitOf(number, octet));
            }
        });
        done = std::min(done + run, secrets);
        parts = all(0);
        for (const Bytes& field : seen) {
            parts = hn::Add(parts, hn::PopulationCount(field));
        }
        if (done >= cutoff && !anyOver(parts, done - cutoff)) {
            return false;
        }
    }
    const Block::Row row = rowOf(parts);
    std::transform(row.begin(), row.begin() + lanes, costs.begin(), [&](int each) { return secrets - each; });
    return true;
}

/// For Measure::Largest and Measure::Floor, when the cutoff fits in a byte.
template <int Pegs>
KERNEL_INLINE bool costInBytes(const Guesses<Pegs>& guesses, const Batch& batch, Cost cutoff, Costs costs) {
    const bool byLargest = batch.costModel.measure() == Measure::Largest;
    const Sizes<Pegs> sizes(guesses, batch.secrets,
                            [&](Bytes largest) HWY_ATTR { return byLargest && !anyUnder(largest, cutoff); });
    const Bytes cost =
        byLargest ? sizes.largest : sizes.floor(batch.costModel.branching(), std::ssize(batch.secrets));
    if (!anyUnder(cost, cutoff)) {
        return false;
    }
    std::copy_n(rowOf(cost).begin(), lanes, costs.begin());
    return true;
}

template <int Pegs>
HWY_NOINLINE bool costByWeights(const Guesses<Pegs>& guesses, const Batch& batch, Cost cutoff, Costs costs) {
    std::array<std::array<std::uint32_t, lanes>, std::size_t{2} * Sizes<Pegs>::Counters::bytes> totals{};
    for (std::size_t first = 0; first < batch.secrets.size(); first += byteLimit) {
        const Sizes<Pegs> sizes(guesses, runFrom(batch.secrets, first, byteLimit),
                                [](Bytes) HWY_ATTR { return false; });
        for (std::size_t part = 0; part < totals.size(); ++part) {
            const Block::Row row = rowOf(sizes.sizes[part]);
            std::ranges::transform(totals[part], row, totals[part].begin(), std::plus());
        }
    }
    const bool byLargest = batch.costModel.measure() == Measure::Largest;
    const std::vector<Cost>& weights = batch.costModel.weights();
    for (int lane = 0; lane < lanes; ++lane) {
        Cost cost = 0;
        for (const auto& part : totals) {
            cost = byLargest ? std::max<Cost>(cost, part[lane]) : cost + weights[part[lane]];
        }
        costs[lane] = cost;
    }
    return anyUnder(costs, cutoff);
}

/// Marking::Positions has too many different marks to count with SIMD, so only the marking is vectorised.
template <int Pegs>
HWY_NOINLINE bool costPositions(const Guesses<Pegs>& guesses, const Batch& batch, Cost cutoff, Costs costs) {
    // All zero between calls: clearing only what was used is far quicker for a few secrets.
    // With MinGW, a thread_local would be destroyed after its memory is freed (GCC bug 80816).
    static tbb::enumerable_thread_specific<std::vector<std::array<std::uint32_t, lanes>>> allSizes(
        powerOfThree(Pegs));
    const std::span sizes(allSizes.local());
    const auto forEachSize = [&](auto visit) HWY_ATTR {
        for (const PackedSecret& secret : batch.secrets) {
            const auto [low, high] = guesses.positionsNumbers(secret);
            for (int lane = 0; lane < lanes; ++lane) {
                visit(costs[lane], sizes[low[lane] + powerOfThree(3) * high[lane]][lane]);
            }
        }
    };
    std::ranges::fill(costs, 0);
    if (batch.costModel.measure() == Measure::Largest) {
        forEachSize([](Cost& cost, std::uint32_t& size) { cost = std::max<Cost>(cost, ++size); });
    } else {
        forEachSize([weights = batch.costModel.weights().data()](Cost& cost, std::uint32_t& size) {
            cost += weights[size + 1] - weights[size];
            ++size;
        });
    }
    if (8 * batch.secrets.size() < sizes.size()) {
        forEachSize([](Cost&, std::uint32_t& size) { size = 0; });
    } else {
        std::ranges::fill(sizes, std::array<std::uint32_t, lanes>{});
    }
    return anyUnder(costs, cutoff);
}

template <int Pegs, auto CostOf>
HWY_NOINLINE int findBlock(const Batch& batch, Cost cutoff, BlockCosts& costs) {
    int index = 0;
    for (const Block& block : batch.blocks) {
        std::array<bool, blockLanes / lanes> under{};
        for (int lane = 0; lane < blockLanes; lane += lanes) {
            under[lane / lanes] = CostOf(Guesses<Pegs>(block, lane, batch.rules.repeats), batch, cutoff,
                                         Costs(&costs[lane], lanes));
        }
        if (std::ranges::count(under, true) > 0) {
            for (int lane = 0; lane < blockLanes; ++lane) {
                costs[lane] = under[lane / lanes] ? costs[lane] : cutoff;
            }
            break;
        }
        ++index;
    }
    return index;
}

template <int Pegs>
int findBlockFor(const Batch& batch, Cost cutoff, BlockCosts& costs) {
    const Measure measure = batch.costModel.measure();
    if (batch.rules.marking == memo::Marking::Positions) {
        return findBlock<Pegs, costPositions<Pegs>>(batch, cutoff, costs);
    }
    if (measure == Measure::Collisions) {
        return findBlock<Pegs, costCollisions<Pegs>>(batch, cutoff, costs);
    }
    if ((measure == Measure::Largest || measure == Measure::Floor) && cutoff <= byteLimit) {
        return findBlock<Pegs, costInBytes<Pegs>>(batch, cutoff, costs);
    }
    return findBlock<Pegs, costByWeights<Pegs>>(batch, cutoff, costs);
}

[[maybe_unused]] int findAnyBlock(const Batch& batch, Cost cutoff, BlockCosts& costs) {
    static_assert(memo::pegsRange.least == 3 && memo::pegsRange.most == 6);
    constexpr std::array finders{findBlockFor<3>, findBlockFor<4>, findBlockFor<5>, findBlockFor<6>};
    return finders[batch.rules.pegs - memo::pegsRange.least](batch, cutoff, costs);
}

} // namespace
} // namespace guesswork::solver::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace guesswork::solver::search {

namespace {

struct Variant {
    std::int64_t target;
    int (*find)(const Batch&, Cost, BlockCosts&);
};

/// Best first. Highway's own dispatch is not used, since it would link libhwy, and version 1.0.3 of that
/// spends 5 ms of every launch calibrating a timer.
std::vector<Variant> usableVariants() {
    std::vector<Variant> variants;
#if HWY_ARCH_X86 && defined(__GNUC__) && (HWY_TARGETS & HWY_AVX2)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2")) {
        variants.push_back({HWY_AVX2, N_AVX2::findAnyBlock});
    }
#endif
#if HWY_ARCH_X86 && defined(__GNUC__) && (HWY_TARGETS & HWY_SSSE3)
    if (__builtin_cpu_supports("ssse3")) {
        variants.push_back({HWY_SSSE3, N_SSSE3::findAnyBlock});
    }
#endif
    variants.push_back({HWY_STATIC_TARGET, HWY_STATIC_DISPATCH(findAnyBlock)});
    return variants;
}

auto& chosenFinder() {
    static std::atomic finder = usableVariants().front().find;
    return finder;
}

} // namespace

int firstBlockUnder(const Batch& batch, Cost cutoff, BlockCosts& costs) {
    return chosenFinder().load()(batch, cutoff, costs);
}

std::vector<std::int64_t> vectorTargets() {
    std::vector<std::int64_t> targets;
    std::ranges::transform(usableVariants(), std::back_inserter(targets), &Variant::target);
    return targets;
}

void useVectorTarget(std::int64_t target) {
    const std::vector<Variant> variants = usableVariants();
    const auto wanted = std::ranges::find(variants, target, &Variant::target);
    chosenFinder() = (wanted != variants.end() ? *wanted : variants.front()).find;
}

} // namespace guesswork::solver::search
#endif

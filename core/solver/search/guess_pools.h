#pragma once

#include "core/solver/search/kernel.h"
#include "core/solver/search/symmetry.h"
#include "core/solver/search/work_counter.h"

#include <map>
#include <memory>
#include <mutex>

namespace guesswork::solver::search {

/// Guesses in the block layout that the SIMD kernel reads.
class GuessList {
public:
    explicit GuessList(int pegs, Codes guesses = {});

    void add(const PackedCode& guess);

    [[nodiscard]] int size() const { return size_; }
    PackedCode operator[](int index) const;
    /// Lanes after the last guess are padding; ignore their costs.
    [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }

private:
    int pegs_;
    int size_ = 0;
    std::vector<Block> blocks_;
};

/// Every valid code, in symbol order.
std::vector<PackedCode> everyCode(const memo::Rules& rules);

/// Caches the lists of guesses worth trying, since many positions have the same spare symbols.
class GuessPools {
public:
    GuessPools(const memo::Rules& rules, WorkCounter& counter) : rules_(rules), counter_(counter) {}

    using Pool = std::shared_ptr<const GuessList>;

    /// In symbol order. Includes every canonical guess, and maybe equivalent ones: filtering takes time, so
    /// it is more thorough the more `secrets` the guesses will be evaluated against. Thread-safe.
    Pool poolFor(const Symmetry& symmetry, int secrets);
    /// A pool in which no two guesses differ only in `spare` symbols. Thread-safe.
    Pool tightPoolFor(SpareSymbols spare);

private:
    struct CacheEntry {
        Pool pool;
        bool isTight = false; ///< If false, `pool` is borrowed from a position with fewer spare symbols.
        int secretsServed = 0;
    };

    Pool existingPoolFor(SpareSymbols spare, int secrets);

    const memo::Rules& rules_;
    WorkCounter& counter_;
    std::mutex mutex_;
    std::map<SpareSymbols, CacheEntry> cache_;
    int guessesKept_ = 0;
};

} // namespace guesswork::solver::search

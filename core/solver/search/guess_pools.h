#pragma once

#include "core/solver/search/effort.h"
#include "core/solver/search/guess_list.h"
#include "core/solver/search/symmetry.h"

#include <map>
#include <memory>
#include <mutex>

namespace guesswork::solver::search {

/// Every valid code, in symbol order.
std::vector<PackedCode> everyCode(const memo::Rules& rules);

/// The guesses worth trying in a position, kept for the many others with the same spare symbols.
class GuessPools {
public:
    GuessPools(const memo::Rules& rules, Effort& effort) : rules_(rules), effort_(effort) {}

    using Pool = std::shared_ptr<const GuessList>;

    /// In symbol order, with the first of each kind among them. Leaving out the others takes time, so it
    /// is done more thoroughly the more `secrets` they are to be rated against. Thread-safe.
    Pool poolFor(const Symmetry& symmetry, int secrets);
    /// With no two guesses that differ only in `spare` symbols. Thread-safe.
    Pool tightPoolFor(SpareSymbols spare);

private:
    struct Stock {
        Pool pool;
        bool isTight = false; ///< Otherwise it is on loan from a position with fewer spare symbols.
        int secretsServed = 0;
    };

    Pool existingPoolFor(SpareSymbols spare, int secrets);

    const memo::Rules& rules_;
    Effort& effort_;
    std::mutex mutex_;
    std::map<SpareSymbols, Stock> stocks_;
    int guessesKept_ = 0;
};

} // namespace guesswork::solver::search

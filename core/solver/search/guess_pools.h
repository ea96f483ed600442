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

    /// In symbol order, with the first of each kind among them. Sifting out the rest pays only when
    /// there are many `secrets` to rate them against. Thread-safe.
    std::shared_ptr<const GuessList> poolFor(const Symmetry& symmetry, int secrets);

private:
    std::shared_ptr<const GuessList> shared(SpareSymbols spare);

    const memo::Rules& rules_;
    Effort& effort_;
    std::mutex mutex_;
    std::map<SpareSymbols, std::shared_ptr<const GuessList>> pools_;
    int guessesKept_ = 0;
};

} // namespace guesswork::solver::search

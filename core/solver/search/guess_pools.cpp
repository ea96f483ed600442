#include "core/solver/search/guess_pools.h"

#include "core/solver/search/rater.h"

namespace guesswork::solver::search {
namespace {

constexpr Work workPerListedGuess = 10;

unsigned allButFirst(unsigned symbols) {
    return symbols & (symbols - 1);
}

/// Whether symbols that are interchangeable under `fewer` are so under `more` too.
bool isWithin(SpareSymbols fewer, SpareSymbols more) {
    const auto isSubset = [](unsigned part, unsigned whole) { return (part & ~whole) == 0; };
    return isSubset(fewer.eliminated, more.eliminated) &&
           (isSubset(fewer.unplayed, more.unplayed) || isSubset(fewer.unplayed, more.eliminated));
}

/// `spare` holds what the pegs before `place` have not used, and `barred` what may not come again.
template <typename Visit>
void visitCodesFrom(int place, const PackedCode& start, SpareSymbols spare, unsigned barred,
                    const memo::Rules& rules, Visit& visit) {
    const unsigned skipped = barred | allButFirst(spare.unplayed) | allButFirst(spare.eliminated);
    for (int symbol = 0; symbol < rules.symbols; ++symbol) {
        const unsigned bit = 1U << symbol;
        if ((skipped & bit) != 0) {
            continue;
        }
        PackedCode code = start;
        code.put(place, static_cast<memo::Symbol>(symbol));
        if (place + 1 == rules.pegs) {
            visit(code);
            continue;
        }
        // Where it may repeat, one eliminated symbol does the work of them all.
        const unsigned usedUp = rules.repeats ? 0 : bit;
        const SpareSymbols left{static_cast<SymbolSet>(spare.unplayed & ~bit),
                                static_cast<SymbolSet>(spare.eliminated & ~usedUp)};
        visitCodesFrom(place + 1, code, left, barred | usedUp, rules, visit);
    }
}

template <typename Filter>
std::shared_ptr<const GuessList> listGuesses(const memo::Rules& rules, SpareSymbols spare, Effort& effort,
                                             Filter wanted) {
    const auto guesses = std::make_shared<GuessList>(rules.pegs);
    Work seen = 0;
    auto add = [&](const PackedCode& guess) {
        ++seen;
        if (wanted(guess)) {
            guesses->add(guess);
        }
    };
    visitCodesFrom(0, {}, spare, 0, rules, add);
    effort.spend(seen * workPerListedGuess);
    return guesses;
}

} // namespace

std::vector<PackedCode> everyCode(const memo::Rules& rules) {
    std::vector<PackedCode> codes;
    codes.reserve(codeCount(rules));
    auto add = [&](const PackedCode& code) { codes.push_back(code); };
    visitCodesFrom(0, {}, {}, 0, rules, add);
    return codes;
}

GuessPools::Pool GuessPools::poolFor(const Symmetry& symmetry, int secrets) {
    constexpr int secretsWorthSifting = 400;
    if (secrets >= secretsWorthSifting && symmetry.movesPlaces()) {
        return listGuesses(rules_, symmetry.spare(), effort_,
                           [&](const PackedCode& guess) { return symmetry.isFirstOfKind(rules_, guess); });
    }
    const Pool existing = existingPoolFor(symmetry.spare(), secrets);
    return existing ? existing : tightPoolFor(symmetry.spare());
}

GuessPools::Pool GuessPools::existingPoolFor(SpareSymbols spare, int secrets) {
    const std::scoped_lock lock(mutex_);
    Stock& stock = stocks_[spare];
    if (stock.isTight) {
        return stock.pool;
    }
    // A loan ends once its needless guesses have cost about as much as listing a tight pool would.
    constexpr Work workWorthListing = 200;
    stock.secretsServed += secrets;
    if (stock.secretsServed * workPerSecret(rules_) > workWorthListing) {
        return nullptr;
    }
    for (const auto& [itsSpare, other] : stocks_) {
        if (other.isTight && isWithin(itsSpare, spare) &&
            (!stock.pool || other.pool->size() < stock.pool->size())) {
            stock.pool = other.pool;
        }
    }
    return stock.pool;
}

GuessPools::Pool GuessPools::tightPoolFor(SpareSymbols spare) {
    constexpr int mostGuessesKept = 4'000'000;
    std::unique_lock lock(mutex_);
    if (const Stock& stock = stocks_[spare]; stock.isTight) {
        return stock.pool;
    }
    lock.unlock();
    Pool pool = listGuesses(rules_, spare, effort_, [](const PackedCode&) { return true; });
    lock.lock();
    guessesKept_ += pool->size();
    if (guessesKept_ > mostGuessesKept) {
        stocks_.clear();
        guessesKept_ = pool->size();
    }
    stocks_[spare] = {pool, true};
    return pool;
}

} // namespace guesswork::solver::search

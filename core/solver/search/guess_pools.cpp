#include "core/solver/search/guess_pools.h"

#include "core/solver/search/guess_evaluator.h"

namespace guesswork::solver::search {
namespace {

constexpr Work workPerListedGuess = 10;

unsigned allButFirst(unsigned symbols) {
    return symbols & (symbols - 1);
}

/// Whether symbols that are interchangeable under `fewer` are also interchangeable under `more`.
bool isWithin(SpareSymbols fewer, SpareSymbols more) {
    const auto isSubset = [](unsigned part, unsigned whole) { return (part & ~whole) == 0; };
    return isSubset(fewer.eliminated, more.eliminated) &&
           (isSubset(fewer.unplayed, more.unplayed) || isSubset(fewer.unplayed, more.eliminated));
}

/// `spare` is the spare symbols not used before `place`; `barred` is the symbols that may not be repeated.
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
        // If repeats are allowed, one eliminated symbol can stand in for all of them.
        const unsigned usedUp = rules.repeats ? 0 : bit;
        const SpareSymbols left{static_cast<SymbolSet>(spare.unplayed & ~bit),
                                static_cast<SymbolSet>(spare.eliminated & ~usedUp)};
        visitCodesFrom(place + 1, code, left, barred | usedUp, rules, visit);
    }
}

template <typename Filter>
std::shared_ptr<const GuessList> listGuesses(const memo::Rules& rules, SpareSymbols spare,
                                             WorkCounter& counter, Filter wanted) {
    const auto guesses = std::make_shared<GuessList>(rules.pegs);
    Work seen = 0;
    auto add = [&](const PackedCode& guess) {
        ++seen;
        if (wanted(guess)) {
            guesses->add(guess);
        }
    };
    visitCodesFrom(0, {}, spare, 0, rules, add);
    counter.spend(seen * workPerListedGuess);
    return guesses;
}

} // namespace

GuessList::GuessList(int pegs, Codes guesses) : pegs_(pegs) {
    blocks_.reserve((guesses.size() + blockLanes - 1) / blockLanes);
    for (const PackedCode& guess : guesses) {
        add(guess);
    }
}

void GuessList::add(const PackedCode& guess) {
    const int lane = size_++ % blockLanes;
    if (lane == 0) {
        blocks_.emplace_back();
    }
    Block& block = blocks_.back();
    std::uint64_t seen = 0; // A 4-bit counter per symbol: its pegs so far.
    for (int place = 0, pegs = pegs_; place < pegs; ++place) {
        const memo::Symbol symbol = guess[place];
        block.symbols[place][lane] = symbol;
        block.earlier[place][lane] = static_cast<std::uint8_t>(((seen >> (4 * symbol)) & 0xF) * pegUnit + 1);
        seen += std::uint64_t{1} << (4 * symbol);
    }
}

PackedCode GuessList::operator[](int index) const {
    const Block& block = blocks_[index / blockLanes];
    PackedCode guess;
    for (int place = 0; place < pegs_; ++place) {
        guess.put(place, block.symbols[place][index % blockLanes]);
    }
    return guess;
}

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
        return listGuesses(rules_, symmetry.spare(), counter_,
                           [&](const PackedCode& guess) { return symmetry.isCanonical(rules_, guess); });
    }
    const Pool existing = existingPoolFor(symmetry.spare(), secrets);
    return existing ? existing : tightPoolFor(symmetry.spare());
}

GuessPools::Pool GuessPools::existingPoolFor(SpareSymbols spare, int secrets) {
    const std::scoped_lock lock(mutex_);
    CacheEntry& entry = cache_[spare];
    if (entry.isTight) {
        return entry.pool;
    }
    // Stop borrowing once the redundant guesses have cost about as much as building a tight pool.
    constexpr Work workWorthListing = 200;
    entry.secretsServed += secrets;
    if (entry.secretsServed * workPerSecret(rules_) > workWorthListing) {
        return nullptr;
    }
    for (const auto& [itsSpare, other] : cache_) {
        if (other.isTight && isWithin(itsSpare, spare) &&
            (!entry.pool || other.pool->size() < entry.pool->size())) {
            entry.pool = other.pool;
        }
    }
    return entry.pool;
}

GuessPools::Pool GuessPools::tightPoolFor(SpareSymbols spare) {
    constexpr int mostGuessesKept = 4'000'000;
    std::unique_lock lock(mutex_);
    if (const CacheEntry& entry = cache_[spare]; entry.isTight) {
        return entry.pool;
    }
    lock.unlock();
    Pool pool = listGuesses(rules_, spare, counter_, [](const PackedCode&) { return true; });
    lock.lock();
    guessesKept_ += pool->size();
    if (guessesKept_ > mostGuessesKept) {
        cache_.clear();
        guessesKept_ = pool->size();
    }
    cache_[spare] = {pool, true};
    return pool;
}

} // namespace guesswork::solver::search

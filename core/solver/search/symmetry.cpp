#include "core/solver/search/symmetry.h"

#include <bit>

namespace guesswork::solver::search {
namespace {

SymbolSet allSymbols(const memo::Rules& rules) {
    return static_cast<SymbolSet>((1U << rules.symbols) - 1);
}

bool holds(unsigned symbols, memo::Symbol symbol) {
    return ((symbols >> symbol) & 1U) != 0;
}

/// Extends `relabelling` to the newly played symbols so that it maps `guess` to itself. False if impossible.
bool extendToKeep(Relabelling& relabelling, const PackedCode& guess, int pegs, unsigned freeNames) {
    for (int place = 0; place < pegs; ++place) {
        memo::Symbol& name = relabelling.names[guess[relabelling.sources[place]]];
        if (name == Relabelling::unnamed && holds(freeNames, guess[place])) {
            name = guess[place];
            freeNames &= ~(1U << name);
        }
        if (name != guess[place]) {
            return false;
        }
    }
    return true;
}

/// Whether relabelling `guess`, with the lowest available spare symbols, makes it earlier in symbol order.
bool becomesEarlier(const PackedCode& guess, Relabelling relabelling, SpareSymbols spare,
                    const memo::Rules& rules) {
    const auto takeFirst = [](SymbolSet& symbols) {
        const auto first = static_cast<memo::Symbol>(std::countr_zero(symbols));
        symbols &= static_cast<SymbolSet>(symbols - 1);
        return first;
    };
    const SymbolSet eliminated = spare.eliminated;
    for (int place = 0; place < rules.pegs; ++place) {
        const memo::Symbol symbol = guess[relabelling.sources[place]];
        memo::Symbol& name = relabelling.names[symbol];
        if (holds(eliminated, symbol)) {
            name = rules.repeats ? static_cast<memo::Symbol>(std::countr_zero(eliminated))
                                 : takeFirst(spare.eliminated);
        } else if (name == Relabelling::unnamed) {
            name = takeFirst(spare.unplayed);
        }
        if (name != guess[place]) {
            return name < guess[place];
        }
    }
    return false;
}

} // namespace

Symmetry::Symmetry(const memo::Rules& rules)
    : unplayed_(allSymbols(rules)), relabellings_(Relabelling::allOrders(rules.pegs)) {
    relabellings_.erase(relabellings_.begin());
}

Symmetry Symmetry::after(const memo::Rules& rules, const PackedCode& guess, Codes part) const {
    Symmetry next;
    next.unplayed_ = unplayed_ & ~symbolsIn({&guess, 1});
    next.eliminated_ = allSymbols(rules) & ~symbolsIn(part);
    // A relabelling that fixes the guess maps parts onto parts, so testing one member is enough.
    const auto keepsPart = [&](const Relabelling& relabelling) {
        return rules.marking == memo::Marking::Counts ||
               std::ranges::binary_search(part,
                                          PackedCode(relabelling.of(part.front().unpacked(rules.pegs))));
    };
    for (Relabelling relabelling : relabellings_) {
        if (extendToKeep(relabelling, guess, rules.pegs, unplayed_) && keepsPart(relabelling)) {
            next.relabellings_.push_back(relabelling);
        }
    }
    return next;
}

SpareSymbols Symmetry::spare() const {
    // A class of one symbol has no symmetry. Reporting it as empty lets more positions share a pool.
    const auto ifSeveral = [](unsigned symbols) {
        return static_cast<SymbolSet>((symbols & (symbols - 1)) != 0 ? symbols : 0);
    };
    return {ifSeveral(unplayed_ & ~eliminated_), ifSeveral(eliminated_)};
}

bool Symmetry::isCanonical(const memo::Rules& rules, const PackedCode& guess) const {
    const SpareSymbols spare{static_cast<SymbolSet>(unplayed_ & ~eliminated_), eliminated_};
    return std::ranges::none_of(relabellings_, [&](const Relabelling& relabelling) {
        return becomesEarlier(guess, relabelling, spare, rules);
    });
}

} // namespace guesswork::solver::search

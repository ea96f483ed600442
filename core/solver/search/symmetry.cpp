#include "core/solver/search/symmetry.h"

#include <bit>
#include <numeric>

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

/// Counts over a set of codes that any relabelling must preserve. They prune the search for one.
struct SymbolCounts {
    SymbolCounts(Codes all, int pegs) : codes(all) {
        for (const PackedCode& code : codes) {
            for (int place = 0; place < pegs; ++place) {
                ++inPlace[code[place]][place];
                for (int other = 0; other < pegs; ++other) {
                    ++together[code[place]][code[other]];
                }
            }
        }
    }

    Codes codes;
    std::array<std::array<int, mostPegs>, mostSymbols> inPlace{};
    std::array<std::array<int, mostSymbols>, mostSymbols> together{};
};

struct Matcher {
    /// Whether `symbol` can be renamed to `name`, given the names chosen for the earlier symbols.
    [[nodiscard]] bool suits(int symbol, int name, const Relabelling& relabelling) const {
        for (int place = 0; place < rules.pegs; ++place) {
            if (from.inPlace[symbol][relabelling.sources[place]] != to.inPlace[name][place]) {
                return false;
            }
        }
        for (int earlier = 0; earlier < symbol; ++earlier) {
            const int itsName = relabelling.names[earlier];
            if (itsName == name || from.together[symbol][earlier] != to.together[name][itsName]) {
                return false;
            }
        }
        return true;
    }

    bool nameFrom(int symbol, Relabelling& relabelling) const {
        if (symbol == rules.symbols) {
            return std::ranges::all_of(from.codes, [&](const PackedCode& code) {
                return std::ranges::binary_search(to.codes,
                                                  PackedCode(relabelling.of(code.unpacked(rules.pegs))));
            });
        }
        for (int name = 0; name < rules.symbols; ++name) {
            relabelling.names[symbol] = static_cast<memo::Symbol>(name);
            if (suits(symbol, name, relabelling) && nameFrom(symbol + 1, relabelling)) {
                return true;
            }
        }
        return false;
    }

    const memo::Rules& rules;
    SymbolCounts from;
    SymbolCounts to;
};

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

std::vector<Relabelling> Relabelling::allOrders(int pegs) {
    Relabelling order{};
    std::iota(order.sources.begin(), order.sources.end(), std::uint8_t{0});
    order.names.fill(unnamed);
    std::vector<Relabelling> orders;
    do {
        orders.push_back(order);
    } while (std::next_permutation(order.sources.begin(), order.sources.begin() + std::min(pegs, mostPegs)));
    return orders;
}

memo::Code Relabelling::of(const memo::Code& code) const {
    memo::Code image(code.size());
    for (int place = 0; place < code.size(); ++place) {
        const memo::Symbol symbol = code[sources[place]];
        image[place] = names[symbol] == unnamed ? symbol : names[symbol];
    }
    return image;
}

std::optional<Relabelling> relabellingBetween(Codes from, Codes to, const memo::Rules& rules) {
    if (from.size() != to.size()) {
        return std::nullopt;
    }
    const Matcher matcher{rules, {from, rules.pegs}, {to, rules.pegs}};
    for (Relabelling relabelling : Relabelling::allOrders(rules.pegs)) {
        if (matcher.nameFrom(0, relabelling)) {
            return relabelling;
        }
    }
    return std::nullopt;
}

} // namespace guesswork::solver::search

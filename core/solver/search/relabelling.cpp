#include "core/solver/search/relabelling.h"

#include <numeric>

namespace guesswork::solver::search {
namespace {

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

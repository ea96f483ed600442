#pragma once

#include "core/memo/code.h"

#include <array>
#include <bitset>
#include <span>
#include <vector>

namespace guesswork::proof {

/// A statement about the secret: that a symbol is in a place, or that it occurs at least so many times.
struct Fact {
    memo::Symbol symbol = 0;
    std::optional<int> place = {};
    int copies = 1;    ///< Only without a place.
    bool holds = true; ///< If false, the fact is that the statement is untrue.

    static Fact at(int symbol, int place) { return {static_cast<memo::Symbol>(symbol), place}; }
    static Fact in(int symbol, int copies = 1) { return {static_cast<memo::Symbol>(symbol), {}, copies}; }

    [[nodiscard]] Fact denied() const { return {symbol, place, copies, !holds}; }
    [[nodiscard]] bool isTrueOf(const memo::Code& code) const {
        return (place ? code[*place] == symbol : code.count(symbol) >= copies) == holds;
    }
    bool operator==(const Fact&) const = default;
};

/// Every statement that can be made under `rules`, each as a fact that holds.
std::vector<Fact> allStatements(const memo::Rules& rules);

/// A grid of ticks and crosses, symbol by place, with how often each symbol may occur. It fills in what needs
/// no thought: a tick crosses out the rest of its place, and a symbol that is out is crossed out everywhere.
class Notes {
public:
    explicit Notes(const memo::Rules& rules = {});
    /// Where facts contradict each other, the later one counts.
    Notes(const memo::Rules& rules, std::span<const Fact> facts);

    /// Changes nothing if the opposite is known.
    void add(const Fact& fact);
    void add(std::span<const Fact> facts);

    [[nodiscard]] bool knows(const Fact& fact) const;
    [[nodiscard]] bool knows(std::span<const Fact> facts) const;
    [[nodiscard]] bool isOpen(const Fact& fact) const { return !knows(fact) && !knows(fact.denied()); }
    /// How often the symbol is known to occur, at least.
    [[nodiscard]] int copiesOf(int symbol) const { return least_[symbol]; }
    /// The code, once every place has a tick.
    [[nodiscard]] std::optional<memo::Code> solution() const;

    bool operator==(const Notes&) const = default;

private:
    void fillIn(int symbol);

    int symbols_;
    memo::PerPeg<std::optional<memo::Symbol>> ticked_;
    memo::PerPeg<std::bitset<memo::symbolsRange.most>> crossed_;
    std::array<int, memo::symbolsRange.most> least_{};
    std::array<int, memo::symbolsRange.most> most_{};
};

} // namespace guesswork::proof

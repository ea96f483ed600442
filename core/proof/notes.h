#pragma once

#include "core/proof/fact.h"

#include <optional>
#include <span>

namespace guesswork::proof {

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
    void add(FactSet facts);

    [[nodiscard]] const FactSet& known() const { return known_; }
    [[nodiscard]] bool knows(const Fact& fact) const { return known_.has(fact); }
    [[nodiscard]] bool knows(std::span<const Fact> facts) const;
    [[nodiscard]] bool isOpen(const Fact& fact) const { return !knows(fact) && !knows(fact.denied()); }
    /// How often the symbol may occur.
    [[nodiscard]] Range copiesOf(int symbol) const;
    [[nodiscard]] int ticks() const { return FactSet::bitsIn(known_.words_[FactSet::Ticks]); }
    [[nodiscard]] bool isSolved() const { return ticks() == pegs_; }
    [[nodiscard]] std::optional<memo::Symbol> tickIn(int place) const;
    /// The code, once every place has a tick.
    [[nodiscard]] std::optional<memo::Code> solution() const;

    bool operator==(const Notes&) const = default;

private:
    /// The symbol's bits in one part of what is known.
    [[nodiscard]] unsigned bitsOf(FactSet::Part part, int symbol) const;
    void set(FactSet::Part part, int symbol, unsigned bits);
    void fillIn(int symbol, int least, int most);

    int pegs_;
    int symbols_;
    FactSet known_;
};

} // namespace guesswork::proof

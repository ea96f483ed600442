#include "core/proof/notes.h"

#include <algorithm>

namespace guesswork::proof {
namespace {

constexpr unsigned lowestBits(int count) {
    return (1U << count) - 1;
}

int bitsSet(unsigned bits) {
    static constexpr auto counts = [] {
        std::array<std::uint8_t, lowestBits(memo::pegsRange.most) + 1> table{};
        for (unsigned value = 0; value < table.size(); ++value) {
            table[value] = static_cast<std::uint8_t>(std::popcount(value));
        }
        return table;
    }();
    return counts[bits];
}

} // namespace

Notes::Notes(const memo::Rules& rules) : pegs_(rules.pegs), symbols_(rules.symbols) {
    for (int symbol = 0; symbol < symbols_; ++symbol) {
        fillIn(symbol, 0, rules.repeats ? pegs_ : 1);
    }
}

Notes::Notes(const memo::Rules& rules, std::span<const Fact> facts) : Notes(rules) {
    std::for_each(facts.rbegin(), facts.rend(), [this](const Fact& fact) { add(fact); });
}

unsigned Notes::bitsOf(FactSet::Part part, int symbol) const {
    return static_cast<unsigned>(known_.words_[part] >> (symbol * FactSet::bitsPerSymbol)) &
           lowestBits(pegs_);
}

void Notes::set(FactSet::Part part, int symbol, unsigned bits) {
    known_.words_[part] |= FactSet::Word{bits & lowestBits(pegs_)} << (symbol * FactSet::bitsPerSymbol);
}

Range Notes::copiesOf(int symbol) const {
    return {bitsSet(bitsOf(FactSet::Has, symbol)), pegs_ - bitsSet(bitsOf(FactSet::Lacks, symbol))};
}

void Notes::add(const Fact& fact) {
    if (!isOpen(fact)) {
        return;
    }
    if (!fact.place) {
        fillIn(fact.symbol, fact.holds ? fact.copies : 0, fact.holds ? pegs_ : fact.copies - 1);
        return;
    }
    known_.insert(fact);
    fillIn(fact.symbol, 0, pegs_);
    for (int other = 0; fact.holds && other < symbols_; ++other) {
        if (other != fact.symbol) {
            add(Fact::at(other, *fact.place).denied());
        }
    }
}

void Notes::add(std::span<const Fact> facts) {
    for (const Fact& fact : facts) {
        add(fact);
    }
}

void Notes::add(FactSet facts) {
    while (!facts.isEmpty()) {
        add(facts.takeFirst());
    }
}

void Notes::fillIn(int symbol, int least, int most) {
    const Range before = copiesOf(symbol);
    const unsigned ticked = bitsOf(FactSet::Ticks, symbol);
    const int places = pegs_ - bitsSet(bitsOf(FactSet::Crosses, symbol));
    least = std::max({least, before.least, bitsSet(ticked)});
    most = std::max(least, std::min({most, before.most, places}));
    set(FactSet::Has, symbol, lowestBits(least));
    set(FactSet::Lacks, symbol, ~lowestBits(most));
    if (bitsSet(ticked) == most) {
        set(FactSet::Crosses, symbol, ~ticked);
    }
}

bool Notes::knows(std::span<const Fact> facts) const {
    return FactSet(facts).without(known_).isEmpty();
}

std::optional<memo::Symbol> Notes::tickIn(int place) const {
    for (int symbol = 0; symbol < symbols_; ++symbol) {
        if (knows(Fact::at(symbol, place))) {
            return static_cast<memo::Symbol>(symbol);
        }
    }
    return std::nullopt;
}

std::optional<memo::Code> Notes::solution() const {
    if (!isSolved()) {
        return std::nullopt;
    }
    memo::Code code(pegs_);
    for (int place = 0; place < pegs_; ++place) {
        code[place] = *tickIn(place);
    }
    return code;
}

} // namespace guesswork::proof

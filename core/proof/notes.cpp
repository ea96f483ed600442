#include "core/proof/notes.h"

#include <algorithm>

namespace guesswork::proof {

std::vector<Fact> allStatements(const memo::Rules& rules) {
    std::vector<Fact> statements;
    for (int copies = 1; copies <= (rules.repeats ? rules.pegs : 1); ++copies) {
        for (int symbol = 0; symbol < rules.symbols; ++symbol) {
            statements.push_back(Fact::in(symbol, copies));
        }
    }
    for (int place = 0; place < rules.pegs; ++place) {
        for (int symbol = 0; symbol < rules.symbols; ++symbol) {
            statements.push_back(Fact::at(symbol, place));
        }
    }
    return statements;
}

Notes::Notes(const memo::Rules& rules) : symbols_(rules.symbols), ticked_(rules.pegs), crossed_(rules.pegs) {
    most_.fill(rules.repeats ? rules.pegs : 1);
}

Notes::Notes(const memo::Rules& rules, std::span<const Fact> facts) : Notes(rules) {
    std::for_each(facts.rbegin(), facts.rend(), [this](const Fact& fact) { add(fact); });
}

void Notes::add(const Fact& fact) {
    if (!isOpen(fact)) {
        return;
    }
    if (fact.place && fact.holds) {
        ticked_[*fact.place] = fact.symbol;
        crossed_[*fact.place].set().reset(fact.symbol);
    } else if (fact.place) {
        crossed_[*fact.place].set(fact.symbol);
    } else if (fact.holds) {
        least_[fact.symbol] = fact.copies;
    } else {
        most_[fact.symbol] = fact.copies - 1;
    }
    for (int symbol = 0; symbol < symbols_; ++symbol) {
        fillIn(symbol);
    }
}

void Notes::add(std::span<const Fact> facts) {
    for (const Fact& fact : facts) {
        add(fact);
    }
}

void Notes::fillIn(int symbol) {
    const int ticks = ticked_.count(static_cast<memo::Symbol>(symbol));
    const auto places =
        std::ranges::count_if(crossed_, [symbol](const auto& crosses) { return !crosses[symbol]; });
    least_[symbol] = std::max(least_[symbol], ticks);
    most_[symbol] = std::max(least_[symbol], std::min(most_[symbol], static_cast<int>(places)));
    for (int place = 0; place < ticked_.size() && ticks == most_[symbol]; ++place) {
        crossed_[place][symbol] = ticked_[place] != symbol;
    }
}

bool Notes::knows(const Fact& fact) const {
    if (fact.place) {
        return fact.holds ? ticked_[*fact.place] == fact.symbol : crossed_[*fact.place][fact.symbol];
    }
    return fact.holds ? least_[fact.symbol] >= fact.copies : most_[fact.symbol] < fact.copies;
}

bool Notes::knows(std::span<const Fact> facts) const {
    return std::ranges::all_of(facts, [this](const Fact& fact) { return knows(fact); });
}

std::optional<memo::Code> Notes::solution() const {
    if (ticked_.count(std::nullopt) > 0) {
        return std::nullopt;
    }
    memo::Code code(ticked_.size());
    for (int place = 0; place < code.size(); ++place) {
        code[place] = *ticked_[place];
    }
    return code;
}

} // namespace guesswork::proof

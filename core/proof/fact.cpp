#include "core/proof/fact.h"

namespace guesswork::proof {

FactKind kindOf(const Fact& fact) {
    if (fact.place) {
        return fact.holds ? FactKind::At : FactKind::NotAt;
    }
    if (fact.copies == 1) {
        return fact.holds ? FactKind::In : FactKind::Out;
    }
    return fact.holds ? FactKind::AtLeast : FactKind::AtMost;
}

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

FactSet::FactSet(std::span<const Fact> facts) {
    for (const Fact& fact : facts) {
        insert(fact);
    }
}

FactSet FactSet::about(const memo::Code& code, const memo::Rules& rules) {
    FactSet facts;
    for (const Fact& statement : allStatements(rules)) {
        facts.insert(statement.isTrueOf(code) ? statement : statement.denied());
    }
    return facts;
}

Fact FactSet::takeFirst() {
    int word = 0;
    while (words_.at(word) == 0) {
        ++word;
    }
    const int bit = std::countr_zero(words_[word]);
    words_[word] &= words_[word] - 1;
    const int symbol = bit / bitsPerSymbol;
    const int number = bit % bitsPerSymbol;
    const Fact statement = word >= Ticks ? Fact::at(symbol, number) : Fact::in(symbol, number + 1);
    return word == Has || word == Ticks ? statement : statement.denied();
}

std::vector<Fact> FactSet::list() const {
    std::vector<Fact> facts(size());
    FactSet left = *this;
    for (Fact& fact : facts) {
        fact = left.takeFirst();
    }
    return facts;
}

} // namespace guesswork::proof

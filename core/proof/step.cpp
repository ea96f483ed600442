#include "core/proof/step.h"

#include <algorithm>

namespace guesswork::proof {

Technique techniqueOf(Argument argument) {
    using enum Argument;
    constexpr std::array firstOfTechnique{BlackMark,      LastSymbol, AllPegs, RightPlaces,
                                          SwappedSymbols, Trial,      WhatIf};
    return static_cast<Technique>(std::ranges::upper_bound(firstOfTechnique, argument) -
                                  firstOfTechnique.begin() - 1);
}

bool Step::speaksOf(int row, int place, memo::Symbol symbol) const {
    const bool isCited = std::ranges::count(rows, row) > 0;
    if (subjects.empty() || argument == Argument::OtherSymbols) {
        return isCited;
    }
    return (isCited || rows.empty()) && std::ranges::any_of(subjects, [&](const Fact& fact) {
               return fact.symbol == symbol && fact.place.value_or(place) == place;
           });
}

FactKind kindOf(const Fact& fact) {
    if (fact.place) {
        return fact.holds ? FactKind::At : FactKind::NotAt;
    }
    if (fact.copies == 1) {
        return fact.holds ? FactKind::In : FactKind::Out;
    }
    return fact.holds ? FactKind::AtLeast : FactKind::AtMost;
}

} // namespace guesswork::proof

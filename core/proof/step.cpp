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
    // The reason of such a count names the pegs that the notes have settled.
    const bool namesNotes =
        !isImpossible && (argument == Argument::RowMarks || argument == Argument::RightPlaces);
    return std::ranges::count(rows, row) > 0 &&
           std::ranges::any_of(namesNotes ? premises : subjects, [&](const Fact& fact) {
               return fact.symbol == symbol && fact.place.value_or(place) == place;
           });
}

int chapterOf(Technique technique) {
    return static_cast<int>(std::ranges::find(chapters, technique) - chapters.begin());
}

int sizeOf(std::span<const Step> steps) {
    int size = 0;
    for (const Step& step : steps) {
        size += 1 + sizeOf(step.steps);
    }
    return size;
}

int chapterFor(std::span<const Step> steps) {
    int last = 0;
    for (const Step& step : steps) {
        last = std::max(last, chapterOf(step.technique()));
    }
    return last;
}

} // namespace guesswork::proof

#pragma once

#include "core/proof/composing.h"
#include "core/proof/course.h"

namespace guesswork::proof {

/// What one puzzle of the course is to be like.
struct Plan {
    memo::Rules rules;
    int rows;
    int steps;        ///< With those inside suppositions.
    Argument teaches; ///< One of its first three steps has this form.
};

inline constexpr std::array<Plan, courseLength> coursePlan = [] {
    using enum Argument;
    // clang-format off
    return std::array<Plan, courseLength>{{
        {badgeRules(3, 4), 2, 2, BlackMark},      {badgeRules(3, 5), 2, 2, BlackMark},
        {badgeRules(3, 5), 3, 3, BlackMark},      {badgeRules(4, 5), 2, 2, BlackMark},
        {badgeRules(4, 6), 3, 3, BlackMark},      {badgeRules(4, 6), 3, 3, BlackMark},
        {badgeRules(4, 6), 4, 4, BlackMark},      {badgeRules(5, 6), 4, 4, BlackMark},

        {badgeRules(3, 5), 2, 3, LastPlace},      {badgeRules(3, 4), 1, 3, LastSymbol},
        {badgeRules(3, 3), 1, 4, LastSymbol},     {badgeRules(3, 5), 2, 5, LastPlace},
        {badgeRules(4, 4), 1, 4, LastSymbol},     {badgeRules(4, 6), 2, 5, LastPlace},
        {badgeRules(4, 6), 3, 5, LastPlace},      {badgeRules(4, 6), 3, 5, LastPlace},

        {heapRules(3, 3), 2, 5, RightPlaces},     {heapRules(3, 4), 3, 3, RightPlaces},
        {heapRules(3, 4), 3, 4, RightPlaces},     {heapRules(3, 5), 3, 4, RightPlaces},
        {heapRules(3, 4), 2, 3, NoWhites},        {heapRules(3, 5), 3, 5, NoWhites},
        {heapRules(4, 5), 3, 5, RightPlaces},     {heapRules(4, 6), 4, 6, RightPlaces},

        {heapRules(3, 4), 2, 5, OtherSymbols},    {heapRules(3, 5), 2, 5, RowMarks},
        {heapRules(3, 5), 3, 5, OtherSymbols},    {heapRules(3, 6), 3, 6, RowMarks},
        {digitRules(3, 7), 3, 5, OtherSymbols},   {digitRules(3, 8), 3, 6, RowMarks},
        {heapRules(4, 6), 3, 7, OtherSymbols},    {digitRules(3, 10), 4, 7, OtherSymbols},

        {heapRules(3, 5), 3, 4, ChangedPlaces},   {heapRules(3, 6), 3, 5, SwappedSymbols},
        {heapRules(3, 6), 3, 6, ChangedPlaces},   {digitRules(3, 8), 4, 6, SwappedSymbols},
        {repeatRules(3, 4), 3, 4, ChangedPlaces}, {repeatRules(3, 5), 3, 6, SwappedSymbols},
        {heapRules(4, 6), 4, 7, SwappedSymbols},  {digitRules(3, 10), 4, 8, SwappedSymbols},

        {heapRules(3, 4), 3, 6, Trial},           {heapRules(3, 5), 3, 6, Trial},
        {heapRules(3, 5), 3, 7, Trial},           {repeatRules(3, 4), 3, 7, Trial},
        {digitRules(3, 7), 3, 8, Trial},          {heapRules(4, 5), 3, 8, Trial},
        {heapRules(4, 6), 3, 9, Trial},           {digitRules(3, 10), 4, 9, Trial},

        {heapRules(3, 6), 3, 7, WhatIf},          {heapRules(3, 6), 3, 7, WhatIf},
        {repeatRules(3, 4), 3, 8, WhatIf},        {digitRules(3, 8), 4, 9, WhatIf},
        {heapRules(4, 5), 3, 9, WhatIf},          {heapRules(4, 6), 4, 9, WhatIf},
        {repeatRules(4, 5), 4, 10, WhatIf},       {digitRules(4, 10), 5, 10, WhatIf},
    }};
    // clang-format on
}();

} // namespace guesswork::proof

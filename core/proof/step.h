#pragma once

#include "core/memo/view.h"
#include "core/proof/notes.h"

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace guesswork::proof {

/// From the easiest to the hardest. docs/guide/reasoning.md explains each with an example.
enum class Technique {
    ReadTheMarks,
    OnlyOneLeft,
    CountThePegs,
    CountThePlaces,
    CompareTwoRows,
    TryItOut,
    WhatIf
};

/// In the order of Technique. `guesswork-cli explain` prints them, so they must never change.
inline constexpr std::array<std::string_view, 7> techniqueNames{
    "read-the-marks",   "only-one-left", "count-the-pegs", "count-the-places",
    "compare-two-rows", "try-it-out",    "what-if"};

/// What each chapter of the course teaches. A proof keeps to the earliest chapters that are enough for it.
inline constexpr std::array chapters{
    Technique::ReadTheMarks,   Technique::OnlyOneLeft, Technique::CountThePlaces, Technique::CountThePegs,
    Technique::CompareTwoRows, Technique::TryItOut,    Technique::WhatIf};
int chapterOf(Technique technique);

/// The form of a step's reason. They are in the order in which they are tried.
enum class Argument {
    BlackMark,
    NoMark,
    WhiteMark,
    SeveralMarks, ///< Several pegs of one symbol have a mark.
    SpareCopy,    ///< One peg of a symbol has a mark, and another has none.
    EmptyRow,     ///< The counted marks are none at all.
    FullRow,      ///< Every peg earns a counted mark.
    LastSymbol,   ///< For a place.
    LastPlace,    ///< For a symbol.
    AllPegs,      ///< The secret has only so many pegs.
    RowMarks,     ///< A row holds only so many of them.
    OtherSymbols, ///< What one or two rows do not hold must be among the symbols that they leave out.
    RightPlaces,
    NoWhites, ///< Each symbol of the row is in its place there, or in none.
    SwappedSymbols,
    ChangedPlaces,
    Trial, ///< A supposition that one or two rows refute, with no other inside it.
    WhatIf,
};

Technique techniqueOf(Argument argument);

/// The facts follow from the rules, the rows that the step cites, and its premises.
struct Step {
    Argument argument = Argument::BlackMark;
    std::vector<int> rows = {};      ///< At most two.
    std::vector<Fact> premises = {}; ///< What it needs from earlier steps.
    std::vector<Fact> facts = {};    ///< What it shows.
    std::vector<Fact> subjects = {}; ///< The pegs that its reason speaks of.
    int count = 0;             ///< The number in its reason: of marks, or the difference between two rows'.
    bool isUsedUp = false;     ///< The premises reach the count, rather than leaving only just enough for it.
    bool isImpossible = false; ///< It ends a supposition: the count is passed, or cannot be reached.
    std::optional<Fact> supposed = {};
    std::vector<Step> steps = {}; ///< From the supposition to what is impossible.

    [[nodiscard]] Technique technique() const { return techniqueOf(argument); }
    /// Whether the board should point at this peg.
    [[nodiscard]] bool speaksOf(int row, int place, memo::Symbol symbol) const;
    bool operator==(const Step&) const = default;
};

/// How many steps there are, with those inside suppositions.
int sizeOf(std::span<const Step> steps);
/// The last chapter that any of the steps needs.
int chapterFor(std::span<const Step> steps);

} // namespace guesswork::proof

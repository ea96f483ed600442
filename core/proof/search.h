#pragma once

#include "core/proof/counting.h"

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace guesswork::proof {

/// A step as the search holds it: a count that is used, or a supposition with the moves that refute it. It
/// names no premises, so it can be tried on other notes, where it may do more, less or nothing.
struct Move {
    Use use = {};
    std::optional<Fact> supposed = {};
    std::vector<Move> chain = {};
};
using Moves = std::vector<Move>;

/// With those inside suppositions.
int sizeOf(std::span<const Move> moves);

/// Looks for short proofs. docs/programming/proofs.md describes the method.
class Search {
public:
    Search(const memo::Rules& rules, std::span<const memo::Row> rows, std::stop_token stop = {});

    [[nodiscard]] const Counting& counting() const { return counting_; }

    /// The earliest chapter by whose techniques every place can be ticked. None if that takes a supposition.
    std::optional<int> chapterNeeded(Notes notes);
    /// Ticks every place of the only code that fits. `untrue` is all that is false of it. Empty if cancelled.
    Moves solve(const Notes& notes, const FactSet& untrue);
    /// The supposition among `untrue` that is most easily refuted. None if the notes deny them all.
    std::optional<Move> easiestSupposition(const Notes& notes, const FactSet& untrue);
    /// What is left to do of a solution, from notes that know more than those that it began with.
    [[nodiscard]] Moves remainder(const Notes& notes, const Moves& moves) const;

    /// Moves that have no effect in their turn are left out.
    [[nodiscard]] std::vector<Step> stepsOf(Notes notes, std::span<const Move> moves) const;

private:
    enum class Goal { Solved, Impossible };
    /// A supposition that can be refuted, and how much more is known after that, for each of its steps.
    struct Option {
        Move move;
        int worth = 0;
    };

    Effect play(const Move& move, Notes& notes) const;
    [[nodiscard]] bool reaches(Notes notes, std::span<const Move> moves, Goal goal) const;
    /// Counts until nothing more follows, and adds the moves to `moves` if there are any. True if the goal is
    /// reached.
    bool countOn(Notes& notes, Goal goal, int chapter, Moves* moves);
    /// Without the moves that the goal does not need.
    [[nodiscard]] Moves pruned(const Notes& start, Moves moves, Goal goal) const;
    /// Fewer moves than `moves`, by counting alone, if a beam of that width finds any.
    Moves shortened(const Notes& start, Moves moves, Goal goal, int chapter, int width);
    /// Shortens the chain of each supposition, and what follows the last one.
    Moves polished(const Notes& start, Moves moves, Goal goal);

    /// Those of `facts` that counting refutes or, if there are none, one that takes another supposition. The
    /// best comes first. Counting must have nothing to add to the notes.
    std::vector<Option> optionsAmong(const Notes& notes, const FactSet& facts);
    /// Takes the best option each time that counting stops, until the goal is reached.
    Moves carryOn(Notes notes, Moves moves, Goal goal, const FactSet& untrue);

    Counting counting_;
    FactSet everything_;
    std::stop_token stop_;
    std::vector<Use> uses_;
    int work_ =
        0; ///< How often the counts have been gone through. Unlike the time, it is the same everywhere.
};

} // namespace guesswork::proof

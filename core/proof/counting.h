#pragma once

#include "core/proof/step.h"

#include <optional>
#include <span>
#include <vector>

namespace guesswork::proof {

/// Exactly `count` of the `facts` are true. All the techniques that need no supposition are counts of this
/// kind.
struct Count {
    /// As much of what follows as one short clause can say.
    struct Clause {
        FactSet facts;
        bool isUsedUp;
        int most;
    };

    Argument argument;
    std::vector<int> rows;
    std::vector<Fact> facts;
    int count;
    bool isLeast = false;            ///< More than `count` may be true.
    std::optional<Fact> needs = {};  ///< The count holds only once this is known.
    std::vector<Fact> subjects = {}; ///< If its reason always speaks of the same pegs.
    std::optional<int> said = {};    ///< The number in its reason, if that is not `count`.

    // These follow from the others.
    FactSet all = {};
    FactSet none = {}; ///< Their denials.
    std::vector<Clause> clauses = {};
    int chapter = 0;
    bool canFail = false; ///< Whether it can end a supposition.
};

/// A step that needs no supposition, by its numbers among the counts of a position.
struct Use {
    static constexpr int impossible = -1;

    int count = 0;
    int clause = 0;

    [[nodiscard]] bool isImpossible() const { return clause == impossible; }
};

enum class Effect { Nothing, Adds, Impossible };

/// Finds the steps that need no supposition.
class Counting {
public:
    static constexpr int lastChapter = 4;

    Counting(const memo::Rules& rules, std::span<const memo::Row> rows);

    /// Puts in `uses` the one that shows the notes to be impossible, or else all that add to them, the
    /// easiest first. None is from a later chapter than `chapter`.
    void find(const Notes& notes, int chapter, std::vector<Use>& uses) const;
    /// Adds what follows, if the notes still allow this use.
    Effect apply(const Use& use, Notes& notes) const;
    /// The use must have an effect on the notes.
    [[nodiscard]] Step stepOf(const Use& use, const Notes& notes) const;
    /// Every step that find() would give, of any chapter.
    [[nodiscard]] std::vector<Step> stepsFrom(const Notes& notes) const;

private:
    void countPlaces();
    void countRows(std::span<const memo::Row> rows);
    void countOtherSymbols(std::span<const memo::Row> rows, const std::vector<int>& cited);
    void compareSymbols(std::span<const memo::Row> rows, int row, int other);
    void comparePlaces(std::span<const memo::Row> rows, int row, int other);
    void addClauses(Count& count, std::span<const memo::Row> rows, bool isUsedUp) const;

    memo::Rules rules_;
    std::vector<Count> counts_; ///< The easiest first.
};

} // namespace guesswork::proof

#pragma once

#include "core/memo/code.h"

#include <optional>

namespace guesswork::memo {

/// One thing that a player does to the row being entered.
struct DraftEdit {
    enum class Kind {
        Add,    ///< `symbol`, at the cursor
        Put,    ///< `symbol`, in `place`
        Remove, ///< `place`
        Backspace,
        Swap,       ///< `place` and `other`
        MoveCursor, ///< by `step`
        MovePeg,    ///< by `step`
        CopyLastRow,
    };
    Kind kind;
    Symbol symbol = 0;
    int place = 0;
    int other = 0;
    int step = 0;
};

/// A row while it is being entered, whether a guess or the secret: holes, and a cursor among them.
class Draft {
public:
    using Holes = PerPeg<std::optional<Symbol>>;

    explicit Draft(int pegs) : holes_(pegs) {}
    explicit Draft(const Code& code);
    Draft(const Holes& holes, std::optional<int> cursor) : holes_(holes), cursor_(cursor) {}

    /// False if a symbol could not be added. CopyLastRow does nothing, as a draft knows no other row.
    bool apply(const DraftEdit& edit);
    /// Fills the hole at the cursor. False if the row is full and no peg is chosen to give way.
    bool add(Symbol symbol);
    /// Fills or replaces one hole, and moves the cursor on to the next empty one.
    void put(int place, Symbol symbol);
    /// Empties one hole and leaves the cursor there, ready for the peg that replaces it.
    void remove(int place);
    /// Removes the peg at the cursor, or else the nearest one before it.
    void backspace();
    void swap(int one, int other);
    /// Moves the cursor left (-1) or right (1), stopping at the ends.
    void moveCursor(int step);
    /// Takes the peg at the cursor along with it.
    void movePeg(int step);

    [[nodiscard]] const Holes& holes() const { return holes_; }
    /// None when the row has just been filled.
    [[nodiscard]] std::optional<int> cursor() const { return cursor_; }
    [[nodiscard]] bool isEmpty() const { return holes_.count(std::nullopt) == holes_.size(); }
    /// The row, once no hole is empty.
    [[nodiscard]] std::optional<Code> code() const;
    /// Whether the symbol in `place` stands twice against the rules.
    [[nodiscard]] bool isRepeat(int place, const Rules& rules) const;

    bool operator==(const Draft&) const = default;

private:
    void seekEmptyHole(int from);

    Holes holes_;
    std::optional<int> cursor_ = 0;
};

} // namespace guesswork::memo

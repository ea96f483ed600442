#pragma once

#include "core/memo/draft.h"
#include "core/memo/view.h"
#include "core/solver/reasoning.h"
#include "ui/shell/player_names.h"

namespace guesswork::ui {

/// Where guesses count from 0, this is the number of the row that holds the secret.
inline constexpr int secretRow = -1;

/// Why the last click or key did nothing.
enum class InputError { None, RowFull, RowIncomplete, UnknownSymbol };

enum class HintStep { None, Deduction, Guess };

/// The help that the player has asked for.
struct Coaching {
    bool showsWorking = false;
    HintStep hint = HintStep::None;
    std::optional<int> reviewRow = {};

    [[nodiscard]] bool isOn() const { return showsWorking || hint != HintStep::None || reviewRow; }
};

/// The marks that a person is giving to the computer's guess.
struct MarksEntry {
    memo::Marks marks;
    int entered = 0;
    std::optional<int> reopenedRow;
};

/// Everything that a Memo page shows.
struct MemoBoardView {
    Seating seating;
    memo::View round;
    bool setting = false; ///< The draft is the secret, not a guess.
    memo::Draft draft{0};
    memo::Crossed crossed;
    bool hideAsTyped = false;
    bool confirmRows = false;
    InputError inputError = InputError::None;
    bool warns = false;
    std::optional<int> contradictedRow; ///< The row that shows that the draft cannot be the secret.
    Coaching coaching;
    std::optional<solver::Reasoning> reasoning; ///< None while it is being worked out, or is not wanted.
    std::optional<MarksEntry> marking = {};

    [[nodiscard]] const memo::Rules& rules() const { return round.rules; }
    [[nodiscard]] bool isDigits() const { return rules().board == memo::Board::Digits; }
    [[nodiscard]] bool isOver() const { return round.outcome != Outcome::Playing; }
    [[nodiscard]] int rowsPlayed() const { return static_cast<int>(round.rows.size()); }
    [[nodiscard]] bool isComputersTurn() const { return computerGuesses(seating.mode) && !setting; }

    [[nodiscard]] bool isDemonstration() const {
        return seating.mode == Mode::ComputerWatched && !setting && !isOver();
    }

    /// The row that the draft stands in, if any does.
    [[nodiscard]] std::optional<int> openRow() const {
        if (setting) {
            return secretRow;
        }
        if (marking && marking->reopenedRow) {
            return marking->reopenedRow;
        }
        const bool waiting = isComputersTurn() && !draft.code();
        return isOver() || waiting || rowsPlayed() == rules().rows ? std::nullopt
                                                                   : std::optional(rowsPlayed());
    }
};

} // namespace guesswork::ui

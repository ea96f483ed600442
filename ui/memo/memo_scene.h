#pragma once

#include "core/memo/draft.h"
#include "core/memo/view.h"
#include "ui/seating.h"

#include <bitset>

namespace guesswork::ui {

/// The symbols that a player has ruled out. They are only notes: a crossed symbol can still be played.
using Crossed = std::bitset<memo::symbolsRange.most>;

/// Why the last click or key did nothing.
enum class Snag { None, RowFull, RowIncomplete, UnknownSymbol };

/// Everything that a Memo page shows.
struct MemoScene {
    Seating seating;
    memo::View view;
    bool setting = false; ///< The draft is the secret, not a guess.
    memo::Draft draft{0};
    Crossed crossed;
    bool hideAsTyped = false;
    bool confirmRows = false;
    Snag snag = Snag::None;

    [[nodiscard]] const memo::Rules& rules() const { return view.rules; }
    [[nodiscard]] bool isDigits() const { return rules().board == memo::Board::Digits; }
    [[nodiscard]] bool isOver() const { return view.outcome != Outcome::Playing; }
    [[nodiscard]] int rowsPlayed() const { return static_cast<int>(view.rows.size()); }
};

} // namespace guesswork::ui

#pragma once

#include "core/memo/draft.h"
#include "core/memo/marked_round.h"
#include "core/memo/round.h"
#include "core/play/attempt.h"

namespace guesswork {

/// The game on one of the Memo boards.
struct MemoState {
    memo::Rules rules;
    memo::Draft draft{0};
    memo::Crossed crossed = {};
    std::optional<memo::Round> round = {};        ///< None while the setter enters the secret.
    std::optional<memo::MarkedRound> marked = {}; ///< Instead, when a person marks the computer's guesses.
    bool marksAgree = true;                       ///< False until the solver has found that they do.
    bool demonstrating = false;                   ///< The watched computer draws its own secrets.
    Attempt attempt = {};

    [[nodiscard]] memo::View view() const;
    [[nodiscard]] Outcome outcome() const { return view().outcome; }
    [[nodiscard]] bool hasMoves() const { return !view().rows.empty(); }
    [[nodiscard]] bool isSetting() const { return !round && !marked; }
    void clearRound();
};

} // namespace guesswork

#pragma once

#include "core/match/seating.h"

#include <optional>
#include <utility>

namespace guesswork {

/// What every game does alike between one round and the next: the match moves on, and a game that is
/// abandoned is kept until the new one's first move, so that it can be had back.
/// `State` is a plain value with an optional `round`, and with outcome(), hasMoves() and clearRound().
template <typename State>
class Table {
public:
    explicit Table(State state) : now_{std::move(state)} {}

    const State& operator*() const { return now_.state; }
    State* operator->() { return &now_.state; }
    const State* operator->() const { return &now_.state; }

    [[nodiscard]] Mode mode() const { return now_.mode; }
    [[nodiscard]] bool isTwoPlayers() const { return now_.mode == Mode::TwoPlayers; }

    /// Whether leaving now would lose something: a move, or a secret that a person has set.
    [[nodiscard]] bool isInProgress() const {
        return outcome() == Outcome::Playing &&
               (now_.state.hasMoves() || ((isTwoPlayers() || mode() == Mode::ForClass) && now_.state.round));
    }

    [[nodiscard]] Seating seating() const {
        return {now_.mode, isTwoPlayers() ? now_.match.scored(outcome()) : now_.match,
                abandoned_.has_value()};
    }

    /// Takes the round off the table, to make way for the next.
    void clear() {
        if (isInProgress()) {
            abandoned_ = now_;
        }
        if (isTwoPlayers()) {
            now_.match = now_.match.next(outcome());
        }
        now_.state.clearRound();
    }

    void clearForMode(Mode mode) {
        clear();
        now_.mode = mode;
    }

    void clearForNewMatch() {
        if (seating().match.points != Match{}.points) {
            abandoned_ = now_;
        }
        clear();
        now_.match = {};
    }

    /// A move has been made in the new game, so the old one is no longer wanted.
    void commit() { abandoned_.reset(); }

    /// Brings the abandoned game back, if there is one.
    bool undo() {
        if (!abandoned_) {
            return false;
        }
        now_ = *std::exchange(abandoned_, std::nullopt);
        return true;
    }

private:
    struct Sitting {
        State state;
        Mode mode = Mode::Solo;
        Match match = {};
    };

    [[nodiscard]] Outcome outcome() const { return now_.state.outcome(); }

    Sitting now_;
    std::optional<Sitting> abandoned_;
};

} // namespace guesswork

#pragma once

#include "core/play/mode.h"

#include <optional>
#include <utility>

namespace guesswork {

/// A board's game with its players.
template <typename State>
struct Sitting {
    State state;
    Mode mode = Mode::Solo;
    Match match = {};
};

/// What every game does alike between one round and the next: the match moves on, and a game that is
/// abandoned is kept until the new one's first move, so that it can be had back.
/// `State` is a plain value with an optional `round`, and with outcome(), hasMoves() and clearRound().
template <typename State>
class Table {
public:
    explicit Table(State state) : now_{std::move(state)} {}

    Table(Sitting<State> now, std::optional<Sitting<State>> abandoned)
        : now_(std::move(now)), abandoned_(std::move(abandoned)) {}

    [[nodiscard]] const Sitting<State>& now() const { return now_; }
    [[nodiscard]] const std::optional<Sitting<State>>& abandoned() const { return abandoned_; }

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

    /// Starts from nothing but `state`. What was there can be had back if it `matters`, has points or is on.
    void restart(State state, bool matters) {
        if (matters || isInProgress() || seating().match.points != Match{}.points) {
            abandoned_ = now_;
        }
        now_ = {std::move(state)};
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
    [[nodiscard]] Outcome outcome() const { return now_.state.outcome(); }

    Sitting<State> now_;
    std::optional<Sitting<State>> abandoned_;
};

} // namespace guesswork

#pragma once

#include "core/outcome.h"

#include <array>

namespace guesswork {

/// Two players at one screen, 0 and 1, who take turns to set the secret.
struct Match {
    std::array<int, 2> points{};
    int setter = 0;

    [[nodiscard]] int guesser() const { return 1 - setter; }
    /// The guesser wins by finding the secret, the setter by keeping it.
    [[nodiscard]] int winner(Outcome outcome) const { return outcome == Outcome::Won ? guesser() : setter; }

    /// The match with this game's point given, if the game has ended.
    [[nodiscard]] Match scored(Outcome outcome) const {
        Match match = *this;
        match.points.at(winner(outcome)) += outcome == Outcome::Playing ? 0 : 1;
        return match;
    }

    /// The match for the game after this one. The roles swap only if this one was played out.
    [[nodiscard]] Match next(Outcome outcome) const {
        return {scored(outcome).points, outcome == Outcome::Playing ? setter : guesser()};
    }

    bool operator==(const Match&) const = default;
};

} // namespace guesswork

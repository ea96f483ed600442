#pragma once

#include "core/play/board_id.h"
#include "core/range.h"
#include "core/solver/strength.h"

#include <map>
#include <string>
#include <vector>

namespace guesswork {

inline constexpr Range extraTriesRange{0, 3};
inline constexpr Range matchLengthRange{1, 9};
inline constexpr int solvingPoints = 3;
inline constexpr int hintCost = 2;

struct Seat {
    std::string name; ///< Empty for the usual name, in whatever language is shown.
    int extraTries = 0;
    std::optional<solver::Strength> computer = {};

    /// The same for the same person, or the same strength of computer, from one match to the next.
    [[nodiscard]] std::string identity() const;
    bool operator==(const Seat&) const = default;
};

struct MatchPlan {
    std::array<Seat, 2> seats;
    std::vector<BoardId> boards; ///< In turn, with a secret from each player on each.
    int length = 1;              ///< How many secrets each player sets.

    [[nodiscard]] int rounds() const { return 2 * length; }
    [[nodiscard]] bool isValid() const;
    bool operator==(const MatchPlan&) const = default;
};

/// How the guesser fared in one round.
struct RoundResult {
    enum class End { Solved, Failed, GaveUp, Looked, SetterGaveUp };
    End end = End::Failed;
    int spent = 0; ///< Rows, or misses.
    int spare = 0; ///< Those that were still allowed.
    int hints = 0;

    /// Any solve is worth more than any failure, however many hints it took.
    [[nodiscard]] int points() const;
    bool operator==(const RoundResult&) const = default;
};

/// A contest of a set length. The boards play its rounds, and PlayState keeps them to it.
struct Match {
    std::uint64_t id = 0;
    MatchPlan plan;
    std::map<BoardId, AnyRules> rules; ///< Of each of its boards, without extra tries.
    int firstSetter = 0;
    int round = 0;                         ///< The one on the board, from 0.
    std::uint64_t attempt = 0;             ///< That round's Attempt::id.
    std::vector<RoundResult> results = {}; ///< Of the rounds that are over.
    bool showsWinner = false;

    [[nodiscard]] BoardId boardOf(int number) const {
        return plan.boards.at(number / 2 % plan.boards.size());
    }
    [[nodiscard]] BoardId board() const { return boardOf(round); }
    [[nodiscard]] int setterOf(int number) const { return (firstSetter + number) % 2; }
    [[nodiscard]] int guesserOf(int number) const { return 1 - setterOf(number); }
    [[nodiscard]] bool roundIsOver() const { return std::ssize(results) > round; }
    [[nodiscard]] bool isDecided() const { return std::ssize(results) == plan.rounds(); }
    /// Those of the round on the board, with its guesser's extra tries.
    [[nodiscard]] AnyRules rulesOfRound() const;
    [[nodiscard]] std::array<int, 2> points() const;
    /// None for a draw.
    [[nodiscard]] std::optional<int> leader() const;

    bool operator==(const Match&) const = default;
};

/// The matches that two players have finished against each other.
struct HeadToHead {
    std::array<int, 2> wins{};
    int draws = 0;

    bool operator==(const HeadToHead&) const = default;
};

} // namespace guesswork

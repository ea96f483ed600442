#pragma once

#include "core/play/board_id.h"
#include "core/range.h"
#include "core/solver/strength.h"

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
    std::vector<AnyRules> games;    ///< In turn, with a secret from each player at each. Without extra tries.
    std::optional<int> length = {}; ///< How many secrets each player sets. None for as long as they like.

    [[nodiscard]] bool has(BoardId board) const;
    [[nodiscard]] bool isValid() const;
    bool operator==(const MatchPlan&) const = default;
};

/// How the guesser fared in one round.
struct RoundResult {
    /// Looked, SetterGaveUp and Counted come only from a save of version 3. A round that is Counted has its
    /// point among the match's earlier ones.
    enum class End { Solved, Failed, GaveUp, Looked, SetterGaveUp, NoWord, Counted };

    End end = End::Failed;
    int spent = 0; ///< Rows, or misses.
    int spare = 0; ///< Those that were still allowed.
    int hints = 0;

    /// Any solve is worth more than any failure, however many hints it took.
    [[nodiscard]] int points() const;
    bool operator==(const RoundResult&) const = default;
};

/// What covers the board while two players change places.
enum class HandOver {
    None,
    LookAway, ///< The guesser must look away before the secret is entered.
    Entered,  ///< The digit grid has taken the secret by itself, and the setter has yet to hand over.
    TakeOver, ///< The guesser has yet to come back.
};

/// Who plays a match, and how it stands. It holds no secret.
struct Match {
    std::uint64_t id = 0;
    MatchPlan plan;
    int firstSetter = 0;
    int round = 0;                         ///< The one on the board, from 0.
    std::vector<RoundResult> results = {}; ///< Of the rounds that are over.
    std::array<int, 2> earlierPoints =
        {}; ///< From a save of version 3, which kept no rounds outside a match.
    std::optional<int> resigned = {};
    bool showsWinner = false;

    [[nodiscard]] const AnyRules& gameOf(int number) const {
        return plan.games.at(number / 2 % plan.games.size());
    }
    [[nodiscard]] BoardId boardOf(int number) const { return boardFor(gameOf(number)); }
    [[nodiscard]] BoardId board() const { return boardOf(round); }
    [[nodiscard]] int setterOf(int number) const { return (firstSetter + number) % 2; }
    [[nodiscard]] int guesserOf(int number) const { return 1 - setterOf(number); }
    [[nodiscard]] int setter() const { return setterOf(round); }
    [[nodiscard]] int guesser() const { return guesserOf(round); }
    [[nodiscard]] bool roundIsOver() const { return std::ssize(results) > round; }
    [[nodiscard]] bool hasScore() const { return !results.empty() || earlierPoints != std::array<int, 2>(); }
    [[nodiscard]] bool isDecided() const {
        return showsWinner || (plan.length && std::ssize(results) == std::ptrdiff_t{2} * *plan.length);
    }
    /// Whether one of no set length may end now: nobody wins by having had one more turn than the other.
    [[nodiscard]] bool canBeFinished() const;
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

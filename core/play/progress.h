#pragma once

#include "core/play/calendar.h"
#include "core/play/endless_record.h"
#include "core/play/match.h"

#include <map>

namespace guesswork {

struct SolvedPuzzle {
    int number = 0; ///< In the course, from 0.
    int stars = 0;

    bool operator==(const SolvedPuzzle&) const = default;
};

struct FinishedMatch {
    std::uint64_t id = 0;
    std::array<std::string, 2> players; ///< Each a Seat::identity().
    std::array<int, 2> points{};

    bool operator==(const FinishedMatch&) const = default;
};

using Achievement = std::variant<SolvedPuzzle, FinishedDaily, FinishedMatch, SolvedEndless>;

/// How far a player has come in the course and the daily games, and who has won the matches. It only ever
/// grows, so neither an undo nor a change of the clock takes anything away.
class Progress {
public:
    /// A puzzle keeps its best result, and a daily game its first. False if nothing changes.
    bool add(const Achievement& achievement);
    /// What another window has achieved.
    void addAll(const Progress& other);

    /// None until it is solved.
    [[nodiscard]] int starsOfPuzzle(int number) const;
    /// The first that is not solved, if any.
    [[nodiscard]] std::optional<int> nextPuzzle() const;
    [[nodiscard]] int endlessSolved() const { return endless_.solved(); }
    /// That of the next endless puzzle. The first goes by how much of the course is solved.
    [[nodiscard]] int endlessLevel() const;
    [[nodiscard]] const Calendar& calendar() const { return calendar_; }
    /// In the order of `seats`, whichever seats they had before.
    [[nodiscard]] HeadToHead headToHead(const std::array<Seat, 2>& seats) const;

    bool operator==(const Progress&) const = default;

private:
    std::map<int, int> puzzles_;
    EndlessRecord endless_;
    Calendar calendar_;
    std::map<std::uint64_t, FinishedMatch> matches_;
};

} // namespace guesswork

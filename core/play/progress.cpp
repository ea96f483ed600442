#include "core/play/progress.h"

#include "core/proof/endless.h"

namespace guesswork {

bool Progress::add(const Achievement& achievement) {
    if (const auto* daily = std::get_if<FinishedDaily>(&achievement)) {
        return calendar_.add(*daily);
    }
    if (const auto* match = std::get_if<FinishedMatch>(&achievement)) {
        return matches_.try_emplace(match->id, *match).second;
    }
    if (const auto* endless = std::get_if<SolvedEndless>(&achievement)) {
        return endless_.add(*endless);
    }
    const auto& solved = std::get<SolvedPuzzle>(achievement);
    const int before = starsOfPuzzle(solved.number);
    puzzles_[solved.number] = std::max(before, solved.stars);
    return solved.stars > before;
}

void Progress::addAll(const Progress& other) {
    for (const auto& [number, stars] : other.puzzles_) {
        add(SolvedPuzzle{number, stars});
    }
    calendar_.addAll(other.calendar_);
    endless_.addAll(other.endless_);
    matches_.insert(other.matches_.begin(), other.matches_.end());
}

int Progress::starsOfPuzzle(int number) const {
    return puzzles_.contains(number) ? puzzles_.at(number) : 0;
}

std::optional<int> Progress::nextPuzzle() const {
    for (int number = 0; number < proof::courseLength; ++number) {
        if (starsOfPuzzle(number) == 0) {
            return number;
        }
    }
    return std::nullopt;
}

int Progress::endlessLevel() const {
    constexpr int puzzlesPerLevel = 4; // So that no level has a rule that the course has yet to bring.
    return endless_.level().value_or(proof::endlessLevels.least +
                                     nextPuzzle().value_or(proof::courseLength) / puzzlesPerLevel);
}

HeadToHead Progress::headToHead(const std::array<Seat, 2>& seats) const {
    const std::array<std::string, 2> players{seats[0].identity(), seats[1].identity()};
    HeadToHead record;
    for (const auto& [id, match] : matches_) {
        if (std::ranges::is_permutation(match.players, players)) {
            const int winner = match.points[0] > match.points[1] ? 0 : 1;
            ++(match.points[0] == match.points[1]
                   ? record.draws
                   : record.wins.at(match.players == players ? winner : 1 - winner));
        }
    }
    return record;
}

} // namespace guesswork

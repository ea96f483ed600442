#include "core/solver/puzzle/puzzles.h"

#include "core/solver/puzzle/puzzle_enumerator.h"
#include "core/solver/puzzle/puzzle_generator.h"

#include <algorithm>
#include <stdexcept>

namespace guesswork::solver {
namespace {

template <typename Source>
tl::expected<std::vector<Puzzle>, PuzzleFault> take(int count, Source source) {
    std::vector<Puzzle> puzzles;
    while (std::ssize(puzzles) < count) {
        std::optional<Puzzle> next = source.next();
        if (!next) {
            return tl::unexpected(PuzzleFault{static_cast<int>(puzzles.size())});
        }
        puzzles.push_back(std::move(*next));
    }
    return puzzles;
}

} // namespace

tl::expected<std::vector<Puzzle>, PuzzleFault> makePuzzles(const memo::Rules& rules, Difficulty difficulty,
                                                           int count, Random& random,
                                                           const std::stop_token& stop) {
    if (memo::faultOf(rules) || !puzzleCountRange.contains(count)) {
        throw std::invalid_argument("puzzles need valid rules and a count within range");
    }
    if (stop.stop_requested()) {
        return tl::unexpected(PuzzleFault{0});
    }
    const puzzle::CodeTable table(rules);
    return std::ssize(table.codes()) <= puzzle::PuzzleEnumerator::mostCodes
               ? take(count, puzzle::PuzzleEnumerator(table, difficulty, random))
               : take(count, puzzle::PuzzleGenerator(table, difficulty, random, stop));
}

} // namespace guesswork::solver

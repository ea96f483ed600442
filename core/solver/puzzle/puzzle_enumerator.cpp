#include "core/solver/puzzle/puzzle_enumerator.h"

#include <utility>

namespace guesswork::solver::puzzle {
namespace {

struct Entry {
    Puzzle puzzle;
    Shortfall shortfall;
    int turn; ///< Rank among the puzzles with the same solution.
};

bool needsEveryRow(const CodeTable& table, std::span<const memo::Row> rows) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (isSingle(table.fitting(table.fitting(table.all(), rows.first(row)), rows.subspan(row + 1)))) {
            return false;
        }
    }
    return true;
}

/// Adds every puzzle that extends `start` with a subset of `guesses`. `left` is the codes that fit `start`.
void addPuzzles(const CodeTable& table, Puzzle& start, const CodeSet& left,
                std::span<const memo::Code> guesses, std::vector<Puzzle>& puzzles) {
    if (isSingle(left)) {
        if (needsEveryRow(table, start.rows)) {
            puzzles.push_back(start);
        }
        return;
    }
    for (std::size_t index = 0; index < guesses.size(); ++index) {
        const memo::Code& guess = guesses[index];
        const memo::Row row{guess, memo::score(start.solution, guess, table.rules().marking)};
        const CodeSet fewer = table.fitting(left, row);
        if (guess != start.solution && sizeOf(fewer) < sizeOf(left)) {
            start.rows.push_back(row);
            addPuzzles(table, start, fewer, guesses.subspan(index + 1), puzzles);
            start.rows.pop_back();
        }
    }
}

template <typename Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (int size = static_cast<int>(items.size()); size > 1; --size) {
        std::swap(items[size - 1], items[random.below(size)]);
    }
}

/// Every puzzle with this solution, closest to the wanted level first.
std::multimap<Shortfall, Puzzle> puzzlesFor(const memo::Code& solution, const CodeTable& table,
                                            Difficulty wanted, Random& random) {
    Puzzle empty{{}, solution};
    std::vector<Puzzle> puzzles;
    addPuzzles(table, empty, table.all(), table.codes(), puzzles);
    shuffle(puzzles, random);

    std::multimap<Shortfall, Puzzle> ranked;
    for (const Puzzle& each : puzzles) {
        ranked.emplace(Shortfall::of(each, difficultyOf(table, each.rows), wanted, table.rules()), each);
    }
    return ranked;
}

} // namespace

PuzzleEnumerator::PuzzleEnumerator(const CodeTable& table, Difficulty wanted, Random& random) {
    std::vector<Entry> entries;
    for (const memo::Code& solution : table.codes()) {
        int turn = 0;
        for (auto& [shortfall, puzzle] : puzzlesFor(solution, table, wanted, random)) {
            entries.push_back({std::move(puzzle), shortfall, turn++});
        }
    }
    shuffle(entries, random);
    for (Entry& entry : entries) {
        puzzles_.emplace(std::pair(entry.turn, entry.shortfall), std::move(entry.puzzle));
    }
}

std::optional<Puzzle> PuzzleEnumerator::next() {
    return puzzles_.empty() ? std::nullopt
                            : std::optional(std::move(puzzles_.extract(puzzles_.begin()).mapped()));
}

} // namespace guesswork::solver::puzzle

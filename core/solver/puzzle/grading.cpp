#include "core/solver/puzzle/grading.h"

#include <algorithm>
#include <cstdlib>

namespace guesswork::solver::puzzle {
namespace {

bool isPossible(const Statement& entry, const CodeSet& codes) {
    // Codes are sorted, so those with a high symbol in an early place are clustered. Sampling first usually
    // finds them without a full scan.
    constexpr std::size_t stride = 61;
    for (std::size_t block = stride; block < codes.size(); block += stride) {
        if (entry.among(codes[block]) != 0) {
            return true;
        }
    }
    return std::ranges::any_of(codes, [&](const Block& block) { return entry.among(block) != 0; });
}

/// Every statement that can be crossed out in the notes.
std::vector<Statement> entriesOf(const CodeTable& table) {
    const memo::Rules& rules = table.rules();
    std::vector<Statement> entries;
    for (int symbol = 0; symbol < rules.symbols; ++symbol) {
        for (int place = 0; place < rules.pegs; ++place) {
            entries.push_back(table.standsAt(symbol, place));
        }
        for (int copies = 1; copies <= (rules.repeats ? rules.pegs : 1); ++copies) {
            entries.push_back(table.occursAtLeast(symbol, copies));
            entries.push_back(entries.back().negated());
        }
    }
    return entries;
}

} // namespace

Notes::Notes(const CodeTable& table) : table_(table), allowed_(table.all()) {}

std::vector<Statement> Notes::refutedByCounting(const memo::Row& row) const {
    std::vector<Statement> refuted;
    for (const Tally& tally : {table_.blacksOf(row), table_.marksOf(row)}) {
        int missing = tally.count;
        std::vector<Statement> undecided;
        for (const Statement& statement : tally.statements) {
            if (!isPossible(statement.negated(), allowed_)) {
                --missing;
            } else if (isPossible(statement, allowed_)) {
                undecided.push_back(statement);
            }
        }
        if (missing == 0 || missing == std::ssize(undecided)) {
            for (const Statement& statement : undecided) {
                refuted.push_back(missing == 0 ? statement : statement.negated());
            }
        }
    }
    return refuted;
}

template <typename Refute>
void Notes::crossOut(std::span<const memo::Row> rows, Refute refute) {
    std::size_t fruitless = 0;
    for (std::size_t row = 0; fruitless < rows.size(); row = (row + 1) % rows.size()) {
        ++fruitless;
        for (const Statement& entry : refute(rows[row])) {
            fruitless = 0;
            for (Block& block : allowed_) {
                block.members ^= entry.among(block);
            }
            std::erase_if(allowed_, [](const Block& block) { return block.members == 0; });
        }
    }
}

void Notes::count(std::span<const memo::Row> rows) {
    crossOut(rows, [this](const memo::Row& row) { return refutedByCounting(row); });
}

void Notes::tryCases(std::span<const memo::Row> rows) {
    std::vector<Statement> open = entriesOf(table_);
    crossOut(rows, [&](const memo::Row& row) {
        const CodeSet cases = table_.fitting(allowed_, row);
        const auto impossible =
            std::ranges::partition(open, [&](const Statement& entry) { return isPossible(entry, cases); });
        std::vector<Statement> refuted(impossible.begin(), impossible.end());
        open.erase(impossible.begin(), impossible.end());
        return refuted;
    });
}

int Notes::yieldOf(const memo::Row& row) const {
    return static_cast<int>(refutedByCounting(row).size());
}

int placesGivenAway(std::span<const memo::Row> rows) {
    memo::PerPeg<bool> given(memo::pegsRange.most);
    for (const memo::Row& row : rows) {
        for (int place = 0; place < row.marks.size(); ++place) {
            given[place] |= row.marks[place] == memo::Mark::Black;
        }
    }
    return given.count(true);
}

Difficulty difficultyOf(const CodeTable& table, std::span<const memo::Row> rows) {
    using enum Difficulty;
    // With marks by position, every puzzle can be solved one row at a time. So grade it by how much is left
    // to work out instead.
    if (table.rules().marking == memo::Marking::Positions) {
        const int given = placesGivenAway(rows);
        if (given == 0) {
            return Hard;
        }
        return 2 * given >= table.rules().pegs ? Easy : Medium;
    }
    Notes notes(table);
    notes.count(rows);
    if (notes.isSolved()) {
        return Easy;
    }
    notes.tryCases(rows);
    return notes.isSolved() ? Medium : Hard;
}

Shortfall Shortfall::of(const Puzzle& puzzle, Difficulty level, Difficulty wanted, const memo::Rules& rules) {
    return {std::abs(static_cast<int>(level) - static_cast<int>(wanted)),
            std::max(0, static_cast<int>(puzzle.rows.size()) - rules.rows)};
}

} // namespace guesswork::solver::puzzle

#pragma once

#include "core/solver/puzzle/puzzles.h"

#include <algorithm>
#include <bit>
#include <bitset>
#include <functional>

namespace guesswork::test {

/// Judges puzzles by scoring every code, sharing nothing with the code that makes them.
class PuzzleReference {
public:
    explicit PuzzleReference(const memo::Rules& rules) : rules_(rules), codes_(memo::allCodes(rules)) {}

    /// Whether the solution alone fits, is not among the rows, and needs each of them.
    [[nodiscard]] bool isSound(const solver::Puzzle& puzzle) const {
        unsigned needed = 0;
        for (const memo::Code& code : codes_) {
            const unsigned broken = rowsBrokenBy(code, puzzle);
            if ((broken == 0) != (code == puzzle.solution)) {
                return false;
            }
            needed |= std::has_single_bit(broken) ? broken : 0;
        }
        return std::popcount(needed) == std::ssize(puzzle.rows) &&
               std::ranges::count(puzzle.rows, puzzle.solution, &memo::Row::guess) == 0;
    }

    /// Tries every set of guesses, so it is only for a handful of codes.
    [[nodiscard]] int countPuzzles() const {
        int count = 0;
        for (const memo::Code& solution : codes_) {
            for (unsigned chosen = 0; chosen < 1U << codes_.size(); ++chosen) {
                solver::Puzzle puzzle{{}, solution};
                for (std::size_t guess = 0; guess < codes_.size(); ++guess) {
                    if ((chosen >> guess & 1U) != 0) {
                        puzzle.rows.push_back(rowFor(solution, codes_[guess]));
                    }
                }
                count += isSound(puzzle) ? 1 : 0;
            }
        }
        return count;
    }

    [[nodiscard]] solver::Difficulty levelOf(const solver::Puzzle& puzzle) const {
        return rules_.marking == memo::Marking::Counts ? levelByReading(puzzle) : levelByBlacks(puzzle);
    }

    /// The plain way to a puzzle of any level: add random rows until one code is left, then drop the spare.
    [[nodiscard]] solver::Puzzle randomPuzzle(Random& random) const {
        solver::Puzzle puzzle{{}, memo::randomCode(rules_, random)};
        while (!hasOneSolution(puzzle)) {
            if (const memo::Code guess = memo::randomCode(rules_, random); guess != puzzle.solution) {
                puzzle.rows.push_back(rowFor(puzzle.solution, guess));
            }
        }
        for (auto row = std::ssize(puzzle.rows) - 1; row >= 0; --row) {
            solver::Puzzle shorter = puzzle;
            shorter.rows.erase(shorter.rows.begin() + row);
            puzzle = hasOneSolution(shorter) ? shorter : puzzle;
        }
        return puzzle;
    }

private:
    /// For each symbol and peg: it stands there; it occurs more often than the peg's number; it does not.
    using Entries = std::bitset<std::size_t{3} * memo::symbolsRange.most * memo::pegsRange.most>;

    struct Suspect {
        Entries entries;
        unsigned broken;
    };

    [[nodiscard]] memo::Row rowFor(const memo::Code& secret, const memo::Code& guess) const {
        return {guess, memo::score(secret, guess, rules_.marking)};
    }

    [[nodiscard]] unsigned rowsBrokenBy(const memo::Code& code, const solver::Puzzle& puzzle) const {
        unsigned broken = 0;
        for (std::size_t row = 0; row < puzzle.rows.size(); ++row) {
            broken |= rowFor(code, puzzle.rows[row].guess) == puzzle.rows[row] ? 0 : 1U << row;
        }
        return broken;
    }

    [[nodiscard]] bool hasOneSolution(const solver::Puzzle& puzzle) const {
        return std::ranges::none_of(codes_, [&](const memo::Code& code) {
            const auto fits = [&](const memo::Row& row) { return rowFor(code, row.guess) == row; };
            return code != puzzle.solution && std::ranges::all_of(puzzle.rows, fits);
        });
    }

    static std::size_t entryOf(std::size_t symbol, std::size_t peg) {
        return 3 * (symbol * memo::pegsRange.most + peg);
    }

    [[nodiscard]] Entries entriesOf(const memo::Code& code) const {
        Entries entries;
        for (int symbol = 0; symbol < rules_.symbols; ++symbol) {
            const int copies = code.count(static_cast<memo::Symbol>(symbol));
            for (int peg = 0; peg < rules_.pegs; ++peg) {
                entries[entryOf(symbol, peg)] = code[peg] == symbol;
                entries[entryOf(symbol, peg) + (copies > peg ? 1 : 2)] = true;
            }
        }
        return entries;
    }

    /// Keeps the suspects that pass, and tells whether any did not.
    template <typename Passes>
    static bool keep(std::vector<Suspect>& suspects, Passes passes) {
        return std::erase_if(suspects, std::not_fn(passes)) > 0;
    }

    /// Exactly `count` of the entries `pegs` are true.
    static bool crossOutByCounting(std::vector<Suspect>& suspects, const Entries& pegs, std::size_t count) {
        Entries certain = pegs;
        Entries possible;
        for (const Suspect& suspect : suspects) {
            certain &= suspect.entries;
            possible |= suspect.entries & pegs;
        }
        const Entries known = certain.count() == count ? certain : possible;
        return known.count() == count &&
               keep(suspects, [&](const Suspect& suspect) { return (suspect.entries & pegs) == known; });
    }

    static bool crossOutByCounting(std::vector<Suspect>& suspects, const memo::Row& row) {
        Entries inPlace;
        Entries present;
        for (int peg = 0; peg < row.guess.size(); ++peg) {
            inPlace.set(entryOf(row.guess[peg], peg));
            present.set(entryOf(row.guess[peg],
                                std::count(row.guess.begin(), row.guess.begin() + peg, row.guess[peg])) +
                        1);
        }
        const int blacks = row.marks.count(memo::Mark::Black);
        return crossOutByCounting(suspects, inPlace, blacks) ||
               crossOutByCounting(suspects, present, blacks + row.marks.count(memo::Mark::White));
    }

    static bool crossOutByCases(std::vector<Suspect>& suspects, std::size_t row) {
        Entries possible;
        for (const Suspect& suspect : suspects) {
            possible |= (suspect.broken >> row & 1U) == 0 ? suspect.entries : Entries();
        }
        return keep(suspects, [&](const Suspect& suspect) { return (suspect.entries & ~possible).none(); });
    }

    [[nodiscard]] solver::Difficulty levelByReading(const solver::Puzzle& puzzle) const {
        std::vector<Suspect> suspects;
        suspects.reserve(codes_.size());
        for (const memo::Code& code : codes_) {
            suspects.push_back({entriesOf(code), rowsBrokenBy(code, puzzle)});
        }
        for (const solver::Difficulty level : {solver::Difficulty::Easy, solver::Difficulty::Medium}) {
            for (std::size_t row = 0; row < puzzle.rows.size();) {
                const bool progress = level == solver::Difficulty::Easy
                                          ? crossOutByCounting(suspects, puzzle.rows[row])
                                          : crossOutByCases(suspects, row);
                row = progress ? 0 : row + 1;
            }
            if (suspects.size() == 1) {
                return level;
            }
        }
        return solver::Difficulty::Hard;
    }

    [[nodiscard]] solver::Difficulty levelByBlacks(const solver::Puzzle& puzzle) const {
        int toWorkOut = 0;
        for (int place = 0; place < rules_.pegs; ++place) {
            const auto shows = [&](const memo::Row& row) {
                return row.guess[place] == puzzle.solution[place];
            };
            toWorkOut += std::ranges::none_of(puzzle.rows, shows) ? 1 : 0;
        }
        if (toWorkOut == rules_.pegs) {
            return solver::Difficulty::Hard;
        }
        return toWorkOut > rules_.pegs / 2 ? solver::Difficulty::Medium : solver::Difficulty::Easy;
    }

    memo::Rules rules_;
    std::vector<memo::Code> codes_;
};

} // namespace guesswork::test

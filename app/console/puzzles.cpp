#include "core/solver/puzzle/puzzles.h"

#include "app/console/commands.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace guesswork::console {
namespace {

std::string asJson(const solver::Puzzle& puzzle, const memo::Rules& rules) {
    return fmt::format(R"({{"rows": {}, "solution": "{}"}})", rowsAsJson(puzzle.rows, rules),
                       memo::toText(puzzle.solution, rules));
}

std::string asJson(const std::vector<solver::Puzzle>& puzzles, const memo::Rules& rules) {
    std::vector<std::string> objects;
    objects.reserve(puzzles.size());
    for (const solver::Puzzle& puzzle : puzzles) {
        objects.push_back(asJson(puzzle, rules));
    }
    return fmt::format("[{}]\n", fmt::join(objects, ", "));
}

std::string instructions(const memo::Rules& rules) {
    return fmt::format("Find the code: {} of {}, {}.\n{}\n", rules.pegs, memo::symbolLetters(rules),
                       rules.repeats ? "repeats allowed" : "no repeats",
                       rules.marking == memo::Marking::Counts
                           ? "Marks: how many are in the right place, and how many in a wrong place."
                           : "Marks, peg by peg: B right place, W wrong place, - neither.");
}

std::string asSheet(const std::vector<solver::Puzzle>& puzzles, const memo::Rules& rules) {
    std::string sheet = instructions(rules);
    std::string answers = "\nAnswers\n";
    int number = 0;
    for (const solver::Puzzle& puzzle : puzzles) {
        sheet += fmt::format("\nPuzzle {}\n", ++number);
        for (const memo::Row& row : puzzle.rows) {
            // Leading or trailing spaces in the marks would be invisible.
            std::string marks = memo::toText(row.marks, rules.marking);
            std::ranges::replace(marks, ' ', '-');
            sheet += fmt::format("  {}  {}\n", memo::toText(row.guess, rules), marks);
        }
        answers += fmt::format("{:3}  {}\n", number, memo::toText(puzzle.solution, rules));
    }
    return sheet + answers;
}

} // namespace

void printPuzzles(const PuzzlesOptions& options, const Streams& streams) {
    const memo::Rules rules = rulesFrom(options.rules);
    if (!solver::puzzleCountRange.contains(options.count)) {
        throw Fault(fmt::format("--count must be from {} to {}, not {}", solver::puzzleCountRange.least,
                                solver::puzzleCountRange.most, options.count));
    }
    Random random(options.seed);
    const auto puzzles = solver::makePuzzles(rules, rowNamed(solver::difficulties, options.level).difficulty,
                                             options.count, random);
    if (!puzzles) {
        throw Fault(fmt::format("these rules have only {} different puzzles, not {}", puzzles.error().found,
                                options.count));
    }
    streams.out << (options.json ? asJson(*puzzles, rules) : asSheet(*puzzles, rules));
}

} // namespace guesswork::console

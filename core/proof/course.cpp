#include "core/proof/course.h"

#include "core/proof/prover.h"
#include "core/resources.h"
#include "core/solver/working.h"

#include <map>
#include <sstream>

namespace guesswork::proof {
namespace {

constexpr memo::Rules colours(int pegs, int symbols, bool repeats, memo::Marking marking) {
    return {pegs, symbols, repeats, marking, memo::rowsRange.most, memo::Board::Colours};
}

constexpr memo::Rules digits(int pegs, int symbols) {
    return {pegs, symbols, false, memo::Marking::Counts, memo::rowsRange.most, memo::Board::Digits};
}

constexpr auto positions = memo::Marking::Positions;
constexpr auto counts = memo::Marking::Counts;
constexpr int puzzlesPerStage = 2;
/// Each chapter goes through four rule sets, from the smallest to the largest.
constexpr std::array<memo::Rules, courseLength / puzzlesPerStage> stages{
    // clang-format off
    colours(3, 3, true, positions), colours(3, 5, false, positions), colours(4, 6, false, positions), colours(4, 6, true, positions),
    colours(3, 3, false, positions), colours(3, 5, false, positions), colours(4, 5, false, positions), colours(4, 6, false, positions),
    colours(3, 3, false, counts), colours(4, 4, false, counts), colours(4, 4, false, counts), colours(5, 5, false, counts),
    colours(3, 5, false, counts), colours(3, 6, false, counts), colours(4, 6, false, counts), digits(3, 10),
    colours(3, 6, false, counts), colours(4, 6, false, counts), digits(3, 10), digits(4, 10),
    colours(3, 5, false, counts), colours(4, 6, false, counts), colours(4, 6, true, counts), digits(4, 10),
    colours(4, 6, false, counts), digits(3, 10), digits(4, 8), digits(4, 10),
    // clang-format on
};

int sizeOf(std::span<const Step> steps) {
    int size = 0;
    for (const Step& step : steps) {
        size += 1 + sizeOf(step.steps);
    }
    return size;
}

/// Generated puzzles that belong in the chapter, by the number of steps in their proofs.
std::multimap<int, solver::Puzzle> candidatesFor(int chapter, const memo::Rules& rules, Random& random) {
    constexpr int perLevel = 400;
    std::multimap<int, solver::Puzzle> found;
    for (const solver::NamedDifficulty& level : solver::difficulties) {
        auto puzzles = solver::makePuzzles(rules, level.difficulty, perLevel, random);
        if (!puzzles) {
            puzzles = solver::makePuzzles(rules, level.difficulty, puzzles.error().found, random);
        }
        for (const solver::Puzzle& puzzle : puzzles.value()) {
            // Hints go through every step, so even one that leads nowhere must not come from a later chapter.
            const std::vector<Step> needed = proveSolution(rules, puzzle.rows);
            if (chapterFor(needed) == chapter && chapterFor(prove(rules, puzzle.rows)) == chapter) {
                found.emplace(sizeOf(needed), puzzle);
            }
        }
    }
    return found;
}

std::string lineFor(const solver::Puzzle& puzzle, const memo::Rules& rules) {
    std::string line;
    for (const memo::Row& row : puzzle.rows) {
        std::string marks = memo::toText(row.marks, rules.marking);
        std::ranges::replace(marks, ' ', '-');
        line += memo::toText(row.guess, rules) + ' ' + marks + ' ';
    }
    line.back() = '\n';
    return line;
}

} // namespace

int chapterFor(std::span<const Step> steps) {
    int last = 0;
    for (const Step& step : steps) {
        last = std::max(last,
                        static_cast<int>(std::ranges::find(chapters, step.technique()) - chapters.begin()));
    }
    return last;
}

std::string makeCourse() {
    Random random(1);
    std::string text;
    int steps = 0;
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        const int number = stage * puzzlesPerStage;
        auto found = candidatesFor(number / puzzlesPerChapter, stages.at(stage), random);
        steps = number % puzzlesPerChapter == 0 ? 0 : steps;
        for (int count = 0; count < puzzlesPerStage; ++count) {
            if (found.empty()) {
                throw std::runtime_error("no puzzle was found for number " + std::to_string(number + count));
            }
            // The shortest proof that is longer than the last one, or else the longest.
            const auto longer = found.upper_bound(steps);
            const auto [size, chosen] = *(longer == found.end() ? std::prev(longer) : longer);
            text += lineFor(chosen, stages.at(stage));
            steps = size;
            std::erase_if(found, [solution = chosen.solution](const auto& each) {
                return each.second.solution == solution;
            });
        }
    }
    return text;
}

CoursePuzzle coursePuzzle(int number) {
    CoursePuzzle found{stages.at(number / puzzlesPerStage), {}};
    std::istringstream file{std::string(resources().at("puzzles/course.txt"))};
    std::string line;
    for (int read = 0; read <= number; ++read) {
        std::getline(file, line);
    }
    std::istringstream rows(line);
    for (std::string guess, marks; rows >> guess >> marks;) {
        found.puzzle.rows.push_back(
            {memo::parseCode(guess, found.rules).value(), memo::parseMarks(marks, found.rules).value()});
    }
    found.puzzle.solution = solver::workOut(found.rules, found.puzzle.rows).survivors.at(0);
    return found;
}

} // namespace guesswork::proof

#include "core/proof/course.h"

#include "app/console/commands.h"
#include "app/console/step_printer.h"
#include "core/proof/prover.h"
#include "core/text/language.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace guesswork::console {
namespace {

std::string coursePuzzleAsJson(int number) {
    const auto [rules, puzzle, given] = proof::coursePuzzle(number);
    const int chapter = number / proof::puzzlesPerChapter;
    const StepPrinter printer(text::defaultLanguage, rules);
    return fmt::format(
        R"({{"chapter": {}, "technique": "{}", "pegs": {}, "symbols": "{}", "repeats": {}, "marks": "{}", )"
        R"("rows": {}, "given": {}, "steps": {}, "solution": "{}"}})",
        chapter + 1, proof::techniqueNames.at(static_cast<int>(proof::chapters.at(chapter))), rules.pegs,
        memo::symbolLetters(rules), rules.repeats,
        rules.marking == memo::Marking::Counts ? "counts" : "positions", rowsAsJson(puzzle.rows, rules),
        printer.asJson(given), printer.asJson(proof::proveFrom(rules, puzzle.rows, given)),
        memo::toText(puzzle.solution, rules));
}

} // namespace

void printCourse(const CourseOptions& options, const Streams& streams) {
    if (!options.json) {
        streams.out << proof::makeCourse();
        return;
    }
    std::vector<std::string> puzzles(proof::courseLength);
    for (int number = 0; number < proof::courseLength; ++number) {
        puzzles[number] = coursePuzzleAsJson(number);
    }
    streams.out << fmt::format("[{}]\n", fmt::join(puzzles, ",\n "));
}

} // namespace guesswork::console

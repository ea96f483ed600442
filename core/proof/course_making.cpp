#include "core/proof/course_plan.h"
#include "core/proof/search.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>

namespace guesswork::proof {
namespace {

/// A puzzle, and how far it is from its plan.
struct Candidate {
    CoursePuzzle content;
    int faults = 0;
};

/// The same for two puzzles that differ only in the names of the symbols, or the order of rows or places.
std::string shapeOf(const solver::Puzzle& puzzle, memo::Marking marking) {
    std::vector<int> rows(puzzle.rows.size());
    std::vector<int> places(puzzle.solution.size());
    std::iota(rows.begin(), rows.end(), 0);
    std::iota(places.begin(), places.end(), 0);
    std::string least;
    do {
        do {
            std::string shape(1, marking == memo::Marking::Counts ? 'c' : 'p');
            std::vector<memo::Symbol> seen;
            const auto add = [&](const memo::Code& code) {
                for (const int place : places) {
                    if (std::ranges::count(seen, code[place]) == 0) {
                        seen.push_back(code[place]);
                    }
                    shape += static_cast<char>('0' + (std::ranges::find(seen, code[place]) - seen.begin()));
                }
                shape += ' ';
            };
            add(puzzle.solution);
            for (const int row : rows) {
                add(puzzle.rows[row].guess);
            }
            least = least.empty() ? shape : std::min(least, shape);
        } while (std::ranges::next_permutation(places).found);
    } while (std::ranges::next_permutation(rows).found);
    return least;
}

int suppositionsIn(std::span<const Step> steps) {
    int count = 0;
    for (const Step& step : steps) {
        count += (step.supposed ? 1 : 0) + suppositionsIn(step.steps);
    }
    return count;
}

/// What a child would find harder than the number of steps says.
int awkwardnessOf(std::span<const Step> steps) {
    int sum = 0;
    for (const Step& step : steps) {
        const bool changesTwo = step.technique() == Technique::CompareTwoRows && step.subjects.size() > 2;
        const bool cannotBeDrawn = step.supposed && kindOf(*step.supposed) != FactKind::At;
        const bool countsCopies =
            std::ranges::any_of(step.subjects, [](const Fact& fact) { return fact.copies > 1; });
        sum += (changesTwo ? 4 : 0) + (cannotBeDrawn ? 6 : 0) + (countsCopies ? 1 : 0) +
               awkwardnessOf(step.steps);
    }
    return sum;
}

/// None if the proof breaks a limit of the course.
std::optional<int> faultsOf(std::span<const Step> steps, const Plan& plan) {
    const int chapter = chapterOf(techniqueOf(plan.teaches));
    const auto start = steps.first(std::min<std::size_t>(3, steps.size()));
    const auto taught = std::ranges::find(start, plan.teaches, &Step::argument);
    if (sizeOf(steps) > (chapter < 3 ? 6 : 10) || suppositionsIn(steps) > 2 || chapterFor(steps) != chapter ||
        taught == start.end()) {
        return std::nullopt;
    }
    return 4 * std::abs(sizeOf(steps) - plan.steps) + 5 * (plan.rows - rowsCited(steps)) +
           awkwardnessOf(steps);
}

/// The puzzle with the first steps of its proof given, as many as bring it nearest to the plan.
std::optional<Candidate> fitted(Search& search, const solver::Puzzle& puzzle, const Plan& plan,
                                int faultsToBeat) {
    const Notes blank(plan.rules);
    const FactSet untrue = FactSet::about(puzzle.solution, plan.rules).denied();
    const std::vector<Step> whole = search.stepsOf(blank, search.solve(blank, untrue));
    std::optional<Candidate> best;
    std::vector<Fact> given;
    for (std::size_t done = 0; done < whole.size(); ++done) {
        const int forNotes = given.empty() ? 0 : 2 + static_cast<int>(given.size());
        const auto hoped = faultsOf(std::span(whole).subspan(done), plan);
        if (hoped && *hoped + forNotes < faultsToBeat) {
            const Notes notes(plan.rules, given);
            const auto faults = faultsOf(search.stepsOf(notes, search.solve(notes, untrue)), plan);
            if (faults && *faults + forNotes < faultsToBeat) {
                faultsToBeat = *faults + forNotes;
                best = {{plan.rules, puzzle, given}, faultsToBeat};
            }
        }
        std::ranges::copy_if(whole[done].facts, std::back_inserter(given),
                             [](const Fact& fact) { return fact.copies == 1; });
    }
    return best;
}

CoursePuzzle choose(int number, std::set<std::string>& shapes) {
    constexpr int mostTries = 200'000;
    const Plan& plan = coursePlan.at(number);
    const bool supposes = plan.teaches >= Argument::Trial;
    const int chapter = chapterOf(techniqueOf(plan.teaches));
    const int enough = supposes ? 300 : 400;
    const solver::puzzle::CodeTable table(plan.rules);
    Random random(number);
    std::optional<Candidate> best;
    int seen = 0;
    for (int tries = 0; tries < mostTries && (!best || (best->faults > 0 && seen < enough)); ++tries) {
        const auto puzzle = tryPuzzle(table, plan.rows, random);
        if (!puzzle) {
            continue;
        }
        Search search(plan.rules, puzzle->rows);
        const std::optional<int> needed = search.chapterNeeded(Notes(plan.rules));
        if (supposes ? !needed : needed == chapter) {
            ++seen;
            auto candidate = fitted(search, *puzzle, plan, best ? best->faults : mostTries);
            if (candidate && !shapes.contains(shapeOf(*puzzle, plan.rules.marking))) {
                best = std::move(candidate);
            }
        }
    }
    if (!best) {
        throw std::runtime_error("no puzzle was found for number " + std::to_string(number));
    }
    shapes.insert(shapeOf(best->content.puzzle, plan.rules.marking));
    return best->content;
}

std::string lineFor(const CoursePuzzle& content) {
    std::string line;
    for (const memo::Row& row : content.puzzle.rows) {
        std::string marks = memo::toText(row.marks, content.rules.marking);
        std::ranges::replace(marks, ' ', '-');
        line += memo::toText(row.guess, content.rules) + ' ' + marks + ' ';
    }
    line += content.given.empty() ? "" : "| ";
    for (const Fact& fact : content.given) {
        line += {memo::symbolLetters(content.rules).at(fact.symbol), fact.holds ? '+' : '-'};
        line += (fact.place ? std::to_string(*fact.place + 1) : "") + ' ';
    }
    line.back() = '\n';
    return line;
}

} // namespace

std::string makeCourse() {
    std::set<std::string> shapes;
    std::string text;
    for (int number = 0; number < courseLength; ++number) {
        text += lineFor(choose(number, shapes));
    }
    return text;
}

} // namespace guesswork::proof

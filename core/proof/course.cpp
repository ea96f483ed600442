#include "core/proof/course.h"

#include "core/proof/course_plan.h"
#include "core/resources.h"
#include "core/solver/working.h"

#include <sstream>

namespace guesswork::proof {

CoursePuzzle coursePuzzle(int number) {
    CoursePuzzle found{coursePlan.at(number).rules, {}};
    std::istringstream file{std::string(resources().at("puzzles/course.txt"))};
    std::string line;
    for (int read = 0; read <= number; ++read) {
        std::getline(file, line);
    }
    std::istringstream parts(line);
    for (std::string guess, marks; parts >> guess && guess != "|" && parts >> marks;) {
        found.puzzle.rows.push_back(
            {memo::parseCode(guess, found.rules).value(), memo::parseMarks(marks, found.rules).value()});
    }
    for (std::string note; parts >> note;) { // "R+" is in the secret, and "R-2" is not in place 2.
        const memo::Symbol symbol =
            memo::symbolNamed(static_cast<unsigned char>(note[0]), found.rules).value();
        const Fact statement = note.size() > 2 ? Fact::at(symbol, note[2] - '1') : Fact::in(symbol);
        found.given.push_back(note.at(1) == '+' ? statement : statement.denied());
    }
    found.puzzle.solution = solver::workOut(found.rules, found.puzzle.rows).survivors.at(0);
    return found;
}

} // namespace guesswork::proof

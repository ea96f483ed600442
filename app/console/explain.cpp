#include "app/console/commands.h"
#include "app/console/step_printer.h"
#include "core/proof/prover.h"
#include "core/solver/clash.h"
#include "core/solver/working.h"

#include <fmt/format.h>

namespace guesswork::console {

void printProof(const ExplainOptions& options, const Streams& streams) {
    const memo::Rules rules = rulesFrom(options.rules);
    const std::vector<memo::Row> rows = rowsFrom(options.rows, rules);
    const solver::Working working = solver::workOut(rules, rows);
    if (working.codesLeft.back() == 0) {
        throw clashFault(solver::smallestClash(rules, rows));
    }
    const std::vector<proof::Step> steps = proof::prove(rules, rows);
    proof::Notes notes(rules);
    for (const proof::Step& step : steps) {
        notes.add(step.facts);
    }
    const std::string solution = notes.solution() ? memo::toText(*notes.solution(), rules) : "";
    const StepPrinter printer(options.language, rules);
    if (options.json) {
        streams.out << fmt::format(R"({{"steps": {}, "solution": {}}})", printer.asJson(steps),
                                   solution.empty() ? "null" : '"' + solution + '"')
                    << '\n';
    } else {
        streams.out << printer.asLines(steps)
                    << (solution.empty() ? fmt::format("Codes left: {}\n", working.codesLeft.back())
                                         : fmt::format("Solution: {}\n", solution));
    }
}

} // namespace guesswork::console

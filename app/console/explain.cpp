#include "app/console/commands.h"
#include "core/proof/prover.h"
#include "core/proof/wording.h"
#include "core/solver/clash.h"
#include "core/solver/working.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace guesswork::console {
namespace {

class StepPrinter {
public:
    StepPrinter(std::string_view language, const memo::Rules& rules)
        : wording_(language, rules), rules_(rules) {}

    [[nodiscard]] std::string asJson(std::span<const proof::Step> steps) const {
        std::vector<std::string> objects(steps.size());
        std::ranges::transform(steps, objects.begin(),
                               [this](const proof::Step& step) { return asJson(step); });
        return fmt::format("[{}]", fmt::join(objects, ", "));
    }

    [[nodiscard]] std::string asLines(std::span<const proof::Step> steps,
                                      const std::string& indent = {}) const {
        std::string lines;
        int number = 0;
        for (const proof::Step& step : steps) {
            const std::string start =
                fmt::format("{}{:2}. [{}] ", indent, ++number, wording_.nameOf(step.technique()));
            if (step.technique() == proof::Technique::WhatIf) {
                lines += start + spelt(wording_.supposition(*step.supposed)) + '\n' +
                         asLines(step.steps, indent + "    ");
                lines += indent + "    " + spelt(wording_.conclusion(step)) + '\n';
            } else {
                lines += start + spelt(wording_.text(step)) + '\n';
            }
        }
        return lines;
    }

private:
    [[nodiscard]] std::string letter(memo::Symbol symbol) const {
        return {memo::symbolLetters(rules_).at(symbol)};
    }

    [[nodiscard]] std::string spelt(std::string_view sentence) const {
        return proof::spellSymbols(sentence, [this](memo::Symbol symbol) { return letter(symbol); });
    }

    [[nodiscard]] std::string asJson(const proof::Fact& fact) const {
        if (fact.place) {
            return fmt::format(R"({{"symbol": "{}", "place": {}, "holds": {}}})", letter(fact.symbol),
                               *fact.place + 1, fact.holds);
        }
        const int most = rules_.repeats ? rules_.pegs : 1;
        return countAsJson(letter(fact.symbol), fact.holds ? fact.copies : 0,
                           fact.holds ? most : fact.copies - 1);
    }

    static std::string countAsJson(const std::string& symbols, int least, int most) {
        return fmt::format(R"({{"symbols": "{}", "least": {}, "most": {}}})", symbols, least, most);
    }

    [[nodiscard]] std::string asJson(const proof::Step& step) const {
        std::vector<std::string> facts;
        std::string out; // All the symbols that are out make one fact.
        for (const proof::Fact& fact : step.facts) {
            if (kindOf(fact) == proof::FactKind::Out) {
                out += letter(fact.symbol);
            } else {
                facts.push_back(asJson(fact));
            }
        }
        if (!out.empty()) {
            facts.push_back(countAsJson(out, 0, 0));
        }
        std::vector<int> rows = step.rows;
        std::ranges::sort(rows);
        std::string more = step.isImpossible ? R"(, "impossible": true)" : "";
        if (step.technique() == proof::Technique::WhatIf) {
            more = fmt::format(R"(, "suppose": {}, "steps": {})", asJson(*step.supposed), asJson(step.steps));
        }
        return fmt::format(R"({{"technique": "{}", "rows": [{}], "facts": [{}], "text": {}{}}})",
                           proof::techniqueNames.at(static_cast<int>(step.technique())), rowNumbers(rows),
                           fmt::join(facts, ", "), nlohmann::json(spelt(wording_.text(step))).dump(), more);
    }

    proof::Wording wording_;
    memo::Rules rules_;
};

} // namespace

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

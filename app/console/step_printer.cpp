#include "app/console/step_printer.h"

#include "app/console/memo_input.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace guesswork::console {
namespace {

std::string countAsJson(const std::string& symbols, int least, int most) {
    return fmt::format(R"({{"symbols": "{}", "least": {}, "most": {}}})", symbols, least, most);
}

} // namespace

std::string StepPrinter::letter(memo::Symbol symbol) const {
    return {memo::symbolLetters(rules_).at(symbol)};
}

std::string StepPrinter::spelt(std::string_view sentence) const {
    return proof::spellSymbols(sentence, [this](memo::Symbol symbol) { return letter(symbol); });
}

std::string StepPrinter::asLines(std::span<const proof::Step> steps, const std::string& indent) const {
    std::string lines;
    int number = 0;
    for (const proof::Step& step : steps) {
        lines += fmt::format("{}{:2}. [{}] ", indent, ++number, wording_.nameOf(step.technique()));
        if (step.supposed) {
            lines +=
                spelt(wording_.supposition(*step.supposed)) + '\n' + asLines(step.steps, indent + "    ");
            lines += indent + "    " + spelt(wording_.conclusion(step)) + '\n';
        } else {
            lines += spelt(wording_.text(step)) + '\n';
        }
    }
    return lines;
}

std::string StepPrinter::asJson(const proof::Fact& fact) const {
    if (fact.place) {
        return fmt::format(R"({{"symbol": "{}", "place": {}, "holds": {}}})", letter(fact.symbol),
                           *fact.place + 1, fact.holds);
    }
    const int most = rules_.repeats ? rules_.pegs : 1;
    return countAsJson(letter(fact.symbol), fact.holds ? fact.copies : 0,
                       fact.holds ? most : fact.copies - 1);
}

std::string StepPrinter::asJson(std::span<const proof::Fact> facts) const {
    std::vector<std::string> objects;
    std::string out;
    for (const proof::Fact& fact : facts) {
        if (kindOf(fact) == proof::FactKind::Out) {
            out += letter(fact.symbol);
        } else {
            objects.push_back(asJson(fact));
        }
    }
    if (!out.empty()) {
        objects.push_back(countAsJson(out, 0, 0));
    }
    return fmt::format("[{}]", fmt::join(objects, ", "));
}

std::string StepPrinter::asJson(const proof::Step& step) const {
    std::vector<int> rows = step.rows;
    std::ranges::sort(rows);
    std::string more = step.isImpossible ? R"(, "impossible": true)" : "";
    if (step.supposed) {
        more = fmt::format(R"(, "suppose": {}, "steps": {})", asJson(*step.supposed), asJson(step.steps));
    }
    return fmt::format(R"({{"technique": "{}", "rows": [{}], "facts": {}, "text": {}{}}})",
                       proof::techniqueNames.at(static_cast<int>(step.technique())), rowNumbers(rows),
                       asJson(step.facts), nlohmann::json(spelt(wording_.text(step))).dump(), more);
}

std::string StepPrinter::asJson(std::span<const proof::Step> steps) const {
    std::vector<std::string> objects(steps.size());
    std::ranges::transform(steps, objects.begin(), [this](const proof::Step& step) { return asJson(step); });
    return fmt::format("[{}]", fmt::join(objects, ", "));
}

} // namespace guesswork::console

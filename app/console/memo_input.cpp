#include "app/console/memo_input.h"

#include "app/console/console.h"

#include <fmt/format.h>

namespace guesswork::console {
namespace {

std::string describeRulesFault(memo::RulesFault fault, const memo::Rules& rules) {
    const auto outside = [](std::string_view flag, Range range, int value) {
        return fmt::format("{} must be from {} to {}, not {}", flag, range.least, range.most, value);
    };
    switch (fault) {
    case memo::RulesFault::Pegs: return outside("--pegs", memo::pegsRange, rules.pegs);
    case memo::RulesFault::Symbols: return outside("--symbols", memo::symbolsRange, rules.symbols);
    case memo::RulesFault::Rows: return outside("--rows", memo::rowsRange, rules.rows);
    case memo::RulesFault::TooFewSymbols: break;
    }
    return fmt::format("{} symbols cannot fill {} pegs without repeats", rules.symbols, rules.pegs);
}

} // namespace

memo::Rules rulesFrom(const RulesFlags& flags) {
    memo::Rules rules = memo::rulesNamed(flags.name).value();
    rules.pegs = flags.pegs.value_or(rules.pegs);
    rules.symbols = flags.symbols.value_or(rules.symbols);
    rules.rows = flags.rows.value_or(rules.rows);
    if (!flags.repeats.empty()) {
        rules.repeats = flags.repeats == "yes";
    }
    if (!flags.marks.empty()) {
        rules.marking = flags.marks == "counts" ? memo::Marking::Counts : memo::Marking::Positions;
    }
    if (const auto fault = memo::faultOf(rules)) {
        throw Fault(describeRulesFault(*fault, rules));
    }
    return rules;
}

memo::Code codeFrom(std::string_view written, std::string_view role, const memo::Rules& rules) {
    const auto code = memo::parseCode(written, rules);
    if (!code) {
        throw Fault(fmt::format("{} {}", role, describe(code.error(), rules)));
    }
    return *code;
}

std::string describe(const memo::CodeFault& fault, const memo::Rules& rules) {
    switch (fault.reason) {
    case memo::CodeFault::Reason::WrongLength: return fmt::format("must have {} symbols", rules.pegs);
    case memo::CodeFault::Reason::UnknownSymbol:
        return fmt::format("holds \"{}\", which is not one of {}", fault.symbol, memo::symbolLetters(rules));
    case memo::CodeFault::Reason::Repeat: break;
    }
    return fmt::format("repeats {}, and these rules allow no repeats", fault.symbol);
}

} // namespace guesswork::console

#include "app/console/memo_input.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

memo::Row rowFrom(std::string_view written, std::size_t number, const memo::Rules& rules) {
    const std::size_t equals = written.find('=');
    if (equals == std::string_view::npos) {
        throw Fault(fmt::format("row {} is not of the form GUESS=MARKS", number));
    }
    const memo::Code guess =
        codeFrom(written.substr(0, equals), fmt::format("the guess of row {}", number), rules);
    const auto marks = memo::parseMarks(written.substr(equals + 1), rules);
    if (!marks) {
        throw Fault(
            rules.marking == memo::Marking::Counts
                ? fmt::format("the marks of row {} must be two numbers, as in 1,2, that add up to at most {}",
                              number, rules.pegs)
                : fmt::format("the marks of row {} must be one of B, W and - for each of the {} pegs", number,
                              rules.pegs));
    }
    return {guess, *marks};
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

std::vector<memo::Row> rowsFrom(const std::vector<std::string>& written, const memo::Rules& rules) {
    if (std::ssize(written) > memo::rowsRange.most) {
        throw Fault(fmt::format("no game has more than {} rows", memo::rowsRange.most));
    }
    std::vector<memo::Row> rows;
    rows.reserve(written.size());
    for (const std::string& row : written) {
        rows.push_back(rowFrom(row, rows.size() + 1, rules));
    }
    return rows;
}

std::string rowsAsJson(const std::vector<memo::Row>& rows, const memo::Rules& rules) {
    std::vector<std::string> objects;
    objects.reserve(rows.size());
    for (const memo::Row& row : rows) {
        objects.push_back(fmt::format(R"({{"guess": "{}", "marks": "{}"}})", memo::toText(row.guess, rules),
                                      memo::toText(row.marks, rules.marking)));
    }
    return fmt::format("[{}]", fmt::join(objects, ", "));
}

std::string rowNumbers(std::vector<int> rows) {
    std::ranges::transform(rows, rows.begin(), [](int row) { return row + 1; });
    return fmt::format("{}", fmt::join(rows, ", "));
}

Fault clashFault(const std::vector<int>& rows) {
    return Fault{rows.size() == 1
                     ? fmt::format("no code fits: row {} cannot be true", rowNumbers(rows))
                     : fmt::format("no code fits: rows {} cannot all be true", rowNumbers(rows))};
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

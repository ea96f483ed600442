#include "core/formats/game_code/memo_fields.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace guesswork::coding {
namespace {

using enum memo::Marking;

// These repeat core/memo/rules.h on purpose: that may change, and these may not.
constexpr std::array<memo::Rules, 6> shortRules{{
    {4, 6, false, Positions, 6, memo::Board::Colours},
    {4, 6, true, Positions, 6, memo::Board::Colours},
    {4, 6, false, Counts, 6, memo::Board::Colours},
    {4, 6, true, Counts, 10, memo::Board::Colours},
    {5, 8, true, Counts, 12, memo::Board::Colours},
    {4, 10, false, Counts, 10, memo::Board::Digits},
}};
constexpr int customRules = shortRules.size();
constexpr Range pegs{3, 6};
constexpr Range symbols{2, 10};
constexpr Range rows{4, 15};

void putRules(const memo::Rules& rules, FieldWriter& fields) {
    const int number = static_cast<int>(std::ranges::find(shortRules, rules) - shortRules.begin());
    fields.put(number, customRules + 1);
    if (number == customRules) {
        fields.put(rules.pegs, pegs);
        fields.put(rules.symbols, symbols);
        fields.putFlag(rules.repeats);
        fields.putFlag(rules.marking == Counts);
        fields.put(rules.rows, rows);
        fields.putFlag(rules.board == memo::Board::Digits);
    }
}

memo::Rules takeRules(FieldReader& fields) {
    if (const int number = fields.take(customRules + 1); number != customRules) {
        return shortRules[number];
    }
    memo::Rules rules;
    rules.pegs = fields.take(pegs);
    rules.symbols = fields.take(symbols);
    rules.repeats = fields.takeFlag();
    rules.marking = fields.takeFlag() ? Counts : Positions;
    rules.rows = fields.take(rows);
    rules.board = fields.takeFlag() ? memo::Board::Digits : memo::Board::Colours;
    return rules;
}

std::vector<memo::Symbol> symbolsOf(const memo::Rules& rules) {
    std::vector<memo::Symbol> all(rules.symbols);
    std::iota(all.begin(), all.end(), memo::Symbol{0});
    return all;
}

} // namespace

void putMemo(const MemoChallenge& challenge, FieldWriter& fields) {
    putRules(challenge.rules, fields);
    std::vector<memo::Symbol> free = symbolsOf(challenge.rules);
    for (const memo::Symbol symbol : challenge.secret) {
        const auto chosen = std::ranges::find(free, symbol);
        fields.put(static_cast<int>(chosen - free.begin()), static_cast<int>(free.size()));
        if (!challenge.rules.repeats) {
            free.erase(chosen);
        }
    }
}

MemoChallenge takeMemo(FieldReader& fields) {
    const memo::Rules rules = takeRules(fields);
    std::vector<memo::Symbol> free = symbolsOf(rules);
    memo::Code secret(rules.pegs);
    for (int place = 0; place < secret.size() && !free.empty(); ++place) {
        const auto chosen = free.begin() + fields.take(static_cast<int>(free.size()));
        secret[place] = *chosen;
        if (!rules.repeats) {
            free.erase(chosen);
        }
    }
    return {rules, secret};
}

} // namespace guesswork::coding

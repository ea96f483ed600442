#include "core/solver/search/position.h"

#include "core/solver/search/guess_pools.h"
#include "core/solver/search/mark_number.h"

namespace guesswork::solver::search {

Position::Position(const memo::Rules& rulesOfGame)
    : rules(rulesOfGame), secrets(everyCode(rules)), symmetry(rules) {}

Position::Position(const memo::Rules& rulesOfGame, std::span<const memo::Row> played)
    : Position(rulesOfGame) {
    std::vector<std::uint16_t> numbers(secrets.size());
    for (const memo::Row& row : played) {
        if (memo::faultOf(row.guess, rules) || row.marks.size() != rules.pegs) {
            secrets.clear();
            return;
        }
        const PackedCode guess(row.guess);
        const int wanted = numberOf(row.marks, rules.marking);
        markEach(rules, guess, secrets, numbers);
        std::size_t kept = 0;
        for (std::size_t index = 0; index < secrets.size(); ++index) {
            if (numbers[index] == wanted) {
                secrets[kept++] = secrets[index];
            }
        }
        if (kept == 0) {
            secrets.clear();
            return;
        }
        if (kept < secrets.size()) {
            *this = after(guess, Codes(secrets).first(kept));
        }
    }
}

Position::Position(const Position& before, const PackedCode& guess, Codes part)
    : rules(before.rules), rows(before.rows), secrets(part.begin(), part.end()),
      symmetry(before.symmetry.after(rules, guess, part)) {
    const memo::Code code = guess.unpacked(rules.pegs);
    rows.push_back({code, memo::score(part.front().unpacked(rules.pegs), code, rules.marking)});
}

Position Position::after(const PackedCode& guess, Codes part) const {
    return {*this, guess, part};
}

} // namespace guesswork::solver::search

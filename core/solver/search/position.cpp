#include "core/solver/search/position.h"

#include "core/solver/search/guess_pools.h"
#include "core/solver/search/mark_number.h"

#include <utility>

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

void Split::assign(const memo::Rules& rules, const PackedCode& guess, Codes secrets) {
    numbers_.resize(secrets.size());
    sorted_.resize(secrets.size());
    markEach(rules, guess, secrets, numbers_);

    starts_.assign(markNumbers(rules), 0);
    for (const std::uint16_t number : numbers_) {
        ++starts_[number];
    }
    mayWin_ = starts_.back() > 0;
    parts_.clear();
    parts_.reserve(std::min(starts_.size(), secrets.size()));
    int next = 0;
    for (int& start : starts_) {
        const int size = std::exchange(start, next);
        if (size > 0) {
            parts_.push_back(Codes(sorted_).subspan(next, size));
        }
        next += size;
    }
    if (mayWin_) {
        parts_.pop_back();
    }
    for (std::size_t index = 0; index < secrets.size(); ++index) {
        sorted_[starts_[numbers_[index]]++] = secrets[index];
    }
}

} // namespace guesswork::solver::search

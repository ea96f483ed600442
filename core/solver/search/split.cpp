#include "core/solver/search/split.h"

#include "core/solver/search/mark_number.h"

#include <utility>

namespace guesswork::solver::search {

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

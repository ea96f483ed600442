#include "core/memo/round.h"

#include <stdexcept>
#include <utility>

namespace guesswork::memo {

Round::Round(const Rules& rules, const Code& secret) : rules_(rules), secret_(secret) {
    if (faultOf(rules) || faultOf(secret, rules)) {
        throw std::invalid_argument("a Memo round needs valid rules and a valid secret");
    }
}

std::optional<Marks> Round::guess(const Code& code) {
    if (outcome() != Outcome::Playing || faultOf(code, rules_)) {
        return std::nullopt;
    }
    rows_.push_back({code, score(secret_, code, rules_.marking)});
    return rows_.back().marks;
}

void Round::reveal() {
    revealed_ = outcome() != Outcome::Playing;
}

bool Round::takeBack() {
    const bool givenUp = std::exchange(revealed_, false) && playedOut() == Outcome::Playing;
    if (givenUp || rows_.empty()) {
        return false;
    }
    rows_.pop_back();
    return true;
}

Outcome Round::outcome() const {
    return revealed_ && playedOut() == Outcome::Playing ? Outcome::Lost : playedOut();
}

Outcome Round::playedOut() const {
    if (!rows_.empty() && rows_.back().guess == secret_) {
        return Outcome::Won;
    }
    return std::ssize(rows_) == rules_.rows ? Outcome::Lost : Outcome::Playing;
}

View Round::view() const {
    const Outcome now = outcome();
    const bool shown =
        now == Outcome::Won || revealed_ || (now == Outcome::Lost && rules_.board == Board::Colours);
    return {rules_, rows_, now, shown ? std::optional(secret_) : std::nullopt};
}

} // namespace guesswork::memo

#include "core/proof/review.h"

#include "core/random.h"

#include <algorithm>
#include <cmath>

namespace guesswork::proof {
namespace {

/// The secrets that were still possible before a row, and what a guess would make of them.
class OpenSecrets {
public:
    explicit OpenSecrets(const memo::Rules& rules) : rules_(rules), codes_(memo::allCodes(rules)) {}

    void narrowBy(const memo::Row& row) {
        std::erase_if(codes_, [&](const memo::Code& code) {
            return memo::score(code, row.guess, rules_.marking) != row.marks;
        });
        rows_.push_back(row);
    }

    /// The one place where a move is faulted.
    [[nodiscard]] std::optional<Verdict> faultOf(const memo::Code& guess) const {
        if (!mismatchOf(rules_, rows_, guess)) {
            return std::nullopt;
        }
        const double left = usuallyLeft(guess);
        if (left == static_cast<double>(codes_.size())) {
            return Verdict::Wasted;
        }
        if (isAllNew(guess)) {
            return std::nullopt;
        }
        const std::vector<memo::Code> fitting = sample();
        double total = 0;
        for (const memo::Code& code : fitting) {
            total += usuallyLeft(code);
        }
        constexpr double nearlyAsFew = 1.2;
        const bool isGoodTest = left <= nearlyAsFew * total / static_cast<double>(fitting.size());
        return isGoodTest ? std::nullopt : std::optional(Verdict::Slip);
    }

    /// A good guess among those that fit, since only such a one mends a fault in a way that can be checked.
    [[nodiscard]] memo::Code bestThatFits(const solver::Advice& advised) const {
        std::vector<memo::Code> fitting = sample();
        if (advised.mayBeSecret) {
            fitting.insert(fitting.begin(), advised.guess);
        }
        return std::ranges::min(fitting, {}, [this](const memo::Code& code) { return usuallyLeft(code); });
    }

    [[nodiscard]] Leaving leaving(const memo::Code& guess, const memo::Code& secret) const {
        return {guess, usuallyLeft(guess), guess == secret ? 0 : groupSizes(guess)[groupOf(secret, guess)]};
    }

    [[nodiscard]] std::optional<double> luckOf(const Leaving& left) const {
        const int wins = static_cast<int>(std::ranges::count(codes_, left.guess));
        int worse = 0;
        int equal = left.thisTime == 0 ? wins : 0;
        for (const int size : groupSizes(left.guess)) {
            worse += size > left.thisTime ? size : 0;
            equal += size == left.thisTime ? size : 0;
        }
        const int all = static_cast<int>(codes_.size());
        return equal == all ? std::nullopt : std::optional((worse + equal / 2.0) / all);
    }

private:
    static constexpr int kindsOfMark = 3;
    static constexpr int mostGroups = 729; // kindsOfMark to the power of the most pegs.

    [[nodiscard]] int groupOf(const memo::Code& secret, const memo::Code& guess) const {
        int number = 0;
        for (const memo::Mark mark : memo::score(secret, guess, rules_.marking)) {
            number = number * kindsOfMark + static_cast<int>(mark);
        }
        return number;
    }

    /// Of the secrets that `guess` does not find.
    [[nodiscard]] std::vector<int> groupSizes(const memo::Code& guess) const {
        std::vector<int> sizes(mostGroups);
        for (const memo::Code& code : codes_) {
            sizes[groupOf(code, guess)] += code == guess ? 0 : 1;
        }
        return sizes;
    }

    [[nodiscard]] double usuallyLeft(const memo::Code& guess) const {
        double squares = 0; // Whole numbers, so the sum is exact on every machine.
        for (const int size : groupSizes(guess)) {
            squares += static_cast<double>(size) * size;
        }
        return squares / static_cast<double>(codes_.size());
    }

    /// Trying out the symbols that no row has had is how most people begin.
    [[nodiscard]] bool isAllNew(const memo::Code& guess) const {
        return std::ranges::none_of(rows_, [&guess](const memo::Row& row) {
            return std::ranges::find_first_of(row.guess, guess) != row.guess.end();
        });
    }

    /// All of them if that is quick, and else the same few every time.
    [[nodiscard]] std::vector<memo::Code> sample() const {
        constexpr int mostMarkings = 100'000;
        constexpr int fewest = 8;
        std::vector<memo::Code> some = codes_;
        Random(1).keep(some, std::max(fewest, mostMarkings / static_cast<int>(some.size())));
        return some;
    }

    memo::Rules rules_;
    std::vector<memo::Code> codes_;
    std::vector<memo::Row> rows_;
};

void passVerdict(RowReview& judged, const OpenSecrets& open, const memo::Code& secret) {
    if (const auto fault = open.faultOf(judged.left.guess)) {
        judged.verdict = *fault;
        judged.better = open.leaving(open.bestThatFits(judged.best), secret);
    } else if (judged.left.guess == secret) {
        judged.verdict = Verdict::Solved;
    } else {
        constexpr double rounding = 1e-9;
        const Leaving advised = open.leaving(judged.best.guess, secret);
        const bool isAsQuick = judged.played.isBest && judged.best.isBest &&
                               judged.played.expectedGuesses <= judged.best.expectedGuesses + rounding;
        const bool isBest = isAsQuick || judged.left.usually <= advised.usually;
        judged.verdict = isBest ? Verdict::Best : Verdict::Good;
        judged.better = isBest ? std::nullopt : std::optional(advised);
    }
}

} // namespace

std::optional<int> Review::firstFault() const {
    const auto found = std::ranges::find_if(rows, isFault, &RowReview::verdict);
    return found == rows.end() ? std::nullopt : std::optional(static_cast<int>(found - rows.begin()));
}

int Review::skill() const {
    const auto faults = std::ranges::count_if(rows, isFault, &RowReview::verdict);
    return static_cast<int>(fullFigure * (std::ssize(rows) - faults) / std::ssize(rows));
}

int Review::luck() const {
    double total = 0;
    int chances = 0;
    for (const RowReview& row : rows) {
        total += row.luck.value_or(0);
        chances += row.luck ? 1 : 0;
    }
    return chances == 0 ? fullFigure / 2 : static_cast<int>(std::lround(fullFigure * total / chances));
}

const Mismatch* Review::faultIn(std::optional<int> row) const {
    return row && *row >= 0 && *row < std::ssize(rows) && isFault(rows[*row].verdict) ? &*rows[*row].mismatch
                                                                                      : nullptr;
}

bool Review::pointsAt(std::optional<int> chosen, int row, int place) const {
    const Mismatch* fault = faultIn(chosen);
    return fault != nullptr &&
           ((row == fault->row && fault->inRow[place]) || (row == chosen && fault->inGuess[place]));
}

Review reason(const ReviewQuery& query, const std::stop_token& stop) {
    const memo::Rules& rules = query.rules;
    OpenSecrets open(rules);
    Review review;
    for (const memo::Row& row : query.rows) {
        const std::span earlier(query.rows.data(), &row);
        const auto best = solver::advise(rules, earlier, stop);
        const auto played =
            best && best->guess == row.guess ? best : solver::appraise(rules, earlier, row.guess, stop);
        if (!best || !played) {
            break;
        }
        const Leaving left = open.leaving(row.guess, query.secret);
        review.rows.push_back({.left = left,
                               .mismatch = mismatchOf(rules, earlier, row.guess),
                               .luck = open.luckOf(left),
                               .played = *played,
                               .best = *best});
        passVerdict(review.rows.back(), open, query.secret);
        open.narrowBy(row);
    }
    return review;
}

bool isFaultless(const memo::Rules& rules, std::span<const memo::Row> rows) {
    OpenSecrets open(rules);
    for (const memo::Row& row : rows) {
        if (open.faultOf(row.guess)) {
            return false;
        }
        open.narrowBy(row);
    }
    return true;
}

} // namespace guesswork::proof

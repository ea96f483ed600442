#include "core/proof/review.h"

#include "core/proof/prover.h"
#include "core/solver/working.h"

namespace guesswork::proof {
namespace {

Skill skillOf(const solver::Advice& played, const solver::Advice& best) {
    constexpr double rounding = 1e-9;
    constexpr double nearlyAsGood = 0.1; // Guesses, on average.
    const double loss = played.expectedGuesses - best.expectedGuesses;
    if (played.isBest && best.isBest && loss <= rounding) {
        return Skill::Best;
    }
    // A guess that fits every row is sound reasoning, even where a cleverer one exists.
    return played.mayBeSecret || loss <= nearlyAsGood ? Skill::Good : Skill::Weak;
}

/// Lucky or unlucky if at most a third of the possible secrets would have done as well, or as badly.
Luck luckOf(const std::vector<solver::Group>& groups, int left) {
    int asGood = 0;
    int asBad = 0;
    int all = 0;
    for (const solver::Group& group : groups) {
        asGood += group.codes <= left ? group.codes : 0;
        asBad += group.codes >= left ? group.codes : 0;
        all += group.codes;
    }
    if (3 * asGood <= all) {
        return Luck::Lucky;
    }
    return 3 * asBad <= all ? Luck::Unlucky : Luck::Usual;
}

Verdict verdictFor(Skill skill, Luck luck) {
    if (skill == Skill::Weak) {
        return luck == Luck::Lucky ? Verdict::Lucky : Verdict::Risky;
    }
    if (skill == Skill::Best) {
        return Verdict::Best;
    }
    return luck == Luck::Unlucky ? Verdict::Unlucky : Verdict::Good;
}

} // namespace

Review reason(const ReviewQuery& query, const std::stop_token& stop) {
    const memo::Rules& rules = query.rules;
    const std::vector<int> codesLeft = solver::workOut(rules, query.rows).codesLeft;
    Review review;
    for (const memo::Row& row : query.rows) {
        const std::span earlier(query.rows.data(), &row);
        const auto best = solver::advise(rules, earlier, stop);
        const auto played =
            best && best->guess == row.guess ? best : solver::appraise(rules, earlier, row.guess, stop);
        if (!best || !played) {
            break;
        }
        RowReview judged{.skill = skillOf(*played, *best),
                         .wins = row.marks.count(memo::Mark::Black) == rules.pegs,
                         .left = codesLeft[earlier.size() + 1],
                         .played = *played,
                         .best = *best};
        if (judged.wins) {
            judged.luck = played->remaining > 2 ? Luck::Lucky : Luck::Usual;
            judged.verdict = judged.luck == Luck::Lucky ? Verdict::Lucky : Verdict::Solved;
        } else {
            judged.luck = luckOf(solver::groupsOf(rules, earlier, row.guess), judged.left);
            judged.verdict = played->parts == 1 ? Verdict::Wasted : verdictFor(judged.skill, judged.luck);
        }
        if (judged.skill == Skill::Weak) {
            judged.overlooked = stepAgainst(rules, earlier, row.guess, stop);
        }
        review.rows.push_back(std::move(judged));
    }
    return review;
}

} // namespace guesswork::proof

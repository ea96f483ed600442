#include "core/solver/words/word_review.h"

#include "core/hangman/round.h"
#include "core/solver/words/shortlist.h"

#include <algorithm>

namespace guesswork::solver {
namespace {

/// No letter is called wasted, because the player does not know which words the computer has.
Verdict verdictOf(const LetterReview& letter) {
    const bool isBest =
        letter.before > 0 && (letter.key == letter.best.key || letter.holding >= letter.best.holding);
    const bool isSound =
        isBest || 3 * letter.holding >= letter.before; // A third of the words is a fair chance.
    if (!letter.hit) {
        return isSound ? Verdict::Unlucky : Verdict::Risky;
    }
    if (isBest) {
        return Verdict::Best;
    }
    return isSound ? Verdict::Good : Verdict::Lucky;
}

} // namespace

WordReview reason(const WordReviewQuery& query, const std::stop_token& stop) {
    const Lexicon& lexicon = query.pool->lexicon();
    hangman::Round round = hangman::Round::start(query.rules, query.alphabet, query.word).value();
    hangman::Round computers = round;
    WordReview review;
    for (const text::Key key : query.letters) {
        const WordWorking working = workOut(lexicon, round.view());
        const auto holders = std::ranges::find(working.holding, key, &std::pair<text::Key, int>::first);
        LetterReview letter{.key = key,
                            .before = working.wordsLeft,
                            .holding = holders == working.holding.end() ? 0 : holders->second,
                            .best = adviseLetter(lexicon, round.view(), stop).value_or(LetterAdvice{key})};
        letter.hit = round.guess(text::textOf(key)).kind == hangman::Answer::Kind::Hit;
        letter.left = workOut(lexicon, round.view()).wordsLeft;
        letter.verdict = round.outcome() == Outcome::Won ? Verdict::Solved : verdictOf(letter);
        review.letters.push_back(letter);
    }
    while (computers.outcome() == Outcome::Playing && !stop.stop_requested()) {
        const auto advice = adviseLetter(lexicon, computers.view(), stop);
        if (!advice || !computers.guess(text::textOf(advice->key)).isMove()) {
            break;
        }
    }
    review.computersMisses = static_cast<int>(computers.view().misses.size());
    return review;
}

} // namespace guesswork::solver

#pragma once

#include "core/solver/verdict.h"
#include "core/solver/words/word_pool.h"

namespace guesswork::solver {

/// A finished word game. Its word is on the board by now.
struct WordReviewQuery {
    std::shared_ptr<WordPool> pool;
    hangman::Rules rules;
    text::Alphabet alphabet;
    std::string word;
    std::u32string letters; ///< In the order played.

    bool operator==(const WordReviewQuery&) const = default;
};

struct LetterReview {
    text::Key key = 0;
    bool hit = false;
    Verdict verdict = Verdict::Good;
    int before = 0;  ///< The words that fitted before the letter.
    int holding = 0; ///< How many of those have it.
    int left = 0;
    LetterAdvice best;

    bool operator==(const LetterReview&) const = default;
};

struct WordReview {
    std::vector<LetterReview> letters;
    int computersMisses = 0; ///< When it plays the same word by its own hints.

    bool operator==(const WordReview&) const = default;
};

/// The result is partial if cancelled.
WordReview reason(const WordReviewQuery& query, const std::stop_token& stop = {});

} // namespace guesswork::solver

#pragma once

#include "core/hangman/rules.h"
#include "core/text/unicode.h"
#include "core/words/word_list.h"

#include <algorithm>

namespace guesswork::words {

/// Which of a list's words may be played or printed.
struct WordFilter {
    hangman::Rules rules = hangman::Rules::classic();
    std::optional<Topic> topic = {};
    bool easyOnly = false;
    bool digraphs = true; ///< Whether each counts as one letter.
    int mostLetters = hangman::classicLength.most;
    bool picturedOnly = false; ///< Its clue starts with a picture, so it names a thing that a child can see.

    [[nodiscard]] bool admits(const Entry& entry) const {
        const int letters = entry.letterCount(digraphs);
        return rules.allows(letters) && letters <= mostLetters && (!topic || entry.topic == topic) &&
               (!easyOnly || entry.isEasy) &&
               (!picturedOnly || text::emojiLength(text::codePoints(entry.clue)) > 0);
    }

    [[nodiscard]] bool leavesEnoughOf(const WordList& list) const {
        constexpr int fewest = 4;
        return std::ranges::count_if(list.entries, [this](const Entry& entry) { return admits(entry); }) >=
               fewest;
    }

    /// Itself or, if it would leave too few words to play with, the same for words of any level.
    [[nodiscard]] WordFilter widenedFor(const WordList& list) const {
        WordFilter wider = *this;
        wider.easyOnly = easyOnly && leavesEnoughOf(list);
        return wider;
    }
};

} // namespace guesswork::words

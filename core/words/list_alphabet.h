#pragma once

#include "core/text/alphabet.h"

#include <map>
#include <string_view>

namespace guesswork::words {

/// More keys than this cannot be read on a board.
inline constexpr int mostKeys = 72;

/// Works out the keys for a list that has letters which its language lacks. They depend on the whole
/// list, so they say nothing about the word in play.
class ListAlphabet {
public:
    explicit ListAlphabet(text::Alphabet language) : language_(std::move(language)) {}

    /// Takes note of the letters of a word that the language cannot spell.
    void learn(std::string_view word);

    /// The language's keys with the commonest other letters set apart or, for a list that is all in another
    /// script, only the letters that it uses.
    [[nodiscard]] text::Alphabet alphabet(bool anyPlainWord) const;

private:
    text::Alphabet language_;
    std::map<text::Key, int> foreign_;
    std::u32string marks_;
    bool usesLanguage_ = false;
};

} // namespace guesswork::words

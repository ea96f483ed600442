#pragma once

#include "core/text/alphabet.h"

#include <map>
#include <string_view>

namespace guesswork::words {

/// More keys than this cannot be read on a board.
inline constexpr int mostKeys = 72;

/// Builds the keys for a list with letters that its language lacks. The keys depend on the whole list, so
/// they give away nothing about the current word.
class ListAlphabet {
public:
    explicit ListAlphabet(text::Alphabet language) : language_(std::move(language)) {}

    /// Records the letters of a word that the language cannot spell.
    void learn(std::string_view word);

    /// The language's keys, plus the commonest other letters as `keysApart`. A list that is entirely in
    /// another script gets only the letters it uses.
    [[nodiscard]] text::Alphabet alphabet(bool anyPlainWord) const;

private:
    text::Alphabet language_;
    std::map<text::Key, int> foreign_;
    std::u32string marks_;
    bool usesLanguage_ = false;
};

} // namespace guesswork::words

#pragma once

#include "core/text/alphabet.h"

#include <map>
#include <string_view>

namespace guesswork::words {

/// Builds the keys for a list with letters that its language lacks. The keys depend on the whole list, so
/// they give away nothing about the current word.
class ListAlphabet {
public:
    explicit ListAlphabet(text::Alphabet language) : language_(std::move(language)) {}

    /// Records the letters of a word that the language cannot spell.
    void learn(std::string_view word);

    /// The language's keys, plus the commonest other letters as `keysApart`. A list that is entirely in
    /// another script gets the keys of that script's commonest language instead.
    [[nodiscard]] text::Alphabet alphabet(bool anyPlainWord) const;

private:
    text::Alphabet language_;
    std::map<text::Key, int> foreign_;
    std::u32string marks_;
    bool usesLanguage_ = false;
};

} // namespace guesswork::words

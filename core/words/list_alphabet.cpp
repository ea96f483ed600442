#include "core/words/list_alphabet.h"

#include "core/text/spelling.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace guesswork::words {

void ListAlphabet::learn(std::string_view word) {
    for (std::u32string letter : text::characters(word)) {
        if (!text::isLetter(letter.front()) || text::isPunctuation(letter.front())) {
            continue;
        }
        // Ignore stress marks: Greek accents, and marks with no precomposed letter (Russian а́). Й stays Й.
        if (text::isGreek(letter.front())) {
            letter = text::decomposed(letter);
        }
        for (const char32_t mark : letter.substr(1)) {
            if (marks_.find(mark) == std::u32string::npos) {
                marks_ += mark;
            }
        }
        if (language_.keyFor(letter.substr(0, 1))) {
            usesLanguage_ = true;
        } else {
            ++foreign_[text::capital(letter.front())];
        }
    }
}

text::Alphabet ListAlphabet::alphabet(bool anyPlainWord) const {
    text::Alphabet alphabet = anyPlainWord || usesLanguage_ ? language_ : text::Alphabet{};
    alphabet.ignoredMarks += marks_;
    std::ranges::sort(alphabet.ignoredMarks);

    std::u32string letters;
    for (const auto& [letter, count] : foreign_) {
        letters += letter;
    }
    std::ranges::stable_sort(letters, std::greater(),
                             [this](char32_t letter) { return foreign_.at(letter); });
    letters = letters.substr(0, mostKeys - alphabet.allKeys().size());
    text::sortLetters(letters);
    (alphabet.keys.empty() ? alphabet.keys : alphabet.keysApart) += letters;
    return alphabet;
}

} // namespace guesswork::words

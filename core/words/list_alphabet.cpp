#include "core/words/list_alphabet.h"

#include "core/text/spelling.h"
#include "core/text/unicode.h"
#include "core/text/world_languages.h"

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
            if (mark != text::nonJoiner && marks_.find(mark) == std::u32string::npos) {
                marks_ += mark;
            }
        }
        if (language_.keyFor(letter.substr(0, 1))) {
            usesLanguage_ = true;
        } else {
            ++foreign_[language_.writing.capital(letter.front())];
        }
    }
}

text::Alphabet ListAlphabet::alphabet(bool anyPlainWord) const {
    std::u32string letters;
    for (const auto& [letter, count] : foreign_) {
        letters += letter;
    }
    std::ranges::stable_sort(letters, std::greater(),
                             [this](char32_t letter) { return foreign_.at(letter); });

    text::Alphabet alphabet = language_;
    if (!anyPlainWord && !usesLanguage_ && !letters.empty()) {
        const auto language = text::languageOfLetter(letters.front());
        alphabet = language ? text::alphabetOf(*language) : text::Alphabet();
        alphabet.ignoredMarks.clear(); // The language is a guess: Belarusian Ў must not become Russian У.
        std::erase_if(letters, [&alphabet](char32_t letter) {
            return alphabet.keyFor({&letter, 1}) || alphabet.keyFor(std::u32string{text::small(letter)});
        });
    }
    alphabet.ignoredMarks += marks_;
    std::ranges::sort(alphabet.ignoredMarks);
    letters.resize(std::min(
        letters.size(), text::mostKeys - std::min<std::size_t>(text::mostKeys, alphabet.allKeys().size())));
    text::sortLetters(letters);
    (alphabet.keys.empty() ? alphabet.keys : alphabet.keysApart) += letters;
    return alphabet;
}

} // namespace guesswork::words

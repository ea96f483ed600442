#include "core/words/tasks/anagram.h"

#include "core/words/tasks/rude_words.h"

#include <set>

namespace guesswork::words {
namespace {

using Faces = std::vector<std::u32string>;

Faces facesOf(const FillIn& word) {
    Faces faces;
    for (const text::Glyph& glyph : word.spelling) {
        if (glyph.key) {
            faces.push_back(glyph.face);
        }
    }
    return faces;
}

std::u32string readingOf(const Faces& faces) {
    std::u32string letters;
    for (const std::u32string& face : faces) {
        letters += face;
    }
    return plainLetters(letters);
}

bool isConsonant(const std::u32string& face) {
    // Latin, Greek and Cyrillic.
    return plainLetters(face).find_first_of(U"AEIOUYÆŒØƏΑΕΗΙΟΥΩАЕИОУЫЭЮЯІЄ") == std::u32string::npos;
}

/// Empty if no order is fit to print.
Faces jumble(Faces faces, const std::set<std::u32string>& answers, bool vowelsLast, Random& random) {
    constexpr int tries = 200;
    const Faces spelt = faces;
    for (int tried = 0; tried < tries; ++tried) {
        random.shuffle(faces);
        if (vowelsLast && tried < tries / 2) { // A short word may itself be in that order.
            std::ranges::stable_partition(faces, isConsonant);
        }
        // One that has most letters in their places is hardly jumbled, but some words have no other.
        std::size_t inPlace = 0;
        for (std::size_t place = 0; place < faces.size(); ++place) {
            inPlace += faces[place] == spelt[place] ? 1 : 0;
        }
        if (tried % (tries / 2) < tries / 3 && inPlace * 3 > faces.size()) {
            continue;
        }
        if (const std::u32string read = readingOf(faces); !answers.contains(read) && !holdsRudeWord(read)) {
            return faces;
        }
    }
    return {};
}

} // namespace

void makeAnagrams(std::span<FillIn> words, std::string_view language, solver::Difficulty level,
                  Random& random) {
    std::set<std::u32string> answers;
    for (const FillIn& word : words) {
        answers.insert(readingOf(facesOf(word)));
    }
    // With no list to check against, letters are kept from forming syllables.
    const bool vowelsLast = !knowsRudeWords(language);
    for (FillIn& word : words) {
        word.jumbled = jumble(facesOf(word), answers, vowelsLast, random);
        if (word.jumbled.empty()) {
            continue;
        }
        bool mayShow = level == solver::Difficulty::Easy;
        for (std::size_t place = 0; place < word.spelling.size(); ++place) {
            if (word.spelling[place].key) {
                word.shown[place] = word.shown[place] && mayShow;
                mayShow = false;
            }
        }
        if (level == solver::Difficulty::Hard) {
            word.clue.clear();
            word.image = nullptr;
        }
    }
}

} // namespace guesswork::words

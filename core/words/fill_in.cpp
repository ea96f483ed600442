#include "core/words/fill_in.h"

#include "core/hangman/clue.h"
#include "core/random.h"

#include <algorithm>
#include <array>

namespace guesswork::words {
namespace {

/// By level, from easy to hard.
constexpr std::array percentGivenWithClue{45, 25, 0};
constexpr std::array percentGivenWithoutClue{67, 50, 34};

/// Keeps `count` random items, in random order.
template <typename T>
void keepAtRandom(std::vector<T>& items, int count, Random& random) {
    const int size = static_cast<int>(items.size());
    const int kept = std::min(count, size);
    for (int index = 0; index < kept; ++index) {
        std::swap(items[index], items[index + random.below(size - index)]);
    }
    items.resize(kept);
}

int lettersGiven(int letters, solver::Difficulty level, bool hasClue) {
    const int percent =
        (hasClue ? percentGivenWithClue : percentGivenWithoutClue).at(static_cast<int>(level));
    return std::min((letters * percent + 50) / 100, letters - 1);
}

FillIn fillInOf(const Entry& entry, const Image& image, const text::Alphabet& alphabet,
                solver::Difficulty level, Random& random) {
    FillIn fillIn{text::withoutLetterBreaks(entry.word),
                  hangman::withWordBlanked(entry.clue, entry.word),
                  text::spell(entry.word, alphabet).value(),
                  {},
                  image};
    if (fillIn.clue.find_first_not_of("_ .,!?-'") == std::string::npos) {
        fillIn.clue.clear();
    }
    std::vector<std::size_t> letters;
    for (const text::Glyph& glyph : fillIn.spelling) {
        if (glyph.key) {
            letters.push_back(fillIn.shown.size());
        }
        fillIn.shown.push_back(!glyph.key);
    }
    int given = lettersGiven(static_cast<int>(letters.size()), level, !fillIn.clue.empty() || image);
    if (level == solver::Difficulty::Easy && given > 0) { // The first letter helps a beginner most.
        fillIn.shown[letters.front()] = true;
        letters.erase(letters.begin());
        --given;
    }
    keepAtRandom(letters, given, random);
    for (const std::size_t place : letters) {
        fillIn.shown[place] = true;
    }
    return fillIn;
}

} // namespace

std::vector<FillIn> makeFillIns(const WordList& list, const WordFilter& filter, solver::Difficulty level,
                                int count, Random& random) {
    std::vector<const Entry*> entries;
    for (const Entry& entry : list.entries) {
        if (filter.admits(entry)) {
            entries.push_back(&entry);
        }
    }
    const text::Alphabet alphabet = list.alphabet.withDigraphs(filter.digraphs);
    keepAtRandom(entries, count, random);
    std::vector<FillIn> fillIns;
    fillIns.reserve(entries.size());
    for (const Entry* entry : entries) {
        fillIns.push_back(fillInOf(*entry, list.images.of(*entry), alphabet, level, random));
    }
    return fillIns;
}

} // namespace guesswork::words

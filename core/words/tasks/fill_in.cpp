#include "core/words/tasks/fill_in.h"

#include "core/hangman/clue.h"
#include "core/words/selection.h"

#include <algorithm>
#include <array>

namespace guesswork::words {
namespace {

/// By level, from easy to hard.
constexpr std::array percentGivenWithClue{45, 25, 0};
constexpr std::array percentGivenWithoutClue{67, 50, 34};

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
    random.keep(letters, given);
    for (const std::size_t place : letters) {
        fillIn.shown[place] = true;
    }
    return fillIn;
}

} // namespace

std::vector<FillIn> makeFillIns(const WordList& list, const WordFilter& filter, solver::Difficulty level,
                                int count, Random& random) {
    const text::Alphabet alphabet = list.alphabet.withDigraphs(filter.digraphs);
    std::vector<FillIn> fillIns;
    for (const int index : pickEntries(list, filter, count, random)) {
        const Entry& entry = list.entries[index];
        fillIns.push_back(fillInOf(entry, list.images.of(entry), alphabet, level, random));
    }
    return fillIns;
}

void makeAnagram(FillIn& fillIn, solver::Difficulty level, Random& random) {
    std::vector<std::u32string> inOrder;
    for (std::size_t place = 0; place < fillIn.spelling.size(); ++place) {
        const text::Glyph& glyph = fillIn.spelling[place];
        fillIn.shown[place] =
            !glyph.key || (inOrder.empty() && level == solver::Difficulty::Easy && fillIn.shown[place]);
        if (glyph.key) {
            inOrder.push_back(glyph.face);
        }
    }
    fillIn.jumbled = inOrder;
    random.shuffle(fillIn.jumbled);
    if (fillIn.jumbled == inOrder) { // Turning it by one changes any word that has two different letters.
        std::ranges::rotate(fillIn.jumbled, fillIn.jumbled.begin() + 1);
    }
    if (level == solver::Difficulty::Hard) {
        fillIn.clue.clear();
        fillIn.image = nullptr;
    }
}

} // namespace guesswork::words

#include "core/words/tasks/fill_in.h"

#include "core/hangman/clue.h"
#include "core/words/selection.h"
#include "core/words/tasks/rude_words.h"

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

/// Whether a rude word can be read with one box empty in its middle, as if it had been censored.
bool censorsRudeWord(std::u32string_view boxes, std::u32string_view keys) {
    constexpr std::size_t shortest = 4;
    for (std::size_t first = 0; first < boxes.size(); ++first) {
        const std::size_t gap = boxes.find(emptyBox, first);
        if (gap == first || gap == std::u32string_view::npos) {
            continue;
        }
        for (std::size_t last = gap + 1; last < boxes.size() && boxes[last] != emptyBox; ++last) {
            const std::u32string_view part = boxes.substr(first, last - first + 1);
            if (part.size() >= shortest && rudeCompletions(part, keys) > 0) {
                return true;
            }
        }
    }
    return false;
}

/// One word of an answer, which may be a phrase.
struct BoxedWord {
    std::u32string letters;
    std::u32string boxes; ///< The same, with an empty box for each hidden tile.
    int givenLessHidden = 0;

    /// With half of its boxes filled, a child may complete it as another word.
    [[nodiscard]] bool suggestsRudeWord(std::u32string_view keys) const {
        return censorsRudeWord(boxes, keys) ||
               (givenLessHidden >= 0 && rudeCompletions(boxes, keys) > rudeCompletions(letters, keys));
    }
};

bool looksRude(const FillIn& fillIn, std::u32string_view keys) {
    std::u32string given;
    std::vector<BoxedWord> words(1);
    for (std::size_t place = 0; place < fillIn.spelling.size(); ++place) {
        if (!fillIn.spelling[place].key) {
            words.emplace_back();
            continue;
        }
        const std::u32string letters = plainLetters(fillIn.spelling[place].face);
        const bool isGiven = fillIn.shown[place];
        given += isGiven ? letters : U"";
        words.back().letters += letters;
        words.back().boxes += isGiven ? letters : std::u32string{emptyBox};
        words.back().givenLessHidden += isGiven ? 1 : -1;
    }
    return holdsRudeWord(given) ||
           std::ranges::any_of(words, [keys](const BoxedWord& word) { return word.suggestsRudeWord(keys); });
}

void giveLetters(FillIn& fillIn, int given, solver::Difficulty level, Random& random) {
    fillIn.shown.clear();
    std::vector<std::size_t> letters;
    for (const text::Glyph& glyph : fillIn.spelling) {
        if (glyph.key) {
            letters.push_back(fillIn.shown.size());
        }
        fillIn.shown.push_back(!glyph.key);
    }
    if (level == solver::Difficulty::Easy && given > 0) { // The first letter helps a beginner most.
        fillIn.shown[letters.front()] = true;
        letters.erase(letters.begin());
        --given;
    }
    random.keep(letters, given);
    for (const std::size_t place : letters) {
        fillIn.shown[place] = true;
    }
}

FillIn fillInOf(const Entry& entry, const Image& image, const text::Alphabet& alphabet,
                solver::Difficulty level, Random& random) {
    FillIn fillIn{text::withoutLetterBreaks(entry.word),
                  hangman::withWordBlanked(entry.clue, entry.word, alphabet),
                  text::spell(entry.word, alphabet).value(),
                  {},
                  image};
    if (fillIn.clue.find_first_not_of("_ .,!?-'") == std::string::npos) {
        fillIn.clue.clear();
    }
    const int wanted = lettersGiven(text::letterCount(fillIn.spelling), level, !fillIn.clue.empty() || image);
    constexpr int triesForEachCount = 30;
    int tried = 0;
    do { // It ends at the latest when no letter is given.
        giveLetters(fillIn, wanted - tried++ / triesForEachCount, level, random);
    } while (looksRude(fillIn, alphabet.keys));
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

} // namespace guesswork::words

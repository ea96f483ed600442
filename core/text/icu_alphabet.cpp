#include "core/text/icu_alphabet.h"

#include "core/text/icu.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

#include <unicode/coll.h>
#include <unicode/stringoptions.h>
#include <unicode/ulocdata.h>
#include <unicode/uniset.h>
#include <unicode/usetiter.h>

#include <algorithm>
#include <memory>
#include <set>

namespace guesswork::text {
namespace {

/// One of a locale's sets of letters, some of which may be several characters long.
std::vector<std::u32string> exemplars(const icu::Locale& locale, ULocaleDataExemplarSetType type) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalULocaleDataPointer data(ulocdata_open(locale.getName(), &status));
    icu::UnicodeSet set; // It stays empty if the locale has no such set.
    ulocdata_getExemplarSet(data.getAlias(), set.toUSet(), 0, type, &status);
    std::vector<std::u32string> letters;
    for (icu::UnicodeSetIterator each(set); each.next();) {
        const std::u32string letter = fromIcu(each.getString());
        const auto isPlainLetter = [](char32_t character) {
            return isLetter(character) && !isPunctuation(character);
        };
        if (std::ranges::all_of(letter, isPlainLetter) && withPlainLetters(letter) == letter) {
            letters.push_back(letter);
        }
    }
    return letters;
}

Writing writingOf(const icu::Locale& locale, const std::vector<std::u32string>& letters) {
    Writing writing{locale.isRightToLeft() != 0};
    for (const std::u32string& letter : letters) {
        // Unlike upper case, title case keeps Greek accents and leaves Georgian as it is.
        const std::u32string title =
            fromIcu(toIcu(letter).toTitle(nullptr, locale, U_TITLECASE_WHOLE_STRING));
        const bool isOwn = letter.size() == 1 && title.size() == 1 &&
                           (title[0] != capital(letter[0]) || (title == U"I" && letter != U"i"));
        if (isOwn) {
            writing.capitals[letter[0]] = title[0];
        }
    }
    return writing;
}

/// Compares letters as a locale's dictionaries and searches do.
class LetterOrder {
public:
    explicit LetterOrder(const icu::Locale& locale) {
        UErrorCode status = U_ZERO_ERROR;
        icu::Locale searching = locale;
        searching.setKeywordValue("collation", "search", status);
        sorting_.reset(icu::Collator::createInstance(locale, status));
        searching_.reset(icu::Collator::createInstance(searching, status));
        require(status);
    }

    void sort(std::u32string& keys) const {
        sorting_->setStrength(icu::Collator::TERTIARY);
        std::ranges::stable_sort(keys, [this](Key one, Key other) {
            return sorting_->greater(toIcu(lettersOf(other)), toIcu(lettersOf(one))) != 0;
        });
    }

    /// German sorts Ä with A, but a search tells them apart, as pupils do. Spanish Á is A to both.
    [[nodiscard]] bool isSameLetter(Key one, Key other) const {
        return std::ranges::all_of(
            std::array{sorting_.get(), searching_.get()}, [&](icu::Collator* collator) {
                collator->setStrength(icu::Collator::PRIMARY);
                return collator->equals(toIcu(lettersOf(one)), toIcu(lettersOf(other))) != 0;
            });
    }

private:
    std::unique_ptr<icu::Collator> sorting_;
    std::unique_ptr<icu::Collator> searching_;
};

std::set<Key> keysOf(const std::vector<std::u32string>& letters, const Writing& writing) {
    std::set<Key> keys;
    for (std::u32string letter : letters) {
        std::ranges::transform(letter, letter.begin(), [&](char32_t each) { return writing.capital(each); });
        keys.insert(keyOf(letter));
    }
    keys.erase(0);
    return keys;
}

} // namespace

Alphabet icuAlphabet(const std::string& locale) {
    const icu::Locale place(locale.c_str());
    const std::vector<std::u32string> letters = exemplars(place, ULOCDATA_ES_STANDARD);
    Alphabet alphabet;
    alphabet.writing = writingOf(place, letters);
    alphabet.ignoredMarks = membersOf("[:Mark:]");
    const std::set<Key> used = keysOf(letters, alphabet.writing);
    const std::set<Key> headings = keysOf(exemplars(place, ULOCDATA_ES_INDEX), alphabet.writing);
    std::ranges::set_intersection(used, headings, std::back_inserter(alphabet.keys));

    const LetterOrder order(place);
    std::u32string others;
    std::ranges::set_difference(used, headings, std::back_inserter(others));
    std::erase_if(others, isDigraph);
    order.sort(others); // A plain letter comes before its accented forms.
    for (const Key other : others) {
        const auto same =
            std::ranges::find_if(alphabet.keys, [&](Key key) { return order.isSameLetter(key, other); });
        if (same == alphabet.keys.end()) {
            alphabet.keys += other;
        } else {
            alphabet.uncovered[other] = *same;
        }
    }
    order.sort(alphabet.keys);
    for (Key key = U'A'; key <= U'Z' && used.contains(U'A'); ++key) { // For names and loanwords.
        if (!alphabet.keyFor({&key, 1})) {
            alphabet.keysApart += key;
        }
    }
    if (alphabet.hasDigraphs()) {
        alphabet.spellingKeys = letterBreak;
    }
    return alphabet;
}

} // namespace guesswork::text

#include "core/words/reading/tables/traits.h"

#include "core/text/language.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"
#include "core/words/csv_export.h"
#include "core/words/notes.h"
#include "core/words/reading/tables/pieces.h"
#include "core/words/reading/tables/signs.h"

#include <charconv>
#include <unordered_map>

namespace guesswork::words {
namespace {

constexpr std::size_t describedBytes = 400;

std::u32string inCapitals(std::u32string characters) {
    std::ranges::transform(characters, characters.begin(), text::capital);
    return characters;
}

/// The built-in words are the dictionaries, since they are the same on every computer.
std::uint8_t languagesOf(const std::u32string& capitals) {
    static const auto known = [] {
        std::unordered_map<std::u32string, std::uint8_t> all;
        std::uint8_t bit = 1;
        for (const text::Language& language : text::languages()) {
            const ListPointer list = builtInWords(language.code);
            for (const Entry& entry : list->entries) {
                all[inCapitals(text::codePoints(entry.word))] |= bit;
            }
            bit = static_cast<std::uint8_t>(bit << 1U);
        }
        return all;
    }();
    const auto found = known.find(capitals);
    return found == known.end() ? 0 : found->second;
}

Traits::Kind kindOf(std::string_view cell, const std::u32string& word) {
    using enum Traits::Kind;
    const auto has = [cell](std::string_view part) { return cell.find(part) != std::string_view::npos; };
    if (std::ranges::none_of(word, text::isLetter) && !(cell.starts_with('_') && has("("))) {
        return hasDigit(cell) ? Number : text::emojiLength(word) > 0 ? Picture : Filler;
    }
    const bool isOneToken = word.find(U' ') == std::u32string::npos;
    if (isOneToken && std::ranges::any_of(std::array{"://", ".jpg", ".jpeg", ".png", ".mp3", ".ogg"}, has)) {
        return Link;
    }
    if ((cell.starts_with('/') && cell.ends_with('/')) || (cell.starts_with('[') && cell.ends_with(']')) ||
        word.find_first_of(U"ˈˌːɪʊɒɜʌʃʒ") != std::u32string::npos) {
        return Sound;
    }
    const bool isCode = isOneToken && word.find_first_of(U"0123456789_@#") != std::u32string::npos;
    return isCode || isGrammarLabel(cell) ? Code : Text;
}

/// As in "sing, sings, sang, sung".
bool areForms(std::string_view head, std::string_view rest) {
    bool areAlike = head.size() > 2 && rest.starts_with(head.substr(0, 2));
    while (areAlike && !rest.empty()) {
        areAlike = trimmed(takeUntil(rest, ",")).starts_with(head.front());
    }
    return areAlike;
}

Traits::Tail tailOf(std::string_view cell) {
    using enum Traits::Tail;
    cell = cell.substr(0, cell.find_first_of("(["));
    if (const std::size_t open = cell.find(" /"); open < cell.size() - 2 && cell.size() > 2 &&
                                                  cell[open + 2] != ' ' &&
                                                  cell.find("/ ", open + 2) != std::string_view::npos) {
        return Cells; // Something follows a pronunciation.
    }
    const std::size_t sign = cell.find_first_of(",;");
    if (sign == std::string_view::npos) {
        return None;
    }
    const std::string_view head = trimmed(cell.substr(0, sign));
    const std::string_view rest = trimmed(cell.substr(sign + 1));
    if (cell.find(';') != std::string_view::npos) {
        return Cells;
    }
    if (rest.starts_with('-') || rest.starts_with("¨") || areForms(head, rest)) {
        return Forms;
    }
    if (cell.substr(sign + 1, 1) != " ") {
        return Cells;
    }
    return rest.find(',') == std::string_view::npos ? Synonym : Series;
}

void describeLetters(const std::u32string& word, Traits& traits) {
    int letters = 0;
    int capitals = 0;
    traits.isPlayable = std::ssize(word) <= hangman::classicLength.most;
    for (const char32_t each : word) {
        if (!text::isLetter(each)) {
            traits.isPlayable =
                traits.isPlayable && (text::isPunctuation(each) || text::isMark(each) || each == U'|');
            continue;
        }
        const text::Script script = text::scriptOf(each);
        traits.script = traits.script == text::noScript ? script : traits.script;
        traits.mixesScripts = traits.mixesScripts || (script != traits.script && script != text::noScript);
        traits.hasCapital = letters++ == 0 ? text::isCapital(each) : traits.hasCapital;
        capitals += text::isCapital(each) ? 1 : 0;
    }
    traits.isPlayable = traits.isPlayable && (letters > 1 || traits.script == text::eastAsianScripts);
    traits.isAllCapitals = letters > 1 && capitals == letters;
}

void describeSigns(std::string_view cell, std::string_view word, Traits& traits) {
    for (const Sign& sign : signsIn(cell)) {
        traits.holds |= sign.isSure ? 1U << static_cast<unsigned>(sign.separator) : 0;
        traits.hasWideGap = traits.hasWideGap || sign.separator == Separator::Spaces;
        traits.hasSign = traits.hasSign || sign.isSure;
    }
    for (const Sign& sign : signsIn(word)) {
        (sign.separator == Separator::Hyphen ? traits.hasHyphen : traits.hasSign) = true;
    }
    traits.hasSign = traits.hasSign || word.find('|') != std::string_view::npos;
    traits.endsSentence = word.ends_with('.') && !word.ends_with("..");
    const std::size_t semicolon = cell.find(';');
    traits.hasTightSemicolon = semicolon < cell.size() - 1 && cell[semicolon + 1] != ' ';
}

} // namespace

std::string wordIn(std::string_view cell, bool isMarked) {
    std::string word = withCommaBeforeEndings(withoutFormulaGuard(withoutListMarker(cell, isMarked)));
    if (word.ends_with(':')) {
        word.pop_back();
    }
    if (const std::size_t end = word.find('\n'); end != std::string::npos) { // Further paragraphs are notes.
        word.replace(end, 1, " (") += ')';
    }
    return word;
}

bool wouldBeSpliced(std::string_view word) {
    if (word.find_first_of("([{<") == std::string_view::npos || word.size() > describedBytes) {
        return false;
    }
    Entry entry{std::string(word), {}};
    moveNotesToClue(entry);
    return text::tidy(word).find(text::tidy(entry.word)) == std::string::npos;
}

Traits traitsOf(std::string_view cell, bool isMarked) {
    Traits traits;
    if (cell.empty()) {
        return traits;
    }
    cell = cell.substr(0, describedBytes);
    const std::string_view digits = cell.substr(0, 15); // So that no difference of two can overflow.
    std::from_chars(digits.data(), digits.data() + digits.size(), traits.number);
    if (const std::string_view rest = withoutListMarker(cell, isMarked);
        rest.size() < cell.size() && !isOnlyMarker(rest)) {
        traits.marker = hasDigit(cell.substr(0, cell.size() - rest.size())) ? Traits::Marker::Number
                                                                            : Traits::Marker::Bullet;
        cell = rest;
    }
    Entry entry{wordIn(cell, false), {}};
    traits.isSpliced = wouldBeSpliced(entry.word);
    moveNotesToClue(entry);
    const std::u32string word = text::codePoints(text::tidy(entry.word));
    traits.kind = kindOf(cell, word);
    traits.words = static_cast<int>(std::ranges::count(word, U' ')) + 1;
    traits.tail = tailOf(cell);
    traits.series = static_cast<int>(seriesIn(cell).size());
    traits.hasParagraphs = cell.find('\n') != std::string_view::npos;
    describeLetters(word, traits);
    traits.isPlayable =
        traits.isPlayable && (cell.size() < describedBytes || traits.tail == Traits::Tail::None);
    describeSigns(cell, text::toUtf8(word), traits);
    const std::u32string capitals = inCapitals(word);
    traits.languages = languagesOf(capitals);
    traits.stem = text::toUtf8(capitals.substr(capitals.rfind(U' ') + 1, 3));
    return traits;
}

} // namespace guesswork::words

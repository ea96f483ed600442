#include "core/text/spelling.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <span>

namespace guesswork::text {

namespace {

/// The digraph that the first of `faces` begins, by the longest match. 0 if there is none.
Key digraphAt(std::span<const std::u32string> faces, const Alphabet& alphabet) {
    std::u32string capitals;
    Key longest = 0;
    for (const std::u32string& face : faces.first(std::min(faces.size(), longestDigraph))) {
        if (face.size() > 1) {
            break;
        }
        capitals += face;
        const Key key = keyOf(capitals);
        longest = isDigraph(key) && alphabet.keys.find(key) != std::u32string::npos ? key : longest;
    }
    return longest;
}

/// Adds the digraph that starts `faces`, twice if it is doubled. Returns how many of them that took.
std::size_t spellDigraph(std::span<const std::u32string> faces, const Alphabet& alphabet,
                         Spelling& spelling) {
    if (const Key key = digraphAt(faces, alphabet)) {
        spelling.push_back({lettersOf(key), key});
        return spelling.back().face.size();
    }
    const bool doubled = alphabet.shortensDoubles && faces.size() > 2 && faces[0] == faces[1];
    if (const Key key = doubled ? digraphAt(faces.subspan(1), alphabet) : 0) {
        spelling.push_back({faces[0], key});
        spelling.push_back({lettersOf(key), key});
        return spelling.back().face.size() + 1;
    }
    return 0;
}

/// Adds one character, unless it is no letter of the alphabet and no punctuation.
bool spellCharacter(const std::u32string& face, const Alphabet& alphabet, Spelling& spelling) {
    const bool isSingle = face.size() == 1;
    // U+2027 looks like the middle dot, and some keyboards give it instead.
    if (isSingle && (face[0] == middleDot || face[0] == U'\u2027') && alphabet.joinsMiddleDot &&
        !spelling.empty() && spelling.back().face == U"L") {
        spelling.back().face += face;
    } else if (isSingle && isPunctuation(face[0])) {
        spelling.push_back({face, std::nullopt});
    } else if (const auto key = alphabet.keyFor(face)) {
        spelling.push_back({face, key});
    } else {
        return isSingle && face[0] == letterBreak && alphabet.allowsLetterBreak();
    }
    return true;
}

} // namespace

bool isPunctuation(char32_t character) {
    if (character >= U'A' && character <= U'Z') {
        return false;
    }
    // People type accents for apostrophes. The signs that Unicode adds stand for words or for markup.
    constexpr std::u32string_view alsoPunctuation = U" \u02BC\u00B4`";
    constexpr std::u32string_view signs = U"#%*@\\_{}§¶•";
    return isUnicodePunctuation(character) ? signs.find(character) == std::u32string_view::npos
                                           : alsoPunctuation.find(character) != std::u32string_view::npos;
}

std::vector<std::u32string> characters(std::string_view utf8) {
    const std::u32string all = withPlainLetters(codePoints(tidy(utf8)));
    std::vector<std::u32string> split;
    split.reserve(all.size());
    for (const char32_t character : all) {
        if ((isMark(character) || character == nonJoiner) && !split.empty()) {
            split.back() += character;
        } else {
            split.emplace_back(1, character);
        }
    }
    return split;
}

tl::expected<Spelling, Unspellable> spell(std::string_view utf8, const Alphabet& alphabet) {
    std::vector<std::u32string> faces = characters(utf8);
    for (std::u32string& face : faces) {
        face.front() = alphabet.writing.capital(face.front());
        face.erase(std::remove(face.begin() + 1, face.end(), nonJoiner), face.end());
    }
    const bool hasDigraphs = alphabet.hasDigraphs();
    Spelling spelling;
    spelling.reserve(faces.size());
    for (std::size_t index = 0; index < faces.size();) {
        if (const std::size_t taken =
                hasDigraphs ? spellDigraph(std::span(faces).subspan(index), alphabet, spelling) : 0) {
            index += taken;
        } else if (spellCharacter(faces[index], alphabet, spelling)) {
            ++index;
        } else {
            using enum Unspellable::Reason;
            const std::u32string written = characters(utf8)[index];
            return tl::unexpected(
                Unspellable{isLetter(written.front()) ? NotInAlphabet : NotALetter, toUtf8(written)});
        }
    }
    return spelling;
}

std::string joinFaces(const Spelling& spelling, const Alphabet& alphabet) {
    const auto wouldMerge = [&alphabet](const Glyph& one, const Glyph& next) {
        const auto pair = spell(toUtf8(one.face + next.inFull()), alphabet);
        return pair && !pair->empty() && isDigraph(pair->front().key.value_or(0)) &&
               pair->front().inFull() != one.face;
    };
    std::u32string word;
    for (std::size_t index = 0; index < spelling.size(); ++index) {
        if (index > 0 && !spelling[index - 1].isShortened() &&
            wouldMerge(spelling[index - 1], spelling[index])) {
            word += letterBreak;
        }
        word += spelling[index].face;
    }
    return toUtf8(word);
}

std::string withoutLetterBreaks(std::string word) {
    std::erase(word, static_cast<char>(letterBreak));
    return word;
}

int letterCount(const Spelling& spelling) {
    return static_cast<int>(
        std::ranges::count_if(spelling, [](const Glyph& glyph) { return glyph.key.has_value(); }));
}

} // namespace guesswork::text

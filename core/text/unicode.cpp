#include "core/text/unicode.h"

#include "core/text/icu.h"

#include <unicode/coll.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uniset.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <memory>

namespace guesswork::text {
namespace {

using NormalForm = const icu::Normalizer2* (*)(UErrorCode&);

std::u32string normalised(std::u32string_view characters, NormalForm form) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normalizer = form(status);
    require(status);
    const icu::UnicodeString result = normalizer->normalize(toIcu(characters), status);
    require(status);
    return fromIcu(result);
}

/// Most of any dictionary is plain ASCII, which needs none of ICU's look-ups.
template <typename Character>
bool isAscii(Character character) {
    return static_cast<std::uint32_t>(character) < 0x80;
}

constexpr char32_t joiner = U'\u200D';
constexpr char32_t emojiSelector = U'\uFE0F';
constexpr char32_t keycap = U'\u20E3';

bool isTag(char32_t character) {
    return character >= U'\U000E0020' && character <= U'\U000E007F';
}

/// A joiner, variation selector or tag is invisible by itself, but after an emoji it changes the picture.
bool continuesEmoji(std::u32string_view before, std::u32string_view rest) {
    if (before.empty() || (rest[0] != joiner && rest[0] != emojiSelector && !isTag(rest[0]))) {
        return false;
    }
    const char32_t last = before.back();
    return isAscii(last)
               ? rest.starts_with(std::u32string{emojiSelector, keycap})
               : u_hasBinaryProperty(toIcu(last), UCHAR_EMOJI) || last == emojiSelector || isTag(last);
}

/// Whether `rest` starts with a non-joiner that stands between two letters of the Arabic script.
bool partsLetters(std::u32string_view before, std::u32string_view rest) {
    const auto isArabic = [](char32_t each) {
        return (isLetter(each) || isMark(each)) && uscript_hasScript(toIcu(each), USCRIPT_ARABIC) != 0;
    };
    return rest[0] == nonJoiner && !before.empty() && rest.size() > 1 && isArabic(before.back()) &&
           isArabic(rest[1]);
}

bool isInvisible(char32_t character) {
    return u_iscntrl(toIcu(character)) ||
           u_hasBinaryProperty(toIcu(character), UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

} // namespace

bool isUtf8(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    return status != U_INVALID_CHAR_FOUND;
}

std::u32string codePoints(std::string_view utf8) {
    return std::ranges::all_of(utf8, isAscii<char>) ? std::u32string(utf8.begin(), utf8.end())
                                                    : fromIcu(toIcu(utf8));
}

std::string toUtf8(std::u32string_view characters) {
    std::string utf8;
    toIcu(characters).toUTF8String(utf8);
    return utf8;
}

std::string toUtf8(char32_t character) {
    return toUtf8(std::u32string_view(&character, 1));
}

std::string tidy(std::string_view utf8) {
    if (std::ranges::all_of(utf8, [](char byte) { return byte >= ' ' && byte <= '~'; }) &&
        !utf8.starts_with(' ') && !utf8.ends_with(' ') && utf8.find("  ") == std::string_view::npos) {
        return std::string(utf8);
    }
    std::u32string visible;
    bool spaceDue = false;
    const std::u32string all = codePoints(utf8);
    for (std::u32string_view rest = all; !rest.empty(); rest.remove_prefix(1)) {
        const char32_t character = rest.front();
        if (u_isUWhiteSpace(toIcu(character))) {
            spaceDue = !visible.empty();
        } else if (!isInvisible(character) || continuesEmoji(visible, rest) ||
                   (!spaceDue && partsLetters(visible, rest))) {
            if (spaceDue) {
                visible += U' ';
            }
            visible += character;
            spaceDue = false;
        }
    }
    return toUtf8(composed(visible));
}

std::u32string composed(std::u32string_view characters) {
    return normalised(characters, icu::Normalizer2::getNFCInstance);
}

std::u32string decomposed(std::u32string_view characters) {
    return normalised(characters, icu::Normalizer2::getNFDInstance);
}

std::u32string withPlainLetters(std::u32string_view characters) {
    std::u32string plain;
    for (const char32_t character : characters) {
        const bool isVariant =
            !isAscii(character) &&
            u_getIntPropertyValue(toIcu(character), UCHAR_DECOMPOSITION_TYPE) > U_DT_CANONICAL;
        if (isVariant && isLetter(character)) {
            plain += normalised({&character, 1}, icu::Normalizer2::getNFKCInstance);
        } else {
            plain += character;
        }
    }
    return plain;
}

char32_t capital(char32_t character) {
    if (isAscii(character)) {
        return character >= U'a' && character <= U'z' ? character - U'a' + U'A' : character;
    }
    return static_cast<char32_t>(u_toupper(u_foldCase(toIcu(character), U_FOLD_CASE_DEFAULT)));
}

char32_t small(char32_t character) {
    return static_cast<char32_t>(u_tolower(toIcu(character)));
}

bool isLetter(char32_t character) {
    return u_isalpha(toIcu(character));
}

bool isMark(char32_t character) {
    return !isAscii(character) && (U_GET_GC_MASK(toIcu(character)) & U_GC_M_MASK) != 0;
}

bool isUnicodePunctuation(char32_t character) {
    return u_ispunct(toIcu(character));
}

bool isCapital(char32_t character) {
    return u_isupper(toIcu(character));
}

std::size_t emojiLength(std::u32string_view characters) {
    const auto has = [characters](std::size_t index, UProperty property) {
        return index < characters.size() && u_hasBinaryProperty(toIcu(characters[index]), property) != 0;
    };
    if (has(0, UCHAR_REGIONAL_INDICATOR)) { // Two of them make a flag.
        return has(1, UCHAR_REGIONAL_INDICATOR) ? 2 : 0;
    }
    std::size_t length = has(0, UCHAR_EMOJI) ? 1 : 0;
    while (length > 0 && length < characters.size() &&
           (isMark(characters[length]) || isTag(characters[length]) || characters[length] == joiner ||
            has(length, UCHAR_EMOJI_MODIFIER) ||
            (characters[length - 1] == joiner && has(length, UCHAR_EMOJI)))) {
        ++length;
    }
    // Digits, © and arrows count as emoji too, but are text unless something after them says otherwise.
    constexpr char32_t firstPictograph = U'\u2300';
    return length == 1 && characters[0] < firstPictograph ? 0 : length;
}

std::u32string membersOf(std::string_view setPattern) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeSet set(toIcu(setPattern), status);
    require(status);
    std::u32string members;
    for (std::int32_t range = 0; range < set.getRangeCount(); ++range) {
        for (UChar32 member = set.getRangeStart(range); member <= set.getRangeEnd(range); ++member) {
            members += static_cast<char32_t>(member);
        }
    }
    return members;
}

bool isGreek(char32_t character) {
    return uscript_hasScript(toIcu(character), USCRIPT_GREEK) != 0;
}

bool sortsBefore(std::string_view one, std::string_view other) {
    static const std::unique_ptr<const icu::Collator> collator = [] {
        UErrorCode status = U_ZERO_ERROR;
        std::unique_ptr<icu::Collator> made(icu::Collator::createInstance(icu::Locale::getRoot(), status));
        require(status);
        made->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status); // "Class 2" before "Class 10".
        return made;
    }();
    UErrorCode status = U_ZERO_ERROR;
    return collator->compare(toIcu(one), toIcu(other), status) == UCOL_LESS;
}

void sortLetters(std::u32string& letters) {
    std::ranges::stable_sort(
        letters, [](char32_t one, char32_t other) { return sortsBefore(toUtf8(one), toUtf8(other)); });
}

} // namespace guesswork::text

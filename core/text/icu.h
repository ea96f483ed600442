#pragma once

#include <unicode/unistr.h>

#include <stdexcept>
#include <string>
#include <string_view>

/// Conversions to and from ICU's types, for the files of this folder.
namespace guesswork::text {

inline void require(UErrorCode status) {
    if (U_FAILURE(status)) {
        throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
    }
}

inline UChar32 toIcu(char32_t character) {
    return static_cast<UChar32>(character);
}

inline icu::UnicodeString toIcu(std::string_view utf8) {
    return icu::UnicodeString::fromUTF8({utf8.data(), static_cast<std::int32_t>(utf8.size())});
}

inline icu::UnicodeString toIcu(std::u32string_view characters) {
    return icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(characters.data()),
                                         static_cast<std::int32_t>(characters.size()));
}

inline std::u32string fromIcu(const icu::UnicodeString& string) {
    std::u32string characters(string.countChar32(), U'\0');
    UErrorCode status = U_ZERO_ERROR;
    string.toUTF32(reinterpret_cast<UChar32*>(characters.data()), string.countChar32(), status);
    require(status);
    return characters;
}

} // namespace guesswork::text

#include "core/text/scripts.h"

#include <unicode/uscript.h>

namespace guesswork::text {

Script scriptOf(char32_t character) {
    UErrorCode status = U_ZERO_ERROR;
    switch (const UScriptCode script = uscript_getScript(static_cast<UChar32>(character), &status)) {
    case USCRIPT_INVALID_CODE:
    case USCRIPT_COMMON:
    case USCRIPT_INHERITED: return noScript;
    case USCRIPT_HAN:
    case USCRIPT_HIRAGANA:
    case USCRIPT_KATAKANA:
    case USCRIPT_HANGUL:
    case USCRIPT_BOPOMOFO: return eastAsianScripts;
    default: return static_cast<Script>(script);
    }
}

} // namespace guesswork::text

#include "core/text/decoding.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace guesswork::text {
namespace {

void unifyLineEnds(std::string& utf8) {
    std::size_t kept = 0;
    bool afterReturn = false;
    for (const char byte : utf8) {
        if (byte != '\n' || !afterReturn) {
            utf8[kept++] = byte == '\r' ? '\n' : byte;
        }
        afterReturn = byte == '\r';
    }
    utf8.resize(kept);
}

/// No text holds these. A NUL is UTF-16 read as bytes; the others come of the wrong code page.
bool isNeverText(char16_t unit) {
    return unit == 0 || (unit >= 0x80 && unit <= 0x9F);
}

} // namespace

tl::expected<std::string, DecodingFault> decode(std::string_view bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markLength = 0;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                                                     &markLength, &status);
    // UTF-7's mark is plain text that a list might start with.
    const bool hasMark = marked != nullptr && std::string_view(marked) != "UTF-7";
    const std::string name = hasMark ? marked : encoding;
    bytes.remove_prefix(hasMark ? markLength : 0);

    const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
    if (U_FAILURE(status)) {
        return tl::unexpected(DecodingFault{DecodingFault::Reason::UnknownEncoding, name});
    }
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    std::u16string units(bytes.size() + 1, u'\0');
    char16_t* end = units.data();
    const char* next = bytes.data();
    ucnv_toUnicode(converter.getAlias(), &end, end + units.size(), &next, next + bytes.size(), nullptr, 1,
                   &status);

    const char16_t* good = std::find_if(units.data(), end, isNeverText);
    std::string utf8;
    icu::UnicodeString(0, units.data(), static_cast<std::int32_t>(good - units.data())).toUTF8String(utf8);
    unifyLineEnds(utf8);
    if (U_FAILURE(status) || good != end) {
        const auto line = static_cast<int>(std::ranges::count(utf8, '\n')) + 1;
        return tl::unexpected(DecodingFault{DecodingFault::Reason::BadBytes, name, line});
    }
    return utf8;
}

} // namespace guesswork::text

#include "core/text/decoding.h"

#include <unicode/ucnv.h>

#include <algorithm>
#include <array>
#include <cstdint>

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

/// Position of the first NUL or C1 control character. Real text has neither: NUL means UTF-16 read as bytes,
/// and C1 controls mean the wrong code page.
std::size_t firstNonText(std::string_view utf8) {
    const std::size_t nul = utf8.find('\0');
    std::size_t lead = utf8.find('\xC2');
    while (lead < nul && static_cast<unsigned char>(utf8[lead + 1]) > 0x9F) {
        lead = utf8.find('\xC2', lead + 1);
    }
    return std::min(lead, nul);
}

/// Converts the valid prefix of `bytes`, in chunks so that a large file is never held as UTF-16.
std::string convert(std::string_view bytes, UConverter* from, UErrorCode& status) {
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
    std::string utf8;
    utf8.reserve(bytes.size());
    std::array<char, 1U << 16U> piece{};
    std::array<UChar, 1U << 12U> pivot{};
    UChar* pivotRead = pivot.data();
    UChar* pivotWritten = pivot.data();
    const char* next = bytes.data();
    const char* const end = next + bytes.size();
    for (bool more = !bytes.empty(); more;) {
        char* written = piece.data();
        ucnv_convertEx(to.getAlias(), from, &written, written + piece.size(), &next, end, pivot.data(),
                       &pivotRead, &pivotWritten, pivot.data() + pivot.size(), 0, 1, &status);
        utf8.append(piece.data(), written);
        more = status == U_BUFFER_OVERFLOW_ERROR;
        status = more ? U_ZERO_ERROR : status;
    }
    return utf8;
}

} // namespace

tl::expected<std::string, DecodingFault> decode(std::string_view bytes, const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markLength = 0;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                                                     &markLength, &status);
    // UTF-7's byte order mark is ordinary text that a list might start with.
    const bool hasMark = marked != nullptr && std::string_view(marked) != "UTF-7";
    const std::string name = hasMark ? marked : encoding;
    bytes.remove_prefix(hasMark ? markLength : 0);

    const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
    if (U_FAILURE(status)) {
        return tl::unexpected(DecodingFault{DecodingFault::Reason::UnknownEncoding, name});
    }
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    std::string utf8 = convert(bytes, converter.getAlias(), status);
    if (utf8.find('\r') != std::string::npos) {
        unifyLineEnds(utf8);
    }
    if (const std::size_t bad = firstNonText(utf8); U_FAILURE(status) || bad != std::string::npos) {
        utf8.resize(std::min(bad, utf8.size()));
        const auto line = static_cast<int>(std::ranges::count(utf8, '\n')) + 1;
        return tl::unexpected(DecodingFault{DecodingFault::Reason::BadBytes, name, line});
    }
    return utf8;
}

std::string encode(std::string_view utf8, const std::string& encoding) {
    constexpr std::size_t mostBytesPerByte = 4;
    std::string bytes(utf8.size() * mostBytesPerByte + mostBytesPerByte, '\0');
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t length =
        ucnv_convert(encoding.c_str(), "UTF-8", bytes.data(), static_cast<std::int32_t>(bytes.size()),
                     utf8.data(), static_cast<std::int32_t>(utf8.size()), &status);
    bytes.resize(U_SUCCESS(status) ? length : 0);
    return bytes;
}

} // namespace guesswork::text

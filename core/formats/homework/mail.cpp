#include "core/formats/homework/mail.h"

#include "core/formats/homework/base64.h"
#include "core/words/lines.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace guesswork::homework {
namespace {

constexpr std::string_view escapedPlus = "&#43;";

/// The length of what mail in HTML or in quoted-printable has put at the start of `text`: <br>, &gt; or =20.
std::size_t markupLength(std::string_view text) {
    constexpr std::array<std::string_view, 10> markups{"<br>",   "<br/>",     "<br />", "<wbr>", "&gt;",
                                                       "&nbsp;", escapedPlus, "=20",    "=3E",   "=C2=A0"};
    const auto found =
        std::ranges::find_if(markups, [text](auto markup) { return text.starts_with(markup); });
    return found == markups.end() ? 0 : found->size();
}

bool announcesBase64(std::string_view line) {
    return std::ranges::equal(line, std::string_view("content-transfer-encoding: base64"),
                              [](unsigned char each, char small) { return std::tolower(each) == small; });
}

std::string fromBase64(std::string_view digits) {
    constexpr int byteBits = 8;
    BitReader reader(digits);
    std::string bytes(digits.size() * digitBits / byteBits, '\0');
    std::ranges::generate(bytes, [&reader] { return static_cast<char>(reader.take(byteBits)); });
    return bytes;
}

} // namespace

Gleaned::Gleaned(std::string_view text) {
    for (std::size_t markup = 0; !text.empty(); text.remove_prefix(std::max<std::size_t>(1, markup))) {
        markup = markupLength(text);
        if (text.front() == '\n') {
            lineStarts.push_back(characters.size());
        } else if (text.starts_with(escapedPlus)) {
            characters += '+';
        } else if (text.front() == '-' || base64Digits.find(text.front()) != std::string_view::npos) {
            characters += text.front();
        }
    }
}

int Gleaned::lineAt(std::size_t place) const {
    return static_cast<int>(std::ranges::upper_bound(lineStarts, place) - lineStarts.begin());
}

std::vector<MailPart> base64PartsOf(std::string_view mail) {
    std::vector<MailPart> parts;
    int number = 0;
    const auto nextLine = [&] {
        ++number;
        return words::trimmed(words::takeLine(mail));
    };
    while (!mail.empty()) {
        if (!announcesBase64(nextLine())) {
            continue;
        }
        while (!nextLine().empty()) { // The other headers.
        }
        const int start = number + 1;
        std::string digits;
        for (std::string_view line = nextLine(); !line.empty() && !line.starts_with("--");
             line = nextLine()) {
            digits += line.substr(0, line.find_first_not_of(base64Digits));
        }
        parts.push_back({start, fromBase64(digits)});
    }
    return parts;
}

} // namespace guesswork::homework

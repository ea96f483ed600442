#include "app/console/console.h"

#include "core/text/unicode.h"

namespace guesswork::console {

std::optional<std::string> readItem(std::istream& in, std::string_view separators) {
    constexpr std::size_t longestItem = 4096;
    while (in) {
        std::string bytes;
        for (char byte = 0; in.get(byte) && separators.find(byte) == std::string_view::npos;) {
            bytes += byte;
            if (bytes.size() > longestItem) {
                throw Fault("the input holds a move of over " + std::to_string(longestItem) + " bytes");
            }
        }
        if (!text::isUtf8(bytes)) {
            throw Fault("the input is not UTF-8 text");
        }
        if (std::string item = text::tidy(bytes); !item.empty()) {
            return item;
        }
    }
    return std::nullopt;
}

} // namespace guesswork::console

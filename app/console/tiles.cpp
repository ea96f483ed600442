#include "app/console/commands.h"
#include "core/text/unicode.h"
#include "core/text/world_languages.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace guesswork::console {

void printTiles(const TilesOptions& options, const Streams& streams) {
    if (!text::isUtf8(options.word)) {
        throw Fault("the word is not UTF-8 text");
    }
    const text::Alphabet& alphabet = text::alphabetOf(options.language);
    const auto spelling = hangman::spellSecret(options.word, alphabet, hangman::Rules::classic());
    if (!spelling) {
        throw Fault("the word " + describe(spelling.error()));
    }
    std::vector<std::string> tiles;
    for (const text::Glyph& glyph : *spelling) {
        tiles.push_back(text::toUtf8(glyph.face));
    }
    std::vector<std::string> keys;
    for (const text::Key key : alphabet.allKeys()) {
        keys.push_back(text::textOf(key));
    }
    if (!options.json) {
        streams.out << fmt::format("Tiles: {}\nKeys: {}\n", fmt::join(tiles, " "), fmt::join(keys, " "));
        return;
    }
    const auto quoted = [](std::vector<std::string> texts) {
        for (std::string& each : texts) {
            each = nlohmann::json(each).dump();
        }
        return fmt::format("[{}]", fmt::join(texts, ", "));
    };
    streams.out << fmt::format("{{\"tiles\": {}, \"keys\": {}}}\n", quoted(tiles), quoted(keys));
}

} // namespace guesswork::console

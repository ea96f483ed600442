#include "core/words/reading/dictionary.h"

#include "core/hangman/secret.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/reading/reading.h"

#include <algorithm>

namespace guesswork::words {

std::shared_ptr<const WordList> readDictionary(const std::filesystem::path& path, std::string_view language) {
    ReadResult raw = readFile(path, {.choices = {.separator = Separator::None, .hasHeader = false}});
    if (!raw) {
        return nullptr;
    }
    auto list = std::make_shared<WordList>(
        WordList{std::string(language), text::language(language).alphabet, {}, std::move(raw->entries)});
    const text::Alphabet byCharacter = list->alphabet.byCharacter();
    for (Entry& entry : list->entries) {
        const auto spelling = hangman::spellSecret(entry.word, byCharacter, hangman::Rules::classic())
                                  .value_or(text::Spelling());
        std::u32string capitals;
        for (const text::Glyph& glyph : spelling) {
            capitals += glyph.face;
        }
        entry = {text::toUtf8(capitals), {}, static_cast<std::uint8_t>(text::letterCount(spelling))};
    }
    std::erase_if(list->entries, [](const Entry& entry) { return entry.letters == 0; });
    std::ranges::sort(list->entries, {}, &Entry::word);
    list->entries.erase(std::unique(list->entries.begin(), list->entries.end()), list->entries.end());
    return list->entries.empty() ? nullptr : list;
}

} // namespace guesswork::words

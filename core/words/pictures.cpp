#include "core/words/pictures.h"

#include "core/hangman/clue.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace guesswork::words {
namespace {

using EmojiByWord = std::map<std::string, std::string>;

const EmojiByWord& emojiByWord(const std::string& language) {
    static std::mutex mutex;
    static std::map<std::string, EmojiByWord> known;
    const std::scoped_lock guard(mutex);
    const auto [found, isNew] = known.try_emplace(language);
    if (isNew) {
        for (const Entry& entry : builtInWords(language)->entries) {
            if (const hangman::ClueParts parts = hangman::partsOf(entry.clue); !parts.picture.empty()) {
                found->second.emplace(asOnTiles(entry.word), parts.picture);
            }
        }
    }
    return found->second;
}

std::u32string searchable(std::string_view name) {
    std::u32string letters = text::decomposed(text::codePoints(asOnTiles(name)));
    std::erase_if(letters, text::isMark);
    return letters;
}

enum class NameFit { Whole, Start, Topic, Part, None };

NameFit nameFit(const std::u32string& sought, std::string_view name, std::string_view topic) {
    const std::u32string letters = searchable(name);
    if (letters.starts_with(sought)) {
        return letters == sought ? NameFit::Whole : NameFit::Start;
    }
    if (searchable(topic).starts_with(sought)) {
        return NameFit::Topic;
    }
    return letters.find(sought) != std::u32string::npos ? NameFit::Part : NameFit::None;
}

} // namespace

std::string pictureOffered(const Entry& entry, std::string_view language) {
    const auto builtIn = text::languageOfLocale(language);
    if (!builtIn || entry.image != 0) {
        return {};
    }
    const EmojiByWord& pictures = emojiByWord(*builtIn);
    const auto found = pictures.find(asOnTiles(entry.word));
    return found != pictures.end() && hangman::partsOf(text::tidy(entry.clue)).picture.empty()
               ? found->second
               : std::string();
}

std::vector<NamedPicture> findPictures(std::string_view sought, std::string_view language) {
    const std::u32string letters = searchable(sought);
    std::multimap<std::pair<bool, NameFit>, NamedPicture> ranked;
    for (const std::string& code : text::languageCodes()) {
        const ListPointer list = builtInWords(code);
        for (const Entry& entry : list->entries) {
            const std::string emoji = hangman::partsOf(entry.clue).picture;
            const NameFit fit =
                emoji.empty() ? NameFit::None : nameFit(letters, entry.word, list->topics.at(*entry.topic));
            // Part of a word in another language is chance.
            if (code == language ? fit != NameFit::None : fit == NameFit::Whole) {
                ranked.emplace(std::pair(code != language, fit),
                               NamedPicture{emoji, text::withoutLetterBreaks(entry.word), code});
            }
        }
    }
    std::vector<NamedPicture> found;
    std::set<std::string> seen;
    for (const auto& [rank, picture] : ranked) {
        if (seen.insert(picture.emoji).second) {
            found.push_back(picture);
        }
    }
    return found;
}

Entry withPicture(Entry entry, std::string_view emoji) {
    const std::string clue = text::tidy(entry.clue);
    const hangman::ClueParts parts = hangman::partsOf(clue);
    entry.clue = text::tidy(std::string(emoji) + ' ' + (parts.isNumber ? clue : parts.text));
    entry.image = 0;
    return entry;
}

} // namespace guesswork::words

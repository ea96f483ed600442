#include "core/words/word_list.h"

#include "core/hash.h"
#include "core/text/unicode.h"

namespace guesswork::words {

OwnList::OwnList(ListPointer list, std::string keptId) : words(std::move(list)) {
    std::uint64_t hash = fnv1a(text::tidy(words->name) + '\n' + words->language);
    for (const Entry& entry : words->entries) {
        hash = fnv1a('\n' + entry.word + '\t' + entry.clue, hash);
    }
    id = {words->name, std::to_string(hash), std::move(keptId)};
}

} // namespace guesswork::words

#include "core/words/selection.h"

namespace guesswork::words {

std::vector<int> pickEntries(const WordList& list, const WordFilter& filter, int count, Random& random) {
    std::vector<int> entries;
    for (int index = 0; index < std::ssize(list.entries); ++index) {
        if (filter.admits(list.entries[index])) {
            entries.push_back(index);
        }
    }
    random.keep(entries, count);
    return entries;
}

ListPointer listOfEntries(const WordList& list, const std::vector<int>& entries, std::string name,
                          bool digraphs) {
    WordList chosen{list.language, list.alphabet.withDigraphs(digraphs), {}, {}, std::move(name)};
    for (const int index : entries) {
        const Entry& old = list.entries.at(index);
        Entry entry{old.word, old.clue};
        if (const Image image = list.images.of(old)) {
            entry.image = chosen.images.add(*image);
        }
        measure(entry, chosen.alphabet);
        chosen.entries.push_back(std::move(entry));
    }
    return std::make_shared<const WordList>(std::move(chosen));
}

} // namespace guesswork::words

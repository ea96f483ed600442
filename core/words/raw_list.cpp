#include "core/words/raw_list.h"

#include "core/words/readers/lines.h"

namespace guesswork::words {

bool RawList::add(std::string_view word, std::string_view clue, int place) {
    if (!trimmed(word).empty() || !trimmed(clue).empty()) {
        entries.push_back({std::string(word), std::string(clue)});
        places.push_back(place);
    }
    return !isOverLimit();
}

} // namespace guesswork::words

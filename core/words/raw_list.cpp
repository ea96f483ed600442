#include "core/words/raw_list.h"

#include "core/words/lines.h"

namespace guesswork::words {

bool RawList::add(std::string_view word, std::string_view clue, int place, std::optional<Doubt> doubt) {
    if (!trimmed(word).empty() || !trimmed(clue).empty()) {
        if (doubt) {
            doubts[entries.size()] = *doubt;
        }
        entries.push_back({std::string(word), std::string(clue)});
        places.push_back(place);
    }
    return !isOverLimit();
}

} // namespace guesswork::words

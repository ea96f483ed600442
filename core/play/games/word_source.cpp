#include "core/play/games/word_source.h"

#include "core/words/built_in.h"

#include <algorithm>

namespace guesswork {

std::optional<ListPlace> placeIn(const std::vector<ListPlace>& places, const words::ListId& id) {
    const auto found =
        std::ranges::find_if(places, [&id](const ListPlace& each) { return each.id.isSameList(id); });
    return found == places.end() ? std::nullopt : std::optional(*found);
}

void WordSource::setClosedLists(std::vector<ListPlace> places) {
    std::erase_if(places, [this](const ListPlace& each) { return isOpen(each.id); });
    closedLists = std::move(places);
}

bool WordSource::hasPlayed(const words::ListId& id) const {
    return isOpen(id) || placeIn(closedLists, id);
}

void WordSource::open(const words::OwnList& own, Random& random) {
    closeList();
    const auto isThisList = [&own](const ListPlace& each) { return each.id.isSameList(own.id); };
    if (const auto known = std::ranges::find_if(closedLists, isThisList); known != closedLists.end()) {
        list = {own.id, words::Drill(own.words, known->bookmark), known->paused};
        if (own.id.keptId.empty()) { // The file that a kept list came from has been opened again.
            list->id.keptId = known->id.keptId;
        }
        std::erase_if(closedLists, isThisList);
    } else {
        list = {own.id, words::Drill(own.words, random)};
    }
    closedLists.resize(std::min(closedLists.size(), mostClosedLists));
}

void WordSource::closeList() {
    if (list) {
        closedLists.insert(closedLists.begin(), {list->id, list->drill.bookmark(), list->paused});
        list.reset();
    }
}

void WordSource::useLanguage(std::string_view language) {
    closeList();
    if (language != deck.list()->language) {
        deck = words::Deck(words::builtInWords(language));
        topic.reset();
    }
}

} // namespace guesswork

#pragma once

#include "core/words/word_list.h"

namespace guesswork::words {

/// Tells a user's list from others, from one launch to the next.
struct ListId {
    std::string name;
    std::string fingerprint; ///< A hash of the name, language, words and clues.
    std::string keptId; ///< Its file under "My lists", or empty. It stays the same when the list is edited.

    [[nodiscard]] bool isSameList(const ListId& other) const {
        return fingerprint == other.fingerprint || (!keptId.empty() && keptId == other.keptId);
    }
};

struct OwnList {
    /// It reads every word, so make a large list's on another thread than the window's.
    explicit OwnList(ListPointer list, std::string keptId = {});

    ListPointer words;
    ListId id;
};

} // namespace guesswork::words

#pragma once

#include "core/text/alphabet.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace guesswork::words {

/// An index into a list's topics.
using Topic = std::uint16_t;

struct Entry {
    std::string word;
    std::string clue;
    std::uint8_t letters = 0; ///< Counted once, so that a large list is quick to sift.
    std::optional<Topic> topic = {};

    bool operator==(const Entry&) const = default;
};

/// Words that are all valid Classic secrets, and all winnable with the keys of `alphabet`.
struct WordList {
    std::string language;
    text::Alphabet alphabet;
    std::vector<std::string> topics;
    std::vector<Entry> entries;
    std::string name = {}; ///< Empty for the built-in words.
};

/// Lists can be large and never change, so they are shared.
using ListPointer = std::shared_ptr<const WordList>;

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

#pragma once

#include "core/hangman/secret.h"
#include "core/image.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace guesswork::words {

/// An index into a list's topics.
using Topic = std::uint8_t;

struct Entry {
    std::string word;
    std::string clue;
    std::uint8_t letters = 0; ///< Counted once, so that a large list is quick to sift.
    std::optional<Topic> topic = {};
    bool isEasy = false;
    std::uint8_t joinedLetters = 0; ///< How many more letters it has if digraphs are split.
    std::uint16_t image = 0;        ///< Its number among the list's images, from 1. 0 for none.

    [[nodiscard]] int letterCount(bool digraphs) const { return letters + (digraphs ? 0 : joinedLetters); }

    bool operator==(const Entry&) const = default;
};

/// Counts the entry's letters, or returns why it cannot be a Classic secret.
std::optional<hangman::SecretFault> measure(Entry& entry, const text::Alphabet& alphabet);

/// The pictures of a list. Entries only number them, so that a list of a million words stays small.
class Images {
public:
    static constexpr std::size_t most = UINT16_MAX;

    [[nodiscard]] Image of(const Entry& entry) const {
        return entry.image == 0 ? nullptr : all_.at(entry.image - 1);
    }
    /// Returns the image's number, or 0 if it is empty or there are too many.
    std::uint16_t add(std::string_view base64);
    /// The end of the entry's line in a stored file: a tab and its image, or nothing.
    [[nodiscard]] std::string fieldOf(const Entry& entry) const {
        return entry.image == 0 ? "" : '\t' + *of(entry);
    }

private:
    std::vector<Image> all_;
};

/// Words that are all valid Classic secrets, and all winnable with the keys of `alphabet`.
struct WordList {
    std::string language;
    text::Alphabet alphabet;
    std::vector<std::string> topics;
    std::vector<Entry> entries;
    std::string name = {}; ///< Empty for the built-in words.
    Images images = {};
    std::map<std::string, Topic> formerTopics = {}; ///< Old names, which saved games may still hold.
};

/// Lists can be large and never change, so they are shared.
using ListPointer = std::shared_ptr<const WordList>;

/// Tells a user's list from others, from one launch to the next.
struct ListId {
    std::string name;
    std::string fingerprint; ///< A hash of the name, language, words, clues and images.
    std::string keptId; ///< Its file under "My lists", or empty. It stays the same when the list is edited.

    [[nodiscard]] bool isSameList(const ListId& other) const {
        return fingerprint == other.fingerprint || (!keptId.empty() && keptId == other.keptId);
    }
    bool operator==(const ListId&) const = default;
};

struct OwnList {
    /// It reads every word, so make a large list's on another thread than the window's.
    explicit OwnList(ListPointer list, std::string keptId = {});
    OwnList(ListPointer list, ListId known) : words(std::move(list)), id(std::move(known)) {}

    ListPointer words;
    ListId id;
};

} // namespace guesswork::words

#pragma once

#include "core/random.h"
#include "core/words/word_list.h"

#include <memory>
#include <optional>
#include <vector>

namespace guesswork::words {

struct Progress {
    int word = 0; ///< The one in play, from 1.
    int words = 0;
    int found = 0;

    [[nodiscard]] bool isLastWord() const { return word == words; }
    bool operator==(const Progress&) const = default;
};

/// One shuffled order of a list, and the position in it. It stays small however long the list is.
struct Pass {
    Seed shuffle = 0;
    std::vector<int> only = {};       ///< The entries of the pass, or empty for all.
    std::optional<int> notFirst = {}; ///< The entry that was still on the board when it began.
    int position = 0;
    std::vector<int> found = {}; ///< Positions, rising.
};

/// How far a pass has come. It names its words, so it still makes sense after the list has been edited.
struct Bookmark {
    struct Word {
        int entry = 0; ///< Its index in the list, as it was then.
        std::string word;
        bool found = false;
    };
    Seed shuffle = 0;
    std::optional<int> notFirst = {};
    int listSize = 0;
    std::vector<Word> only = {};   ///< The words of the pass, or empty for all.
    std::vector<Word> played = {}; ///< In order. The last is the one in play.
};

/// A pass through a user's list in a shuffled order, which remembers the words that were not found.
class Lesson {
public:
    /// `list` must not be empty.
    Lesson(ListPointer list, Random& random);
    /// Goes on from a bookmark. Words that have been removed are forgotten, and new ones are still to come.
    Lesson(ListPointer list, const Bookmark& bookmark);
    /// None if `pass` does not fit the list.
    static std::optional<Lesson> resume(ListPointer list, Pass pass);

    [[nodiscard]] const ListPointer& list() const { return list_; }
    [[nodiscard]] Bookmark bookmark() const;
    [[nodiscard]] const Entry& entry() const { return list_->entries[order_->at(pass_.position)]; }
    [[nodiscard]] Progress progress() const;
    /// Whether every word has the six letters of El penjat.
    [[nodiscard]] bool fitsPenjat(bool digraphs) const { return digraphs ? fitsPenjat_ : fitsPenjatSplit_; }

    void markFound(bool found = true);
    /// On to the next word or, after the last, through the whole list again.
    void advance(Random& random);
    /// A new pass through only the words that were lost or skipped. There must be one.
    void repeatMissed(Random& random);

private:
    Lesson(ListPointer list, Pass pass);
    void begin(Pass pass);

    ListPointer list_;
    bool fitsPenjat_;
    bool fitsPenjatSplit_;
    Pass pass_;
    std::shared_ptr<const std::vector<int>> order_; ///< Shared, since a lesson is copied with every move.
};

} // namespace guesswork::words

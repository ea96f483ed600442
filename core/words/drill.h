#pragma once

#include "core/random.h"
#include "core/words/word_list.h"

#include <memory>
#include <optional>
#include <vector>

namespace guesswork::words {

struct ListPosition {
    int word = 0; ///< The one in play, from 1.
    int words = 0;
    int found = 0;

    [[nodiscard]] bool isLastWord() const { return word == words; }
    bool operator==(const ListPosition&) const = default;
};

/// One shuffled order of a list, and the position in it. It stays small however long the list is.
struct Pass {
    Seed shuffle = 0;
    std::vector<int> only = {};       ///< The entries of the pass, or empty for all.
    std::optional<int> notFirst = {}; ///< The entry that was still on the board when it began.
    int position = 0;
    std::vector<int> found = {};               ///< Positions, rising.
    std::map<int, std::u32string> misses = {}; ///< By position.
};

/// How far a pass has come. It names its words, so it still makes sense after the list has been edited.
struct Bookmark {
    struct Word {
        int entry = 0; ///< Its index in the list, as it was then.
        std::string word;
        bool found = false;
        std::u32string misses = {};

        /// Worth another go. One miss is only bad luck.
        [[nodiscard]] bool wasHard() const { return !found || misses.size() > 1; }
        bool operator==(const Word&) const = default;
    };
    Seed shuffle = 0;
    std::optional<int> notFirst = {};
    int listSize = 0;
    std::vector<Word> only = {};   ///< The words of the pass, or empty for all.
    std::vector<Word> played = {}; ///< In order. The last is the one in play.

    bool operator==(const Bookmark&) const = default;
};

/// A pass through a user's list in a shuffled order, which remembers how each word went.
class Drill {
public:
    /// `list` must not be empty.
    Drill(ListPointer list, Random& random);
    /// Goes on from a bookmark. Words that have been removed are forgotten, and new ones are still to come.
    Drill(ListPointer list, const Bookmark& bookmark);
    /// None if `pass` does not fit the list.
    static std::optional<Drill> resume(ListPointer list, Pass pass);

    [[nodiscard]] const ListPointer& list() const { return list_; }
    [[nodiscard]] Bookmark bookmark() const;
    [[nodiscard]] const Entry& entry() const { return list_->entries[order_->at(pass_.position)]; }
    [[nodiscard]] ListPosition progress() const;
    /// Whether every word has the six letters of El penjat.
    [[nodiscard]] bool fitsPenjat(bool digraphs) const { return digraphs ? fitsPenjat_ : fitsPenjatSplit_; }

    /// The words played so far: first those that were not found, and then by their misses.
    [[nodiscard]] std::vector<Bookmark::Word> hardestFirst() const;

    /// How the word in play stands.
    void record(bool found, const std::u32string& misses);
    /// On to the next word or, after the last, through the whole list again.
    void advance(Random& random);
    /// A new pass through only these entries. There must be one.
    void repeat(std::vector<int> entries, Random& random);

private:
    Drill(ListPointer list, Pass pass);
    void begin(Pass pass);

    ListPointer list_;
    bool fitsPenjat_;
    bool fitsPenjatSplit_;
    Pass pass_;
    std::shared_ptr<const std::vector<int>> order_; ///< Shared, since a drill is copied with every move.
};

} // namespace guesswork::words

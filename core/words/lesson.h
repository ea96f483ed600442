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

/// One way through a list, and how far it has come. It stays small however long the list is.
struct Pass {
    Seed shuffle = 0;
    std::vector<int> only = {};       ///< The entries of the pass, or empty for all.
    std::optional<int> notFirst = {}; ///< The entry that was still on the board when it began.
    int position = 0;
    std::vector<int> found = {}; ///< Positions, rising.
};

/// A pass through a user's list in a shuffled order, which remembers the words that were not found.
class Lesson {
public:
    /// `list` must not be empty.
    Lesson(std::shared_ptr<const WordList> list, Random& random);
    /// None if `pass` does not fit the list.
    static std::optional<Lesson> resume(std::shared_ptr<const WordList> list, Pass pass);

    [[nodiscard]] const std::shared_ptr<const WordList>& list() const { return list_; }
    [[nodiscard]] const Pass& pass() const { return pass_; }
    [[nodiscard]] const Entry& entry() const { return list_->entries[order_->at(pass_.position)]; }
    [[nodiscard]] Progress progress() const;
    /// Whether every word has the six letters of El penjat.
    [[nodiscard]] bool fitsPenjat() const { return fitsPenjat_; }

    void markFound(bool found = true);
    /// On to the next word or, after the last, through the whole list again.
    void advance(Random& random);
    /// A new pass through only the words that were lost or skipped. There must be one.
    void repeatMissed(Random& random);

private:
    Lesson(std::shared_ptr<const WordList> list, Pass pass);
    void begin(Pass pass);

    std::shared_ptr<const WordList> list_;
    bool fitsPenjat_;
    Pass pass_;
    std::shared_ptr<const std::vector<int>> order_; ///< Shared, since a lesson is copied with every move.
};

} // namespace guesswork::words

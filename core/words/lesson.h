#pragma once

#include "core/words/word_list.h"

#include <memory>
#include <vector>

namespace guesswork {
class Random;
}

namespace guesswork::words {

struct Progress {
    int word = 0; ///< The one in play, from 1.
    int words = 0;
    int found = 0;

    [[nodiscard]] bool isLastWord() const { return word == words; }
    bool operator==(const Progress&) const = default;
};

/// A pass through a user's list in a shuffled order, which remembers the words that were not found.
class Lesson {
public:
    /// `list` must not be empty.
    Lesson(std::shared_ptr<const WordList> list, Random& random);

    [[nodiscard]] const std::shared_ptr<const WordList>& list() const { return list_; }
    [[nodiscard]] const Entry& entry() const { return list_->entries[order_[position_]]; }
    [[nodiscard]] Progress progress() const;
    /// Whether every word has the six letters of El penjat.
    [[nodiscard]] bool fitsPenjat() const { return fitsPenjat_; }

    void markFound(bool found = true) { found_[position_] = found; }
    /// On to the next word or, after the last, through the whole list again.
    void advance(Random& random);
    /// A new pass through only the words that were lost or skipped. There must be one.
    void repeatMissed(Random& random);

private:
    void begin(std::vector<int> entries, Random& random);
    void beginWholeList(Random& random);

    std::shared_ptr<const WordList> list_;
    bool fitsPenjat_;
    std::vector<int> order_;
    std::vector<bool> found_;
    std::size_t position_ = 0;
};

} // namespace guesswork::words

#include "core/words/lesson.h"

#include "core/hangman/rules.h"
#include "core/random.h"

#include <algorithm>
#include <numeric>

namespace guesswork::words {

Lesson::Lesson(std::shared_ptr<const WordList> list, Random& random)
    : list_(std::move(list)), fitsPenjat_(std::ranges::all_of(list_->entries, [](const Entry& entry) {
          return hangman::Rules::penjat().allows(entry.letters);
      })) {
    beginWholeList(random);
}

Progress Lesson::progress() const {
    return {
        static_cast<int>(position_) + 1, static_cast<int>(order_.size()),
        static_cast<int>(std::count(found_.begin(), found_.begin() + static_cast<int>(position_) + 1, true))};
}

void Lesson::advance(Random& random) {
    if (++position_ == order_.size()) {
        beginWholeList(random);
    }
}

void Lesson::repeatMissed(Random& random) {
    std::vector<int> missed;
    for (std::size_t index = 0; index < order_.size(); ++index) {
        if (!found_[index]) {
            missed.push_back(order_[index]);
        }
    }
    begin(std::move(missed), random);
}

void Lesson::beginWholeList(Random& random) {
    std::vector<int> all(list_->entries.size());
    std::iota(all.begin(), all.end(), 0);
    begin(std::move(all), random);
}

void Lesson::begin(std::vector<int> entries, Random& random) {
    for (int last = static_cast<int>(entries.size()) - 1; last > 0; --last) {
        std::swap(entries[last], entries[random.below(last + 1)]);
    }
    if (!order_.empty() &&
        entries.front() == order_.back()) { // The word that is still on the board can wait.
        std::swap(entries.front(), entries.back());
    }
    order_ = std::move(entries);
    found_.assign(order_.size(), false);
    position_ = 0;
}

} // namespace guesswork::words

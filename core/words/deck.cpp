#include "core/words/deck.h"

#include "core/random.h"

#include <algorithm>
#include <set>

namespace guesswork::words {

Deck::Deck(std::shared_ptr<const WordList> list, const std::vector<std::string>& dealt)
    : list_(std::move(list)), dealt_(list_->entries.size()) {
    const std::set<std::string_view> words(dealt.begin(), dealt.end());
    for (int index = 0; index < std::ssize(dealt_) && !dealt.empty(); ++index) {
        dealt_[index] = words.contains(list_->entries[index].word);
        last_ = list_->entries[index].word == dealt.back() ? index : last_;
    }
}

std::vector<std::string> Deck::dealtWords() const {
    std::vector<std::string> words;
    for (int index = 0; index < std::ssize(dealt_); ++index) {
        if (dealt_[index] && index != last_) {
            words.push_back(list_->entries[index].word);
        }
    }
    if (last_) {
        words.push_back(list_->entries[*last_].word);
    }
    return words;
}

const Entry* Deck::deal(const WordFilter& filter, Random& random) {
    std::vector<int> pool;
    for (int index = 0; index < std::ssize(list_->entries); ++index) {
        if (filter.admits(list_->entries[index])) {
            pool.push_back(index);
        }
    }
    if (pool.empty()) {
        return nullptr;
    }
    const auto isDealt = [this](int index) -> bool { return dealt_[index]; };
    if (std::ranges::all_of(pool, isDealt)) {
        for (const int index : pool) {
            dealt_[index] = false;
        }
        if (pool.size() > 1) { // Even across a reshuffle, no word comes twice running.
            std::erase(pool, last_);
        }
    }
    std::erase_if(pool, isDealt);
    last_ = pool[random.below(static_cast<int>(pool.size()))];
    dealt_[*last_] = true;
    return &list_->entries[*last_];
}

} // namespace guesswork::words

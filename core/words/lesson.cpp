#include "core/words/lesson.h"

#include "core/hangman/rules.h"

#include <algorithm>
#include <numeric>

namespace guesswork::words {

Lesson::Lesson(std::shared_ptr<const WordList> list, Random& random)
    : Lesson(std::move(list), Pass{random.anySeed()}) {}

Lesson::Lesson(std::shared_ptr<const WordList> list, Pass pass)
    : list_(std::move(list)), fitsPenjat_(std::ranges::all_of(list_->entries, [](const Entry& entry) {
          return hangman::Rules::penjat().allows(entry.letters);
      })) {
    begin(std::move(pass));
}

std::optional<Lesson> Lesson::resume(std::shared_ptr<const WordList> list, Pass pass) {
    const auto allBelow = [](const std::vector<int>& numbers, std::ptrdiff_t end) {
        return std::ranges::all_of(numbers, [end](int number) { return number >= 0 && number < end; });
    };
    const auto words = pass.only.empty() ? std::ssize(list->entries) : std::ssize(pass.only);
    const bool rising = std::ranges::adjacent_find(pass.found, std::greater_equal()) == pass.found.end();
    if (!allBelow(pass.only, std::ssize(list->entries)) || !allBelow({pass.position}, words) ||
        !allBelow(pass.found, pass.position + 1) || !rising) {
        return std::nullopt;
    }
    return Lesson(std::move(list), std::move(pass));
}

Progress Lesson::progress() const {
    return {pass_.position + 1, static_cast<int>(order_->size()), static_cast<int>(pass_.found.size())};
}

void Lesson::markFound(bool found) {
    std::erase(pass_.found, pass_.position);
    if (found) {
        pass_.found.push_back(pass_.position);
    }
}

void Lesson::advance(Random& random) {
    if (++pass_.position == std::ssize(*order_)) {
        begin({random.anySeed(), {}, order_->back()});
    }
}

void Lesson::repeatMissed(Random& random) {
    std::vector<int> missed;
    for (int position = 0; position < std::ssize(*order_); ++position) {
        if (!std::ranges::binary_search(pass_.found, position)) {
            missed.push_back(order_->at(position));
        }
    }
    begin({random.anySeed(), std::move(missed), order_->back()});
}

/// Saved games hold only the pass, so the order that it gives must never change.
void Lesson::begin(Pass pass) {
    std::vector<int> order = pass.only;
    if (order.empty()) {
        order.resize(list_->entries.size());
        std::iota(order.begin(), order.end(), 0);
    }
    Random random(pass.shuffle);
    for (int last = static_cast<int>(order.size()) - 1; last > 0; --last) {
        std::swap(order[last], order[random.below(last + 1)]);
    }
    if (order.front() == pass.notFirst) {
        std::swap(order.front(), order.back());
    }
    order_ = std::make_shared<const std::vector<int>>(std::move(order));
    pass_ = std::move(pass);
}

} // namespace guesswork::words

#include "core/words/drill.h"

#include "core/hangman/rules.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace guesswork::words {
namespace {

/// Maps the old index of each of a bookmark's words to its index in `list`, unless it has been removed.
std::map<int, int> findMarkedWords(const WordList& list, const Bookmark& bookmark) {
    std::map<int, std::string_view> wanted;
    for (const auto* marked : {&bookmark.only, &bookmark.played}) {
        for (const Bookmark::Word& each : *marked) {
            wanted[each.entry] = each.word;
        }
    }
    const int size = static_cast<int>(list.entries.size());
    std::map<int, int> found;
    std::set<int> taken;
    const auto take = [&](int old, int now) {
        if (now < size && !found.contains(old) && taken.insert(now).second) {
            found[old] = now;
        }
    };
    for (const auto& [old, word] : wanted) { // Words that have not moved.
        if (old < size && list.entries[old].word == word) {
            take(old, old);
        }
    }
    for (const auto& [old, word] : wanted) { // Words that have moved.
        for (int now = 0; now < size && !found.contains(old); ++now) {
            if (list.entries[now].word == word) {
                take(old, now);
            }
        }
    }
    for (const auto& [old, word] : wanted) { // Words whose spelling has been corrected.
        if (size == bookmark.listSize) {
            take(old, old);
        }
    }
    return found;
}

bool allFitPenjat(const WordList& list, bool digraphs) {
    return std::ranges::all_of(list.entries, [digraphs](const Entry& entry) {
        return hangman::Rules::penjat().allows(entry.letterCount(digraphs));
    });
}

} // namespace

Drill::Drill(ListPointer list, Random& random) : Drill(std::move(list), Pass{random.anySeed()}) {}

Drill::Drill(ListPointer list, Pass pass)
    : list_(std::move(list)), fitsPenjat_(allFitPenjat(*list_, true)),
      fitsPenjatSplit_(allFitPenjat(*list_, false)) {
    begin(std::move(pass));
}

Drill::Drill(ListPointer list, const Bookmark& bookmark)
    : Drill(std::move(list), Pass{bookmark.shuffle, {}, bookmark.notFirst}) {
    const std::map<int, int> indexNow = findMarkedWords(*list_, bookmark);
    if (!bookmark.only.empty()) {
        for (const Bookmark::Word& each : bookmark.only) {
            if (indexNow.contains(each.entry)) {
                pass_.only.push_back(indexNow.at(each.entry));
            }
        }
        begin(pass_);
    }
    // The words that have been played move to the front, and the others keep their shuffled order.
    std::vector<int> order = *order_;
    auto next = order.begin();
    for (const Bookmark::Word& each : bookmark.played) {
        pass_.position = static_cast<int>(next - order.begin());
        const auto place = indexNow.contains(each.entry)
                               ? std::find(next, order.end(), indexNow.at(each.entry))
                               : order.end();
        if (place != order.end()) {
            std::rotate(next++, place, place + 1);
            record(each.found, each.misses);
        }
    }
    // If the last word has been removed, the one before it is now the last.
    pass_.position = std::min(pass_.position, static_cast<int>(order.size()) - 1);
    order_ = std::make_shared<const std::vector<int>>(std::move(order));
}

Bookmark Drill::bookmark() const {
    Bookmark bookmark{pass_.shuffle, pass_.notFirst, static_cast<int>(list_->entries.size())};
    for (const int entry : pass_.only) {
        bookmark.only.push_back({entry, list_->entries[entry].word});
    }
    for (int position = 0; position <= pass_.position; ++position) {
        const int entry = order_->at(position);
        bookmark.played.push_back({entry, list_->entries[entry].word,
                                   std::ranges::binary_search(pass_.found, position),
                                   pass_.misses.contains(position) ? pass_.misses.at(position) : U""});
    }
    return bookmark;
}

std::optional<Drill> Drill::resume(ListPointer list, Pass pass) {
    const auto allBelow = [](const std::vector<int>& numbers, std::ptrdiff_t end) {
        return std::ranges::all_of(numbers, [end](int number) { return number >= 0 && number < end; });
    };
    const auto words = pass.only.empty() ? std::ssize(list->entries) : std::ssize(pass.only);
    const bool rising = std::ranges::adjacent_find(pass.found, std::greater_equal()) == pass.found.end();
    if (!allBelow(pass.only, std::ssize(list->entries)) || !allBelow({pass.position}, words) ||
        !allBelow(pass.found, pass.position + 1) || !rising) {
        return std::nullopt;
    }
    return Drill(std::move(list), std::move(pass));
}

ListPosition Drill::progress() const {
    return {pass_.position + 1, static_cast<int>(order_->size()), static_cast<int>(pass_.found.size())};
}

std::vector<Bookmark::Word> Drill::hardestFirst() const {
    std::vector<Bookmark::Word> played = bookmark().played;
    std::ranges::stable_sort(played, {}, [](const Bookmark::Word& each) {
        return std::pair(each.found, -std::ssize(each.misses));
    });
    return played;
}

void Drill::record(bool found, const std::u32string& misses) {
    pass_.misses[pass_.position] = misses;
    std::erase(pass_.found, pass_.position);
    if (found) {
        pass_.found.push_back(pass_.position);
    }
}

void Drill::advance(Random& random) {
    if (++pass_.position == std::ssize(*order_)) {
        begin({random.anySeed(), {}, order_->back()});
    }
}

void Drill::repeat(std::vector<int> entries, Random& random) {
    begin({random.anySeed(), std::move(entries), order_->at(pass_.position)});
}

/// Saved games hold the seed and not the order, so this shuffle must never change.
void Drill::begin(Pass pass) {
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

#include "core/words/draft_list.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <set>

namespace guesswork::words {
namespace {

/// It is the same for a row however that is parted into a word and a clue.
std::u32string lettersOfRow(const Entry& entry) {
    std::u32string letters = text::codePoints(entry.word + entry.clue);
    std::erase_if(letters, std::not_fn(text::isLetter));
    return letters;
}

} // namespace

DraftList::DraftList(Sifted sifted, const DraftList* earlier) : sifted_(std::move(sifted)) {
    for (const Skipped& skipped : sifted_.skipped) {
        if (skipped.index) {
            skippedIndices_.push_back(*skipped.index);
        }
    }
    if (earlier != nullptr) {
        applyByWord(earlier->allChanges());
        untickByLetters();
    }
}

void DraftList::forEachOriginal(const std::function<void(std::size_t, const Entry&, bool)>& visit) const {
    auto playable = sifted_.list->entries.begin();
    auto skipped = sifted_.skipped.begin();
    for (std::size_t index = 0; index < sifted_.list->entries.size() + skippedIndices_.size(); ++index) {
        if (std::ranges::binary_search(skippedIndices_, index)) {
            skipped = std::ranges::find(skipped, sifted_.skipped.end(), index, &Skipped::index);
            visit(index, {.word = skipped->word, .clue = skipped->clue, .image = skipped->image}, false);
        } else {
            visit(index, *playable++, true);
        }
    }
}

std::vector<DraftList::Change> DraftList::allChanges() const {
    std::vector<Change> all = waiting_;
    if (changes_.empty()) {
        return all;
    }
    std::map<std::string, int> copies;
    forEachOriginal([&](std::size_t index, const Entry& original, bool /*isPlayed*/) {
        if (changes_.contains(index)) {
            copies[original.word] = 0;
        }
    });
    forEachOriginal([&](std::size_t index, const Entry& original, bool /*isPlayed*/) {
        if (const auto seen = copies.find(original.word); seen != copies.end()) {
            if (const auto change = changes_.find(index); change != changes_.end()) {
                all.push_back({change->second.entry, change->second.isTicked, original, seen->second});
            }
            ++seen->second;
        }
    });
    return all;
}

void DraftList::applyByWord(const std::vector<Change>& changes) {
    if (changes.empty()) {
        return;
    }
    std::map<std::string, int> copies;
    std::map<std::pair<std::string, int>, Change> open;
    for (const Change& change : changes) {
        copies[change.original.word] = 0;
        open[{change.original.word, change.copy}] = change;
    }
    forEachOriginal([&](std::size_t index, const Entry& original, bool /*isPlayed*/) {
        const auto seen = copies.find(original.word);
        auto found = seen == copies.end() ? decltype(open)::node_type()
                                          : open.extract({original.word, seen->second++});
        if (found) {
            Change& change = found.mapped();
            // A clue that the user left alone is the new reading's.
            change.entry.clue = change.entry.clue == change.original.clue ? original.clue : change.entry.clue;
            change.isTicked = change.isTicked && !whySkipped(change.entry, sifted_.list->language);
            changes_[index] = std::move(change);
        }
    });
    for (auto& [key, change] : open) {
        waiting_.push_back(std::move(change));
    }
}

void DraftList::untickByLetters() {
    std::set<std::u32string> unticked;
    for (const Change& change : waiting_) {
        if (!change.isTicked) {
            unticked.insert(lettersOfRow(change.original));
        }
    }
    if (unticked.empty()) {
        return;
    }
    forEachOriginal([&](std::size_t index, const Entry& original, bool /*isPlayed*/) {
        if (unticked.contains(lettersOfRow(original))) {
            changes_.try_emplace(index, Change{original, false});
        }
    });
}

int DraftList::rowCount() const {
    return sifted_.list ? static_cast<int>(sifted_.skipped.size() + sifted_.list->entries.size()) : 0;
}

const Skipped* DraftList::skippedAt(int number) const {
    return number < std::ssize(sifted_.skipped) ? &sifted_.skipped[number] : nullptr;
}

std::optional<std::size_t> DraftList::indexOf(int number) const {
    if (const Skipped* skipped = skippedAt(number)) {
        return skipped->index;
    }
    std::size_t index = number - sifted_.skipped.size();
    for (auto skipped = skippedIndices_.begin(); skipped != skippedIndices_.end() && *skipped <= index;
         ++skipped) {
        ++index;
    }
    return index;
}

DraftList::Row DraftList::row(int number) const {
    const Skipped* skipped = skippedAt(number);
    Row shown = skipped != nullptr
                    ? Row{{.word = skipped->word, .clue = skipped->clue, .image = skipped->image},
                          false,
                          *skipped,
                          skipped->place,
                          skipped->index.has_value()}
                    : Row{sifted_.list->entries.at(number - sifted_.skipped.size())};
    if (const auto change = shown.canChange ? changes_.find(*indexOf(number)) : changes_.end();
        change != changes_.end()) {
        shown.entry = change->second.entry;
        shown.isTicked = change->second.isTicked;
        shown.problem = whySkipped(shown.entry, sifted_.list->language);
    }
    return shown;
}

int DraftList::tickedCount() const {
    int count = sifted_.list ? static_cast<int>(sifted_.list->entries.size()) : 0;
    for (const auto& [index, change] : changes_) {
        count += (change.isTicked ? 1 : 0) - (std::ranges::binary_search(skippedIndices_, index) ? 0 : 1);
    }
    return count;
}

void DraftList::tick(int number, bool ticked) {
    if (const Row now = row(number); now.canChange) {
        changes_[*indexOf(number)] = {now.entry, ticked && !whySkipped(now.entry, sifted_.list->language)};
    }
}

void DraftList::mend(int number, Entry entry) {
    if (const auto index = indexOf(number)) {
        changes_[*index] = {std::move(entry), false};
        tick(number, true);
    }
}

ListPointer DraftList::list(const std::stop_token& stop) const {
    if (changes_.empty()) {
        return sifted_.list;
    }
    RawList raw;
    raw.name = sifted_.list->name;
    raw.images = sifted_.list->images;
    forEachOriginal([&](std::size_t index, const Entry& original, bool isPlayed) {
        const Entry* entry = isPlayed ? &original : nullptr;
        if (const auto change = changes_.find(index); change != changes_.end()) {
            entry = change->second.isTicked ? &change->second.entry : nullptr;
        }
        if (entry != nullptr) {
            raw.entries.push_back({.word = entry->word, .clue = entry->clue, .image = entry->image});
            raw.places.push_back(0);
        }
    });
    return sift(std::move(raw), sifted_.list->language, stop).list;
}

} // namespace guesswork::words

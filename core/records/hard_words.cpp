#include "core/records/hard_words.h"

#include <algorithm>

namespace guesswork::markbook {
namespace {

struct HardWord {
    const homework::Words* set;
    homework::ItemSummary summary;
};

/// `results` has the latest homework first, and a word that has since gone well is hard no longer.
std::vector<HardWord> troublesomeIn(std::span<const Results> results) {
    std::vector<HardWord> hard;
    std::set<std::string> seen;
    for (const Results& each : results) {
        const auto* set = std::get_if<homework::Words>(&each.homework.items);
        if (set == nullptr) {
            continue;
        }
        std::vector<homework::Pupil> pupils;
        for (const HandedIn& work : each.handedIn) {
            if (work.counts) {
                pupils.push_back(work.marked);
            }
        }
        for (const homework::ItemSummary& item : hardestFirst(each.homework, pupils)) {
            const bool isNew = seen.insert(homework::nameKey(each.homework.answer(item.item))).second;
            if (isNew && (item.solved < item.finished || item.cost > item.finished)) {
                hard.push_back({set, item});
            }
        }
    }
    std::ranges::stable_sort(hard, {}, [](const HardWord& word) { return word.summary.ease(); });
    return hard;
}

} // namespace

std::optional<homework::Words> hardestWords(std::span<const Results> results) {
    constexpr std::size_t mostWords = 5;
    const std::vector<HardWord> hard = troublesomeIn(results);
    if (hard.empty()) {
        return std::nullopt;
    }
    const homework::Words& first = *hard.front().set;
    words::WordList list{first.list->language, first.list->alphabet, {}, {}};
    hangman::Rules rules = first.rules;
    for (const auto& [set, summary] : hard) {
        if (list.entries.size() < mostWords && set->list->alphabet == list.alphabet) {
            words::Entry entry = set->list->entries.at(summary.item);
            const Image image = set->list->images.of(entry);
            entry.image = image ? list.images.add(*image) : std::uint16_t{0};
            rules = rules.allows(entry.letters) ? rules : set->rules;
            list.entries.push_back(std::move(entry));
        }
    }
    return homework::Words{rules, std::make_shared<const words::WordList>(std::move(list))};
}

} // namespace guesswork::markbook

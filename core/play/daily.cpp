#include "core/play/daily.h"

#include "core/random.h"
#include "core/words/built_in.h"

namespace guesswork {
namespace {

/// The days go round and round one shuffled order.
template <typename Item>
Item itemOfTheDay(std::vector<Item> items, Day day) {
    constexpr Seed order = 533;
    Random random(order);
    const int count = static_cast<int>(items.size());
    for (int last = count - 1; last > 0; --last) {
        std::swap(items[last], items[random.below(last + 1)]);
    }
    return items[(day.time_since_epoch().count() % count + count) % count];
}

} // namespace

Challenge gameOfTheDay(Day day, BoardId board, const std::string& language) {
    if (const auto* rules = std::get_if<memo::Rules>(&infoOf(board).firstRules)) {
        return MemoChallenge{*rules, itemOfTheDay(memo::allCodes(*rules), day)};
    }
    constexpr Range letters{5, 8};
    const words::ListPointer list = words::builtInWords(language);
    std::vector<words::Entry> entries = list->entries;
    std::erase_if(entries, [&](const words::Entry& entry) { return !letters.contains(entry.letters); });
    return WordChallenge{hangman::Rules::classic(), language,
                         words::asOnTiles(itemOfTheDay(std::move(entries), day).word),
                         list->alphabet.hasDigraphs()};
}

} // namespace guesswork

#include "core/play/daily.h"

#include "core/random.h"
#include "core/words/built_in.h"
#include "core/words/levels.h"

namespace guesswork {
namespace {

using memo::Marking;

constexpr std::array<int, daysInAWeek> missesByDay{9, 8, 7, 6, 6, 5, 5};

constexpr std::array<memo::Rules, daysInAWeek> coloursByDay{{
    {4, 6, false, Marking::Positions, 6},
    {4, 6, true, Marking::Positions, 6},
    {4, 6, false, Marking::Counts, 10},
    {4, 6, true, Marking::Counts, 10},
    {4, 7, true, Marking::Counts, 10},
    {4, 8, true, Marking::Counts, 10},
    {5, 8, true, Marking::Counts, 12},
}};

constexpr std::array<memo::Rules, daysInAWeek> digitsByDay{{
    {3, 6, false, Marking::Counts, 10, memo::Board::Digits},
    {3, 8, false, Marking::Counts, 10, memo::Board::Digits},
    {4, 7, false, Marking::Counts, 10, memo::Board::Digits},
    {4, 8, false, Marking::Counts, 10, memo::Board::Digits},
    {4, 10, false, Marking::Counts, 10, memo::Board::Digits},
    {4, 10, true, Marking::Counts, 10, memo::Board::Digits},
    {5, 10, false, Marking::Counts, 12, memo::Board::Digits},
}};

/// The weeks go round and round one shuffled order.
template <typename Item>
Item itemOfTheDay(std::vector<Item> items, Day day) {
    constexpr Seed order = 533;
    Random(order + levelOfTheDay(day)).shuffle(items);
    const auto week = std::chrono::floor<std::chrono::weeks>(day).time_since_epoch().count();
    const int count = static_cast<int>(items.size());
    return items[(week % count + count) % count];
}

/// Monday has the everyday words. The other days share out the rest, by how readily their letters are
/// guessed.
std::vector<words::Entry> wordsOfLevel(const words::WordList& list, int level) {
    constexpr Range letters{5, 9};
    std::vector<words::Entry> entries = words::easiestLettersFirst(list);
    std::erase_if(entries, [&](const words::Entry& entry) {
        return !letters.contains(entry.letters) || entry.isEasy != (level == 0);
    });
    if (level == 0) {
        return entries;
    }
    const auto startOf = [&entries](int each) {
        return entries.begin() + std::ssize(entries) * (each - 1) / (daysInAWeek - 1);
    };
    return {startOf(level), startOf(level + 1)};
}

} // namespace

int levelOfTheDay(Day day) {
    return static_cast<int>(std::chrono::weekday(day).iso_encoding()) - 1;
}

Challenge gameOfTheDay(Day day, BoardId board, const std::string& language) {
    const int level = levelOfTheDay(day);
    if (isMemo(board)) {
        const memo::Rules rules = (board == BoardId::Digits ? digitsByDay : coloursByDay).at(level);
        return MemoChallenge{rules, itemOfTheDay(memo::allCodes(rules), day)};
    }
    const words::ListPointer list = words::builtInWords(language);
    return WordChallenge{hangman::Rules::classic(missesByDay.at(level)), language,
                         words::asOnTiles(itemOfTheDay(wordsOfLevel(*list, level), day).word),
                         list->alphabet.hasDigraphs()};
}

} // namespace guesswork

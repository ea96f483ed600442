#include "core/sheets/making.h"

#include "core/hangman/clue.h"
#include "core/hash.h"
#include "core/text/unicode.h"
#include "core/words/selection.h"
#include "core/words/tasks/anagram.h"

#include <numeric>
#include <set>

namespace guesswork::sheets {
namespace {

words::WordFilter filterOf(const Order& order) {
    words::WordFilter filter = order.filter;
    filter.rules = std::get<hangman::Rules>(order.choices.rules);
    return filter;
}

/// A bank is in alphabetical order, which must not be that of the answers.
bool banksGiveAnswersAway(const std::vector<words::FillIn>& words, const std::vector<int>& places) {
    std::size_t start = 0;
    for (const std::size_t end : bankEnds(places.size())) {
        const auto bank = std::span(places).subspan(start, end - start);
        if (std::ranges::is_sorted(bank, text::sortsBefore,
                                   [&words](int place) { return words[place].word; })) {
            return true;
        }
        start = end;
    }
    return false;
}

/// Each task has an order of its own, so that one sheet's answers cannot be copied down another.
void putInOrderOf(WordTask task, std::vector<words::FillIn>& words, Seed seed) {
    constexpr int mostTries = 50; // Two words have only two orders.
    Random random(~seed);
    std::vector<int> places(words.size());
    std::iota(places.begin(), places.end(), 0);
    std::set<std::vector<int>> taken;
    for (int each = 0; each <= static_cast<int>(task); ++each) {
        const auto isUnfit = [&] {
            return taken.contains(places) ||
                   (each == static_cast<int>(WordTask::WordBank) && banksGiveAnswersAway(words, places));
        };
        for (int tries = 0; tries < mostTries && isUnfit(); ++tries) {
            random.shuffle(places);
        }
        taken.insert(places);
    }
    std::vector<words::FillIn> ordered;
    ordered.reserve(places.size());
    for (const int place : places) {
        ordered.push_back(std::move(words[place]));
    }
    words = std::move(ordered);
}

/// A word search has pictures for infants, and for others if no word would be without one.
void keepOnlyPictures(std::vector<words::FillIn>& words, bool isForInfants) {
    for (words::FillIn& word : words) {
        word.clue = hangman::partsOf(word.clue).picture;
    }
    const auto isBare = [](const words::FillIn& word) { return word.clue.empty() && !word.image; };
    if (!isForInfants && std::ranges::any_of(words, isBare)) {
        for (words::FillIn& word : words) {
            word.clue.clear();
            word.image = nullptr;
        }
    }
}

void addWords(MadeSheet& made, const Order& order, const text::Alphabet& alphabet, Random& random) {
    Sheet& sheet = made.sheet;
    const SheetChoices& choices = order.choices;
    const words::WordList& list = *order.list;
    sheet.subject = order.filter.topic ? list.topics.at(*order.filter.topic) : list.name;
    sheet.words = words::makeFillIns(*words::listOfEntries(list, order.entries(), {}, order.filter.digraphs),
                                     {}, choices.level, choices.count, random);
    putInOrderOf(choices.task, sheet.words, order.seed);
    if (choices.task == WordTask::Anagrams) {
        words::makeAnagrams(sheet.words, list.language, choices.level, random);
    } else if (choices.task == WordTask::WordSearch) {
        auto [grids, leftOut] =
            words::makeWordSearches(sheet.words, alphabet, list.language, choices.level, random);
        sheet.searches = std::move(grids);
        made.leftOut = std::move(leftOut);
        keepOnlyPictures(sheet.words, choices.isForInfants());
    }
}

/// It follows from the tasks alone, so the paper and the case of the letters do not change it.
std::string labelFor(const Sheet& sheet) {
    std::uint64_t hash = fnv1a(std::to_string(static_cast<int>(sheet.choices.level)));
    const auto add = [&hash](const std::string& part) { hash = fnv1a(part + '\n', hash); };
    for (const solver::Puzzle& puzzle : sheet.puzzles) {
        for (const memo::Row& row : puzzle.rows) {
            add(memo::toText(row.guess, std::get<memo::Rules>(sheet.choices.rules)));
        }
    }
    for (const words::FillIn& word : sheet.words) {
        add(word.word + word.clue + std::to_string(static_cast<int>(sheet.choices.task)));
    }
    for (const words::WordSearch& search : sheet.searches) {
        add(text::writeKeys(search.rows.front()));
    }
    // None of these is mistaken for another, and they make no number that children giggle at.
    constexpr std::string_view letters = "ACDEFHJKLMNPRTUVWXY";
    constexpr std::string_view digits = "234579";
    Random random(hash);
    std::string label;
    for (const std::string_view signs : {letters, digits, digits, digits}) {
        label += signs[random.below(static_cast<int>(signs.size()))];
    }
    return label;
}

} // namespace

std::vector<int> Order::entriesOnOffer() const {
    words::WordFilter ofAnyLevel = filterOf(*this);
    ofAnyLevel.easyOnly = false;
    std::vector<int> offered;
    for (int index = 0; index < std::ssize(list->entries); ++index) {
        if (ofAnyLevel.admits(list->entries[index])) {
            offered.push_back(index);
        }
    }
    return offered;
}

std::vector<int> Order::entries() const {
    Random random(seed);
    const std::vector<int> byChance =
        words::pickEntries(*list, filterOf(*this).widenedFor(*list), choices.count, random);
    std::vector<int> chosen = picked;
    std::erase_if(chosen, [this](int entry) {
        return !filterOf(*this).rules.allows(list->entries.at(entry).letterCount(filter.digraphs));
    });
    random.keep(chosen, choices.count);
    for (const int entry : byChance) {
        if (std::ssize(chosen) < choices.count && std::ranges::count(chosen, entry) == 0) {
            chosen.push_back(entry);
        }
    }
    return chosen;
}

tl::expected<MadeSheet, solver::PuzzleFault> makeSheet(const Order& order, const std::stop_token& stop) {
    const SheetChoices& choices = order.choices;
    MadeSheet made{{choices, order.seed, order.language}};
    Sheet& sheet = made.sheet;
    const text::Alphabet alphabet = order.list->alphabet.withDigraphs(order.filter.digraphs);
    sheet.writing = alphabet.writing;
    sheet.writing.lowerCase = choices.lowerCase;
    Random random(order.seed);
    if (choices.kind == SheetKind::Boards) {
        sheet.keys = alphabet.allKeys();
        return made;
    }
    if (choices.kind == SheetKind::Words) {
        addWords(made, order, alphabet, random);
    } else if (auto puzzles = solver::makePuzzles(std::get<memo::Rules>(choices.rules), choices.level,
                                                  choices.count, random, stop)) {
        sheet.puzzles = std::move(*puzzles);
    } else {
        return tl::unexpected(puzzles.error());
    }
    sheet.label = labelFor(sheet);
    return made;
}

std::vector<std::size_t> bankEnds(std::size_t words) {
    constexpr std::size_t mostInBank = 12;
    const std::size_t banks = (words + mostInBank - 1) / mostInBank;
    std::vector<std::size_t> ends;
    for (std::size_t bank = 1; bank <= banks; ++bank) {
        ends.push_back(words * bank / banks);
    }
    return ends;
}

} // namespace guesswork::sheets

#include "core/words/reading/tables/tables.h"

#include "core/words/reading/tables/entries.h"
#include "core/words/reading/tables/questions.h"

namespace guesswork::words {
namespace {

std::size_t playedIn(const RawList& list) {
    return list.entries.size() - list.doubts.size();
}

/// Beside tables, a choice of columns or of a header is not meant for the prose.
Choices choicesFor(std::span<const Table> tables, int number, ReadOptions options) {
    if (tables.size() > 1 && tables[number - 1].isProse) {
        options.choices = {.depth = options.choices.depth, .separator = options.choices.separator};
    }
    return options.forTable(number);
}

/// Tables that raise the same question are asked about together. Those with few of the words are not.
std::vector<Question> questionsOf(std::span<const RawList> lists) {
    constexpr std::size_t mostQuestions = 8;
    std::vector<Question> all;
    for (int number = 1; number <= std::ssize(lists); ++number) {
        for (const Question& question : lists[number - 1].layout.questions) {
            auto same = std::ranges::find_if(all, [&question](const Question& each) {
                return std::ranges::equal(each.answers, question.answers, {}, &Answer::choices,
                                          &Answer::choices);
            });
            (same == all.end() ? all.emplace_back(question) : *same).tables.push_back(number);
        }
    }
    std::size_t played = 0;
    std::ranges::for_each(lists, [&played](const RawList& list) { played += playedIn(list); });
    std::erase_if(all, [&](const Question& question) {
        std::size_t concerned = 0;
        std::ranges::for_each(question.tables, [&](int number) { concerned += playedIn(lists[number - 1]); });
        return concerned * 10 < played;
    });
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), mostQuestions)), all.end());
    return all;
}

/// A few bare words beside large tables of words with clues are a page's menu or its labels.
void doubtBareWords(RawList& prose, std::span<const RawList> tables) {
    const auto hasClue = [](const Entry& entry) { return !entry.clue.empty(); };
    std::size_t withClues = 0;
    std::ranges::for_each(
        tables, [&](const RawList& each) { withClues += std::ranges::count_if(each.entries, hasClue); });
    if (playedIn(prose) * 3 > withClues) {
        return;
    }
    for (std::size_t index = 0; index < prose.entries.size(); ++index) {
        if (!hasClue(prose.entries[index])) {
            prose.doubts.try_emplace(index, Doubt::Unlike);
        }
    }
}

/// It has the layout of the largest, which is the one that the user's choices will be about.
RawList merged(std::vector<RawList> lists) {
    const RawList& largest = *std::ranges::max_element(lists, {}, playedIn);
    RawList all;
    all.name = largest.name;
    all.language = largest.language;
    all.layout = largest.layout;
    all.layout.questions = questionsOf(lists);
    all.layout.headers.clear();
    all.layout.unread.clear();
    std::vector<std::pair<RawList*, std::size_t>> order;
    for (RawList& list : lists) {
        all.layout.headers.insert(all.layout.headers.end(), list.layout.headers.begin(),
                                  list.layout.headers.end());
        all.layout.unread.insert(all.layout.unread.end(), list.layout.unread.begin(),
                                 list.layout.unread.end());
        for (std::size_t index = 0; index < list.entries.size(); ++index) {
            order.emplace_back(&list, index);
        }
    }
    std::ranges::stable_sort(order, {}, [](const auto& each) { return each.first->places[each.second]; });
    for (const auto& [list, index] : order) {
        const auto doubt = list->doubts.find(index);
        all.add(list->entries[index].word, list->entries[index].clue, list->places[index],
                doubt == list->doubts.end() ? std::nullopt : std::optional(doubt->second));
    }
    return all;
}

} // namespace

ReadResult readTables(std::span<const Table> tables, const ReadOptions& options) {
    using enum ImportFault::Reason;
    const int count = static_cast<int>(tables.size());
    if (!options.tables.empty() &&
        (options.tables.begin()->first < 1 || options.tables.rbegin()->first > count)) {
        return tl::unexpected(ImportFault{NoSuchTable, {}, count});
    }
    std::vector<RawList> lists;
    std::size_t entries = 0;
    int widest = 1;
    for (int number = 1; number <= count; ++number) {
        const Table& table = tables[number - 1];
        const Choices chosen = choicesFor(tables, number, options);
        const std::vector<Reading> readings = readingsOf(table, chosen, count == 1);
        const Reading& best = *bestOf(readings, {});
        const int width = std::max(best.sample->width(), best.header->row.width());
        widest = std::max(widest, width);
        const auto own = options.tables.find(number);
        if (own != options.tables.end() && std::max(own->second.column, own->second.clueColumn) > width) {
            return tl::unexpected(ImportFault{NoSuchColumn, {}, width});
        }
        std::vector<Question> questions = questionsOn(table, readings, best);
        lists.push_back(entriesOf(table, best, Extent::Whole));
        lists.back().layout.questions = std::move(questions);
        entries += lists.back().entries.size();
        if (entries > mostEntries) {
            return tl::unexpected(ImportFault{TooManyEntries});
        }
    }
    if (std::max(options.choices.column, options.choices.clueColumn) > widest) {
        return tl::unexpected(ImportFault{NoSuchColumn, {}, widest});
    }
    if (count > 1 && tables.back().isProse) {
        doubtBareWords(lists.back(), std::span(lists).first(count - 1));
    }
    return count == 0 ? RawList() : count == 1 ? std::move(lists.front()) : merged(std::move(lists));
}

} // namespace guesswork::words

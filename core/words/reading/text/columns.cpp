#include "core/words/reading/text/columns.h"

#include "core/text/unicode.h"
#include "core/words/lines.h"
#include "core/words/reading/text/headers.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace guesswork::words {
namespace {

constexpr int mostColumns = 256;
constexpr std::size_t longestLabel = 200;

std::string label(std::string_view cell) {
    return text::tidy(cell.substr(0, longestLabel));
}

/// What the cells of one column are like.
struct Profile {
    int number = 0;
    int filled = 0;
    int different = 0; ///< A column of categories or articles is full, but says little.
    int wordy = 0;     ///< With two letters in a row, which numbers, dates and bullets never have.
    int lettered = 0;
    int pictures = 0;
    int single = 0;    ///< Of one or two words.
    int sentences = 0; ///< Of four or more.
    int counting = 0;  ///< One more than the cell above.

    [[nodiscard]] bool isText() const { return wordy > 0 && wordy * 3 >= filled; }
};

Profile profileOf(std::span<const Row> body, int column) {
    Profile profile{column};
    std::set<std::string> seen;
    long long previous = 0;
    for (const Row& row : body) {
        const std::string cell = label(row.at(column));
        if (cell.empty()) {
            continue;
        }
        const std::u32string characters = text::codePoints(withoutListMarker(cell, true));
        const auto bothLetters = [](char32_t one, char32_t next) {
            return text::isLetter(one) && (text::isLetter(next) || text::isMark(next));
        };
        long long number = 0;
        std::from_chars(cell.data(), cell.data() + cell.size(), number);
        ++profile.filled;
        profile.wordy += std::ranges::adjacent_find(characters, bothLetters) == characters.end() ? 0 : 1;
        profile.lettered += std::ranges::any_of(characters, text::isLetter) ? 1 : 0;
        profile.pictures += text::emojiLength(characters) > 0 ? 1 : 0;
        profile.single += wordCount(cell) <= 2 ? 1 : 0;
        profile.sentences += wordCount(cell) >= 4 ? 1 : 0;
        profile.counting += number > 0 && number - 1 == previous ? 1 : 0;
        previous = number;
        seen.insert(cell);
    }
    profile.different = static_cast<int>(seen.size());
    return profile;
}

/// The first of the columns that pass `test` and say at least half as much as the fullest of them. Else 0.
template <typename Test>
int firstFull(const std::vector<Profile>& profiles, Test test) {
    int most = 0;
    for (const Profile& each : profiles) {
        most = test(each) ? std::max(most, each.different) : most;
    }
    const auto found = std::ranges::find_if(
        profiles, [&](const Profile& each) { return test(each) && each.different * 2 > most; });
    return found == profiles.end() ? 0 : found->number;
}

int findWords(const std::vector<Profile>& profiles, int taken) {
    const auto isCandidate = [taken](const Profile& each) { return each.number != taken && each.isText(); };
    const int first = firstFull(profiles, isCandidate);
    // Definitions may come before their words.
    const int shorter = firstFull(profiles, [&](const Profile& each) {
        return isCandidate(each) && each.single == each.filled &&
               each.different * 2 > profiles[first - 1].different;
    });
    const bool isProse = first > 0 && profiles[first - 1].sentences * 2 > profiles[first - 1].filled;
    return isProse && shorter > 0 ? shorter : std::max(1, first);
}

int findClues(const std::vector<Profile>& profiles, int words) {
    const int different = profiles[words - 1].different;
    const auto varies = [&](const Profile& each) { return each.different * 2 > different; };
    const int text = firstFull(profiles, [&](const Profile& each) {
        return each.number != words &&
               (each.isText() || (each.lettered * 2 > each.filled && varies(each) && each.number > words));
    });
    // Numbers that count up in front of the words only number them.
    const int other = firstFull(profiles, [&](const Profile& each) {
        const bool numbersRows =
            each.number < words && (each.counting * 2 >= each.filled || each.lettered > 0);
        return each.number != words && varies(each) && !numbersRows &&
               (each.number > words || each.pictures > 0 || each.different > 1);
    });
    return text > 0 ? text : other;
}

} // namespace

tl::expected<Layout, ImportFault> chooseColumns(const Row& header, std::span<const Row> body,
                                                const ReadOptions& options) {
    std::size_t cells = std::max<std::size_t>(1, header.cells.size());
    for (const Row& row : body) {
        cells = std::max(cells, row.cells.size());
    }
    const int width = static_cast<int>(std::min<std::size_t>(cells, mostColumns));
    if (options.column > width || options.clueColumn > width) {
        return tl::unexpected(ImportFault{ImportFault::Reason::NoSuchColumn, {}, width});
    }

    Layout layout;
    std::vector<Profile> profiles;
    for (int column = 1; column <= width; ++column) {
        profiles.push_back(profileOf(body, column));
        const auto example =
            std::ranges::find_if(body, [column](const Row& row) { return !row.at(column).empty(); });
        if (example != body.end()) {
            layout.columns.push_back({column,
                                      label((header.at(column).empty() ? *example : header).at(column)),
                                      profiles.back().isText()});
        }
    }
    const int namedWord = firstFull(
        profiles, [&](const Profile& each) { return each.isText() && namesWords(header.at(each.number)); });
    const int namedClue =
        firstFull(profiles, [&](const Profile& each) { return namesClues(header.at(each.number)); });
    const int takenByClues = options.clueColumn > 0 ? *options.clueColumn : namedClue;
    layout.wordColumn = options.column.value_or(
        namedWord > 0 && namedWord != options.clueColumn ? namedWord : findWords(profiles, takenByClues));
    if (options.clueColumn || layout.wordColumn == everyCell) {
        layout.clueColumn = layout.wordColumn == everyCell ? noClues : *options.clueColumn;
    } else if (namedClue > 0 && namedClue != layout.wordColumn) {
        layout.clueColumn = namedClue;
    } else {
        layout.clueColumn = namedWord > 0 && namedWord != layout.wordColumn
                                ? namedWord
                                : findClues(profiles, layout.wordColumn);
    }
    return layout;
}

} // namespace guesswork::words

#include "core/words/readers/table_layout.h"

#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/readers/lines.h"

#include <algorithm>

namespace guesswork::words {
namespace {

constexpr std::size_t sampledRows = 1000;
constexpr std::size_t mostTitleRows = 10;
constexpr int mostColumns = 256;
constexpr std::size_t longestLabel = 200;

std::string label(std::string_view cell) {
    return text::tidy(cell.substr(0, longestLabel));
}

/// The letters of a header without case or accents, up to any remark in brackets.
std::u32string normalisedHeader(std::string_view cell) {
    std::u32string letters = text::decomposed(text::codePoints(label(cell.substr(0, cell.find('(')))));
    std::erase_if(letters, [](char32_t each) { return !text::isLetter(each); });
    std::ranges::transform(letters, letters.begin(), text::capital);
    return letters;
}

std::set<std::u32string> plainNames(std::vector<std::string> text::Language::* kind) {
    std::set<std::u32string> names;
    for (const text::Language& language : text::languages()) {
        for (const std::string& name : language.*kind) {
            names.insert(normalisedHeader(name));
        }
    }
    return names;
}

int widthOf(const Row& row) {
    return std::min(static_cast<int>(row.cells.size()), mostColumns);
}

/// The first column whose cell passes `test`, or 0.
template <typename Test>
int firstColumn(int width, Test test) {
    for (int column = 1; column <= width; ++column) {
        if (test(column)) {
            return column;
        }
    }
    return 0;
}

/// Whether enough cells have two consecutive letters, which numbers, dates and bullets never have.
bool holdsText(std::span<const Row> body, int column) {
    int filled = 0;
    int wordy = 0;
    for (const Row& row : body) {
        if (!row.at(column).empty()) {
            const std::u32string cell = text::codePoints(withoutListMarker(label(row.at(column)), true));
            const auto bothLetters = [](char32_t one, char32_t next) {
                return text::isLetter(one) && text::isLetter(next);
            };
            ++filled;
            wordy += std::ranges::adjacent_find(cell, bothLetters) == cell.end() ? 0 : 1;
        }
    }
    return wordy > 0 && wordy * 3 >= filled;
}

} // namespace

std::vector<Row> sampleRows(std::string_view text, const Dialect& dialect) {
    std::vector<Row> sample;
    std::size_t cells = 0;
    scanRows(text, dialect, [&](const Row& row) {
        sample.push_back(row);
        cells += row.cells.size();
        return sample.size() < sampledRows && cells < sampledRows * 20;
    });
    return sample;
}

bool namesWords(std::string_view cell) {
    static const auto names = plainNames(&text::Language::wordHeaders);
    return names.contains(normalisedHeader(cell));
}

bool namesClues(std::string_view cell) {
    static const auto names = plainNames(&text::Language::clueHeaders);
    return names.contains(normalisedHeader(cell));
}

std::optional<std::size_t> findHeader(std::span<const Row> sample) {
    bool onlyTitlesAbove = true;
    for (std::size_t index = 0; index < std::min(sample.size(), mostTitleRows); ++index) {
        const Row& row = sample[index];
        const bool words =
            firstColumn(widthOf(row), [&](int column) { return namesWords(row.at(column)); }) > 0;
        const bool clues =
            firstColumn(widthOf(row), [&](int column) { return namesClues(row.at(column)); }) > 0;
        // "answer, what a question wants" is an entry; "Word, Week" over more rows is a header.
        const bool terse = std::ranges::all_of(
            row.cells, [](const auto& cell) { return std::ranges::count(cell, ' ') < 2; });
        const bool likely = onlyTitlesAbove && terse && row.filled() > 1 && index + 1 < sample.size();
        if ((words && clues) || ((words || clues) && likely)) {
            return index;
        }
        onlyTitlesAbove = onlyTitlesAbove && row.filled() == 1;
    }
    return std::nullopt;
}

tl::expected<ColumnChoice, ImportFault> chooseColumns(const Row& header, std::span<const Row> body,
                                                      std::optional<int> wanted,
                                                      const std::set<int>& ignored) {
    int width = std::max(1, widthOf(header));
    for (const Row& row : body) {
        width = std::max(width, widthOf(row));
    }
    if (wanted > width) {
        return tl::unexpected(ImportFault{ImportFault::Reason::NoSuchColumn, {}, width});
    }

    ColumnChoice choice;
    for (int column = 1; column <= width; ++column) {
        const auto example =
            std::ranges::find_if(body, [column](const Row& row) { return !row.at(column).empty(); });
        if (example != body.end() && !ignored.contains(column)) {
            choice.columns.push_back(
                {column, label((header.at(column).empty() ? *example : header).at(column))});
        }
    }
    const auto isText = [&](int column) { return !ignored.contains(column) && holdsText(body, column); };
    const int namedWord = firstColumn(width, [&](int column) { return namesWords(header.at(column)); });
    const int namedClue = firstColumn(width, [&](int column) { return namesClues(header.at(column)); });
    const int firstText =
        firstColumn(width, [&](int column) { return column != namedClue && isText(column); });
    choice.word = wanted.value_or(namedWord > 0 ? namedWord : std::max(1, firstText));
    if (namedClue > 0 && namedClue != choice.word) {
        choice.clue = namedClue;
    } else if (namedWord > 0 && namedWord != choice.word) {
        choice.clue = namedWord;
    } else {
        choice.clue = firstColumn(width, [&](int column) { return column != choice.word && isText(column); });
    }
    return choice;
}

} // namespace guesswork::words

#include "core/words/csv_export.h"
#include "core/words/readers/lines.h"
#include "core/words/readers/readers.h"
#include "core/words/readers/table_layout.h"

namespace guesswork::words {
namespace {

/// Quizlet can put all its cards on one line: "cat,a pet;dog,a friend".
bool isCardsOnOneLine(std::string_view text) {
    text = trimmed(text);
    if (text.find('\n') != std::string_view::npos || text.starts_with('"')) {
        return false;
    }
    const auto isCard = [&text] {
        return takeUntil(text, ";").find_first_of(",\t") != std::string_view::npos;
    };
    const bool first = isCard();
    return first && isCard();
}

/// Whether the cells are all words, as in "cat, dog, fish", rather than words beside their clues.
bool isRunOfWords(std::string_view text, std::span<const Row> sample, const Dialect& dialect) {
    const auto isWide = [](const Row& row) { return row.filled() > 1; };
    const auto wide = std::ranges::find_if(sample, isWide);
    if (wide == sample.end() || dialect.separator.size() > 1) {
        return false;
    }
    const auto hasSpaces = [](const Row& row, int most) {
        return std::ranges::any_of(row.cells,
                                   [most](const auto& cell) { return std::ranges::count(cell, ' ') > most; });
    };
    if (std::ranges::count_if(sample, isWide) == 1 && sample.size() <= 2) {
        const bool pair = wide->filled() == 2;
        return !pair || (sample.size() == 1 && dialect.separator != "\t" && !hasSpaces(*wide, 1));
    }
    // A wrapped list of words has rows of varying length, and no sentences.
    // People put a space after a comma, and programs that write cards do not.
    const int mostSpaces = text.find(", ") == text.find(',') ? 1 : 0;
    const std::span rows(wide, sample.end());
    return dialect.separator == "," && wide->filled() > 2 &&
           std::ranges::any_of(rows, [&](const Row& row) { return row.filled() != wide->filled(); }) &&
           std::ranges::none_of(rows, [&](const Row& row) { return hasSpaces(row, mostSpaces); });
}

bool isMostlyMarked(std::span<const Row> sample, int column) {
    const auto marked = std::ranges::count_if(sample, [column](const Row& row) {
        return withoutListMarker(row.at(column), true).size() != row.at(column).size();
    });
    return marked > 1 && marked * 2 > std::ssize(sample);
}

/// Counts title rows when there is no header: "Words" on line 1, or separate lines above words with clues.
std::size_t countHeadings(std::span<const Row> rows) {
    const auto hasClue = [](const Row& row) { return row.filled() > 1; };
    const auto first = std::ranges::find_if(rows, hasClue);
    const auto above = static_cast<std::size_t>(first - rows.begin());
    if (above > 0 && above < rows.size() - above && first->line > rows[above - 1].line + 1 &&
        std::all_of(first, rows.end(), hasClue)) {
        return above;
    }
    return above > 0 && rows.size() > 1 && namesWords(rows.front().at(1)) ? 1 : 0;
}

/// Quizlet does not quote, so a clue with a comma in it arrives as several cells.
std::string clueWithOverflow(const Row& row, int column, int usualWidth, const Dialect& dialect) {
    std::string clue(withoutFormulaGuard(row.at(column)));
    for (int next = column + 1; column == usualWidth && next <= std::ssize(row.cells); ++next) {
        if (!row.at(next).empty()) {
            clue.append(dialect.separator).append(" ").append(row.at(next));
        }
    }
    return clue;
}

int narrowestWidth(std::span<const Row> rows) {
    std::size_t width = SIZE_MAX;
    for (const Row& row : rows) {
        width = row.cells.size() > 1 ? std::min(width, row.cells.size()) : width;
    }
    return width == SIZE_MAX ? 2 : static_cast<int>(width);
}

ReadResult readRows(std::string_view text, const Dialect& dialect, int firstLine, std::optional<int> column) {
    std::vector<Row> sample = sampleRows(text, dialect);
    std::erase_if(sample, [firstLine](const Row& row) { return row.line < firstLine; });
    const auto headerIndex = findHeader(sample);
    const Row header = headerIndex ? sample[*headerIndex] : Row{};
    const auto body = std::span<const Row>(sample).subspan(headerIndex ? *headerIndex + 1 : 0);
    if (!column && !headerIndex && isRunOfWords(text, body, dialect)) {
        column = everyCell;
    }
    const auto choice = chooseColumns(header, body, column);
    if (!choice) {
        return tl::unexpected(choice.error());
    }

    RawList list;
    list.name = headerIndex > 0 ? sample.front().at(1) : "";
    list.columns = choice->columns;
    list.wordColumn = choice->word;
    list.headings = !headerIndex && choice->word == 1 ? countHeadings(body) : 0;
    list.entries.reserve(std::min<std::size_t>(std::ranges::count(text, '\n'), mostEntries) + 1);
    const bool marked = isMostlyMarked(body, std::max(1, choice->word));
    const int usualWidth = headerIndex ? static_cast<int>(header.cells.size()) : narrowestWidth(body);
    const auto wordIn = [&](std::string_view cell) {
        return headerIndex ? withoutFormulaGuard(cell) : withoutListMarker(cell, marked);
    };
    scanRows(text, dialect, [&](const Row& row) {
        if (row.line < firstLine || row.line <= header.line) {
            return true;
        }
        if (choice->word == everyCell) {
            return std::ranges::all_of(
                row.cells, [&](const auto& cell) { return list.add(wordIn(cell), {}, row.line); });
        }
        return list.add(wordIn(row.at(choice->word)),
                        clueWithOverflow(row, choice->clue, usualWidth, dialect), row.line);
    });
    return list;
}

} // namespace

ReadResult readTable(std::string_view text, std::optional<int> column) {
    constexpr std::string_view excelHint = "sep=";
    if (text.starts_with(excelHint) && text.find('\n') == excelHint.size() + 1) {
        return readRows(text, {std::string(text.substr(excelHint.size(), 1))}, 2, column);
    }
    if (!isCardsOnOneLine(text)) {
        return readRows(text, {separatorOf(text)}, 1, column);
    }
    std::string cards(trimmed(text));
    std::ranges::replace(cards, ';', '\n');
    ReadResult list = readRows(cards, {separatorOf(cards)}, 1, column);
    if (list) {
        list->placeUnit = PlaceUnit::Entry;
    }
    return list;
}

} // namespace guesswork::words

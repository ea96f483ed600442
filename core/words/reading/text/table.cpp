#include "core/words/reading/text/table.h"

#include "core/words/csv_export.h"
#include "core/words/lines.h"
#include "core/words/notes.h"
#include "core/words/reading/text/columns.h"
#include "core/words/reading/text/headers.h"
#include "core/words/reading/text/titles.h"

namespace guesswork::words {
namespace {

/// The layout is detected from these alone.
std::vector<Row> sampleOf(const Table& table) {
    constexpr std::size_t sampledRows = 1000;
    std::vector<Row> sample;
    std::size_t cells = 0;
    table.scan([&](const Row& row) {
        if (!row.isHeading && !row.hasLabel) {
            sample.push_back(row);
            cells += row.cells.size();
        }
        return sample.size() < sampledRows && cells < sampledRows * 20;
    });
    return sample;
}

std::optional<std::size_t> headerIndexOf(const Table& table, std::span<const Row> sample,
                                         std::optional<bool> wanted) {
    if (wanted == false || table.names || sample.empty()) {
        return std::nullopt;
    }
    if (const auto declared = std::ranges::find(sample, table.headerLine, &Row::line);
        declared != sample.end()) {
        return declared - sample.begin();
    }
    if (const auto found = findHeader(sample); found || !wanted) {
        return found;
    }
    const auto isWide = [](const Row& row) { return row.filled() > 1; };
    return holdsForMost(sample, isWide) ? std::ranges::find_if(sample, isWide) - sample.begin() : 0;
}

/// Whether the cells are all words, as in "cat, dog, fish", rather than words beside their clues.
bool isRunOfWords(const Table& table, std::span<const Row> body) {
    const auto isWide = [](const Row& row) { return row.filled() > 1; };
    const auto wide = std::ranges::find_if(body, isWide);
    if (wide == body.end()) {
        return false;
    }
    const auto isNumbered = [](const std::string& cell) {
        return hasDigit(cell.substr(0, 1)) && withoutListMarker(cell, false).size() < cell.size() &&
               !withoutListMarker(cell, false).empty();
    };
    const std::span rows(wide, body.end());
    if (holdsForMost(rows,
                     [&](const Row& row) { return std::ranges::count_if(row.cells, isNumbered) > 1; })) {
        return true;
    }
    const auto hasMoreWords = [](const Row& row, int most) {
        return std::ranges::any_of(row.cells, [most](const auto& cell) { return wordCount(cell) > most; });
    };
    if (std::ranges::count_if(body, isWide) == 1 && body.size() <= 2 && !table.names) {
        return wide->filled() > 2 ||
               (body.size() == 1 && table.separator.value_or('\t') != '\t' && !hasMoreWords(*wide, 2));
    }
    if (table.isAlignedBySpaces && wide->filled() > 2) {
        return std::ranges::none_of(rows, [&](const Row& row) { return hasMoreWords(row, 1); });
    }
    // A wrapped list of words has rows of varying length, and no sentences.
    return table.separator == ',' && wide->filled() > 2 &&
           std::ranges::any_of(rows, [&](const Row& row) { return row.filled() != wide->filled(); }) &&
           std::ranges::none_of(
               rows, [&](const Row& row) { return hasMoreWords(row, table.hasSpacedCommas ? 2 : 1); });
}

int narrowestWidth(std::span<const Row> rows) {
    std::size_t width = SIZE_MAX;
    for (const Row& row : rows) {
        width = row.cells.size() > 1 ? std::min(width, row.cells.size()) : width;
    }
    return width == SIZE_MAX ? 2 : static_cast<int>(width);
}

/// Turns a table's rows into entries, once its layout is known.
class EntryCollector {
public:
    EntryCollector(const Table& table, const Row& header, std::span<const Row> body, RawList& list)
        : table_(table), header_(header), layout_(list.layout), norms_(body, layout_), list_(list),
          usualWidth_(header.cells.empty() ? narrowestWidth(body) : static_cast<int>(header.cells.size())),
          isOwnExport_(header.cells == std::vector<std::string>{"word", "clue"}) {
        // A wide sheet may repeat its pair of columns.
        for (int column = layout_.wordColumn + 1; column <= std::ssize(header.cells); ++column) {
            if (!header.at(column).empty() && header.at(column) == header.at(layout_.wordColumn)) {
                repeats_.push_back(column - layout_.wordColumn);
            }
        }
    }

    bool operator()(const Row& row) {
        if (row.line == header_.line && isSureHeader(row)) {
            return true;
        }
        const bool isFirst = !hasEntries_ && header_.cells.empty();
        if (row.isHeading || row.line <= header_.line || row.cells == header_.cells ||
            (!row.hasLabel && norms_.isTitle(row, isFirst))) {
            return addHeading(row);
        }
        hasEntries_ = true;
        if (row.hasLabel || layout_.wordColumn == everyCell) {
            return addEveryCell(row);
        }
        if (lastClue_ && belongsToClueOf(*lastClue_, row)) {
            list_.entries[*lastClue_].clue.append(" ").append(withoutListMarker(row.at(1), false));
            return list_.add(row.at(1), {}, row.line, Doubt::RestOfClue);
        }
        return addEntry(row);
    }

private:
    [[nodiscard]] std::string wordIn(std::string_view cell) const {
        return isOwnExport_
                   ? std::string(withoutFormulaGuard(cell))
                   : withCommaBeforeEndings(withoutFormulaGuard(withoutListMarker(cell, norms_.areMarked())));
    }

    [[nodiscard]] bool belongsToClueOf(std::size_t entry, const Row& row) const {
        const bool afterAnother = entry + 1 < list_.entries.size();
        if (norms_.haveCluesBelow()) {
            return !afterAnother && definesWordAbove(row, list_.entries[entry].word);
        }
        return table_.separator == '\t' && layout_.wordColumn == 1 && norms_.continuesClue(row, afterAnother);
    }

    /// Quizlet does not quote, so a clue with a comma in it arrives as several cells.
    [[nodiscard]] std::string clueIn(const Row& row) const {
        std::string clue(withoutFormulaGuard(row.at(layout_.clueColumn)));
        const bool overflows = table_.separator && layout_.clueColumn == usualWidth_;
        for (int next = usualWidth_ + 1; overflows && next <= std::ssize(row.cells); ++next) {
            if (!row.at(next).empty()) {
                clue.append({*table_.separator, ' '}).append(row.at(next));
            }
        }
        return clue;
    }

    bool addHeading(const Row& row) {
        lastClue_.reset();
        if (row.line < header_.line && list_.entries.empty()) {
            list_.name = row.text();
        }
        const bool isPair = row.filled() > 1 && !row.at(layout_.wordColumn).empty();
        return isPair ? list_.add(row.at(layout_.wordColumn), clueIn(row), row.line, Doubt::Heading)
                      : list_.add(row.text(), {}, row.line, Doubt::Heading);
    }

    bool addEveryCell(const Row& row) {
        return std::ranges::all_of(row.cells, [&](const std::string& cell) {
            const bool isLabel = row.hasLabel && &cell == &row.cells.front();
            return list_.add(wordIn(cell), {}, row.line,
                             isLabel ? std::optional(Doubt::Heading) : std::nullopt);
        });
    }

    bool addEntry(const Row& row) {
        const std::size_t before = list_.entries.size();
        const std::string clue = clueIn(row);
        lastClue_ = trimmed(clue).empty() && !norms_.haveCluesBelow() ? std::nullopt : std::optional(before);
        list_.add(wordIn(row.at(layout_.wordColumn)), clue, row.line);
        for (const int offset : repeats_) {
            list_.add(wordIn(row.at(layout_.wordColumn + offset)),
                      layout_.clueColumn == noClues ? "" : row.at(layout_.clueColumn + offset), row.line);
        }
        // A row with something only in other columns is still reported, unless that is just its number.
        if (list_.entries.size() == before &&
            row.text().find_first_not_of("0123456789.), ") != std::string::npos) {
            return addHeading(row);
        }
        return !list_.isOverLimit();
    }

    const Table& table_;
    const Row& header_;
    const Layout& layout_;
    Norms norms_;
    RawList& list_;
    int usualWidth_;
    bool isOwnExport_; ///< Its words are exactly as they were kept, even "1. place".
    std::vector<int> repeats_;
    bool hasEntries_ = false;
    std::optional<std::size_t> lastClue_;
};

} // namespace

Table tableOf(std::string_view text, const Dialect& dialect) {
    return {.scan = [text, dialect](const RowVisitor& visit) { scanRows(text, dialect, visit); },
            .mostRows = static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1,
            .separator = dialect.quoted ? std::optional(dialect.separator) : std::nullopt,
            .hasSpacedCommas = text.find(", ") == text.find(','),
            .isAlignedBySpaces = dialect.splitsDoubtfully};
}

ReadResult readTable(const Table& table, const ReadOptions& options) {
    const std::vector<Row> sample = sampleOf(table);
    const auto headerIndex = headerIndexOf(table, sample, options.hasHeader);
    const Row header = headerIndex ? sample[*headerIndex] : table.names.value_or(Row());
    const auto body = std::span(sample).subspan(headerIndex ? *headerIndex + 1 : 0);
    ReadOptions chosen = options;
    if (!options.column && !options.clueColumn && !headerIndex && isRunOfWords(table, body)) {
        chosen.column = everyCell;
    }
    auto layout = chooseColumns(header, body, chosen);
    if (!layout) {
        return tl::unexpected(layout.error());
    }

    RawList list;
    list.layout = std::move(*layout);
    list.layout.hasHeader = table.names ? std::nullopt : std::optional(headerIndex.has_value());
    if (const std::string_view name = header.at(list.layout.wordColumn); !name.empty()) {
        list.language = languageNamedBy(name).value_or("");
    }
    list.entries.reserve(std::min(table.mostRows, mostEntries + 1));
    list.places.reserve(list.entries.capacity());
    EntryCollector collect(table, header, body, list);
    table.scan(std::ref(collect));
    if (table.separator && list.layout.clueColumn == narrowestWidth(body)) { // The rest has joined the clues.
        for (Column& column : list.layout.columns) {
            column.holdsText = column.holdsText && column.number <= list.layout.clueColumn;
        }
    }
    return list;
}

} // namespace guesswork::words

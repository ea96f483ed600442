#include "core/words/lines.h"
#include "core/words/reading/text/readers.h"
#include "core/words/reading/text/separators.h"
#include "core/words/reading/text/table.h"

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

/// Empty if the line has none.
std::string_view labelOf(std::string_view line) {
    const std::size_t colon = line.find(": ");
    return colon == std::string_view::npos ? "" : trimmed(line.substr(0, colon));
}

/// The labels of a text of records such as "Word: otter" above "Clue: it swims". Empty for any other text.
std::vector<std::string> labelsOfRecords(std::string_view text) {
    constexpr std::size_t mostLabels = 8;
    std::vector<std::string> labels;
    std::size_t lines = 0;
    while (!text.empty()) {
        const std::string_view line = trimmed(takeLine(text));
        if (line.empty()) {
            continue;
        }
        const std::string_view label = labelOf(line);
        if (lines++ == labels.size() && (labels.empty() || label != labels.front())) {
            labels.emplace_back(label);
        }
        if (label.empty() || labels.size() > mostLabels || std::ranges::count(labels, label) != 1) {
            return {};
        }
    }
    return labels.size() > 1 && lines >= 2 * labels.size() ? labels : std::vector<std::string>();
}

/// Each record is a row, and each label a column.
Table tableOfRecords(std::string_view text, const std::vector<std::string>& labels) {
    const auto scan = [text, &labels](const RowVisitor& visit) {
        Row row;
        std::string_view rest = text;
        for (int number = 1; !rest.empty(); ++number) {
            const std::string_view line = trimmed(takeLine(rest));
            const auto label = std::ranges::find(labels, labelOf(line));
            if (label == labels.begin()) {
                if (row.line > 0 && !visit(row)) {
                    return;
                }
                row = {.cells = std::vector<std::string>(labels.size()), .line = number};
            }
            if (label != labels.end()) {
                std::string& cell = row.cells[label - labels.begin()];
                cell.append(cell.empty() ? "" : " ").append(trimmed(line.substr(line.find(": ") + 1)));
            }
        }
        visit(row);
    };
    return {.scan = scan, .names = Row{labels}};
}

ReadResult readLines(std::string_view text, const ReadOptions& options) {
    Dialect dialect = dialectOf(text);
    dialect.hasLabels = dialect.hasLabels && options.column.value_or(everyCell) == everyCell;
    return readTable(tableOf(text, dialect), options);
}

} // namespace

ReadResult readPlainText(std::string_view text, const ReadOptions& options) {
    constexpr std::string_view excelHint = "sep=";
    if (text.starts_with(excelHint) && text.find('\n') == excelHint.size() + 1) {
        return readTable(tableOf(text.substr(excelHint.size() + 1), {text[excelHint.size()]}), options);
    }
    if (const auto labels = labelsOfRecords(text); !labels.empty()) {
        return readTable(tableOfRecords(text, labels), options);
    }
    if (!isCardsOnOneLine(text)) {
        return readLines(text, options);
    }
    std::string cards(trimmed(text));
    std::ranges::replace(cards, ';', '\n');
    ReadResult list = readLines(cards, options);
    if (list) {
        list->placeUnit = PlaceUnit::Entry;
    }
    return list;
}

} // namespace guesswork::words

#include "core/words/reading/tables/tables.h"
#include "core/words/reading/text/cuts.h"
#include "core/words/reading/text/readers.h"

namespace guesswork::words {
namespace {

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
std::vector<Row> recordsIn(std::string_view text, const std::vector<std::string>& labels) {
    std::vector<Row> rows;
    for (int number = 1; !text.empty() && rows.size() <= mostEntries; ++number) {
        const std::string_view line = trimmed(takeLine(text));
        const auto label = std::ranges::find(labels, labelOf(line));
        if (label == labels.begin()) {
            rows.push_back({std::vector<std::string>(labels.size()), number});
        }
        if (label != labels.end()) {
            std::string& cell = rows.back().cells[label - labels.begin()];
            cell.append(cell.empty() ? "" : " ").append(trimmed(line.substr(line.find(": ") + 1)));
        }
    }
    return rows;
}

/// What toCsv() wrote comes back exactly, however odd its words are.
ReadResult readOwnExport(std::string_view text, ReadOptions options) {
    const int word = options.choices.column.value_or(options.choices.clueColumn == 1 ? 2 : 1);
    options.choices = Choices{.column = word,
                              .clueColumn = word == everyCell ? noClues
                                            : word == 1       ? 2
                                                              : 1}
                          .with(options.choices);
    return readTable({.cuts = {cutOf(text, {.separator = Separator::Comma, .isTyped = false})},
                      .hasOnlyEntries = true,
                      .isVerbatim = true},
                     options);
}

} // namespace

ReadResult readPlainText(std::string_view text, const ReadOptions& options) {
    constexpr std::string_view excelHint = "sep=";
    if (text.starts_with(excelHint) && text.find('\n') == excelHint.size() + 1) {
        const char delimiter = text[excelHint.size()];
        const Dialect dialect{delimiter == ',' ? Separator::Comma : Separator::Semicolon, delimiter};
        return readTable({{cutOf(text.substr(excelHint.size() + 1), dialect)}}, options);
    }
    if (text.starts_with("word,clue\n\"")) {
        return readOwnExport(text, options);
    }
    if (const auto labels = labelsOfRecords(text); !labels.empty() && !options.choices.separator) {
        const std::vector<Row> rows = recordsIn(text, labels);
        return readTable({.cuts = {cutOf(rows)}, .names = Row{labels}, .hasOnlyEntries = true}, options);
    }
    return readTable(tableOf(text, options.forTable(1).separator), options);
}

} // namespace guesswork::words

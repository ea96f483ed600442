#include "core/words/readers/lines.h"
#include "core/words/readers/readers.h"
#include "core/words/readers/separators.h"
#include "core/words/readers/table.h"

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

#include "core/text/unicode.h"
#include "core/words/lines.h"
#include "core/words/reading/tables/tables.h"
#include "core/words/reading/text/cloze.h"
#include "core/words/reading/text/cuts.h"
#include "core/words/reading/text/html.h"
#include "core/words/reading/text/readers.h"

#include <array>
#include <charconv>
#include <map>
#include <set>

namespace guesswork::words {
namespace {

using Headers = std::map<std::string, std::string>;

/// Parses the leading "#key:value" lines and removes them from `text`.
Headers takeHeaders(std::string_view& text) {
    constexpr std::size_t mostHeaders = 100;
    Headers headers;
    while (text.starts_with('#') || text.starts_with('\n')) {
        std::string_view value = takeLine(text);
        const std::string_view key = trimmed(takeUntil(value, ":"));
        if (!value.empty() && headers.size() < mostHeaders) {
            headers[inSmallAscii(key.substr(1))] = value;
        }
    }
    return headers;
}

/// '\0' if it names none.
char delimiterNamed(std::string_view value) {
    const std::map<std::string, char> names{{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'},
                                            {"space", ' '}, {"pipe", '|'},      {"colon", ':'}};
    if (const auto named = names.find(inSmallAscii(trimmed(value))); named != names.end()) {
        return named->second;
    }
    return value.size() == 1 ? value.front() : '\0';
}

std::set<int> metadataColumns(Headers& headers) {
    std::set<int> columns;
    for (const char* key : {"notetype column", "deck column", "tags column", "guid column"}) {
        const std::string_view value = trimmed(headers[key]);
        int column = 0;
        std::from_chars(value.begin(), value.end(), column);
        columns.insert(column);
    }
    return columns;
}

std::string withoutSounds(std::string_view field) {
    std::string silent;
    for (std::size_t start = field.find("[sound:"); start != std::string_view::npos;
         start = field.find("[sound:")) {
        const std::size_t end = field.find(']', start);
        if (end == std::string_view::npos) {
            break;
        }
        silent += field.substr(0, start);
        field.remove_prefix(end + 1);
    }
    return silent.append(field);
}

/// Calls `visit` with the note's fields as plain text, or with a row for each of its deletions.
bool visitNote(const Row& note, const std::set<int>& metadata, bool isHtml, const RowVisitor& visit) {
    constexpr int mostColumnsBefore = 20; // Each card repeats them.
    Row plain{{}, note.line};
    for (int column = 1; column <= std::ssize(note.cells); ++column) {
        const std::string silent = withoutSounds(metadata.contains(column) ? "" : note.at(column));
        plain.cells.push_back(text::tidy(isHtml ? withoutHtml(silent) : silent));
        if (const std::vector<Entry> cards = clozeCards(plain.cells.back()); !cards.empty()) {
            return std::ranges::all_of(cards, [&](const Entry& card) {
                Row row{std::vector<std::string>(std::min(column - 1, mostColumnsBefore)), note.line};
                row.cells.insert(row.cells.end(), {card.word, card.clue});
                return visit(row);
            });
        }
    }
    if (plain.filled() == 0) { // It has only pictures or sounds, and must still be reported.
        plain = note;
        plain.kind = Row::Kind::Heading;
    }
    return visit(plain);
}

/// Older exports have no "#" lines. Markup in a first field gives them away, since no word has any.
bool hasAnkiMarkup(std::string_view text) {
    constexpr int sampledLines = 100;
    for (int line = 0; line < sampledLines && !text.empty(); ++line) {
        std::string_view rest = takeLine(text);
        const std::string_view front = takeUntil(rest, "\t");
        const auto has = [front](std::string_view markup) {
            return front.find(markup) != std::string_view::npos;
        };
        if (has("{{c1::") || (!rest.empty() && (has("</") || has("<img ") || has("<br") || has("[sound:") ||
                                                (has("&") && has(";"))))) {
            return true;
        }
    }
    return false;
}

} // namespace

bool isAnki(std::string_view text) {
    const Headers headers = takeHeaders(text);
    return hasAnkiMarkup(text) || std::ranges::any_of(headers, [](const auto& header) {
               constexpr std::array keys{"separator", "html", "tags", "columns", "notetype", "deck"};
               return std::ranges::count(keys, header.first) > 0 || header.first.ends_with(" column");
           });
}

ReadResult readAnki(std::string_view text, const ReadOptions& options) {
    std::string_view body = text;
    Headers headers = takeHeaders(body);
    const Dialect dialect{
        .delimiter = delimiterNamed(headers["separator"]), .isTyped = false, .hashComments = true};
    const std::set<int> metadata = metadataColumns(headers);
    const std::string html = inSmallAscii(trimmed(headers["html"]));
    const bool isHtml = html == "true" || (html.empty() && hasAnkiMarkup(body));

    const bool isKnown = dialect.delimiter != '\0' || body.find('\t') != std::string_view::npos;
    Table table =
        isKnown ? Table{{cutOf(text, dialect)}} : tableOf(text, options.forTable(1).separator, dialect);
    table.hasOnlyEntries = true;
    for (Cut& cut : table.cuts) {
        cut.scan = [&, notes = cut.scan](Extent extent, const RowVisitor& visit) {
            notes(extent, [&](const Row& note) { return visitNote(note, metadata, isHtml, visit); });
        };
    }
    scanRows(headers["columns"], dialect, [&table](const Row& names) {
        table.names = Row{names.cells};
        return false;
    });
    ReadResult list = readTable(table, options);
    if (list) {
        list->name = headers["deck"];
    }
    return list;
}

} // namespace guesswork::words

#include "core/hangman/clue.h"
#include "core/text/unicode.h"
#include "core/words/lines.h"
#include "core/words/reading/text/html.h"
#include "core/words/reading/text/readers.h"
#include "core/words/reading/text/separators.h"
#include "core/words/reading/text/table.h"

#include <array>
#include <charconv>
#include <map>
#include <set>

namespace guesswork::words {
namespace {

using Headers = std::map<std::string, std::string>;

std::string lowerCase(std::string_view ascii) {
    std::string lower(ascii);
    for (char& each : lower) {
        each = each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
    }
    return lower;
}

/// Parses the leading "#key:value" lines and removes them from `text`.
Headers takeHeaders(std::string_view& text) {
    constexpr std::size_t mostHeaders = 100;
    Headers headers;
    while (text.starts_with('#') || text.starts_with('\n')) {
        std::string_view value = takeLine(text);
        const std::string_view key = trimmed(takeUntil(value, ":"));
        if (!value.empty() && headers.size() < mostHeaders) {
            headers[lowerCase(key.substr(1))] = value;
        }
    }
    return headers;
}

char separatorNamed(std::string_view value, std::string_view body) {
    const std::map<std::string, char> names{{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'},
                                            {"space", ' '}, {"pipe", '|'},      {"colon", ':'}};
    if (const auto named = names.find(lowerCase(trimmed(value))); named != names.end()) {
        return named->second;
    }
    return value.size() == 1 ? value.front() : dialectOf(body).separator;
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

/// Replaces each span from `open` to `close` with `filler(inside)`.
template <typename Filler>
std::string replaceSpans(std::string_view text, std::string_view open, std::string_view close,
                         Filler filler) {
    std::string result;
    for (std::size_t start = text.find(open); start != std::string_view::npos; start = text.find(open)) {
        const std::size_t end = text.find(close, start + open.size());
        if (end == std::string_view::npos) {
            break;
        }
        result.append(text.substr(0, start))
            .append(filler(text.substr(start + open.size(), end - start - open.size())));
        text.remove_prefix(end + close.size());
    }
    return result.append(text);
}

/// Gives a card for each deletion in "{{c1::Paris::a city}} is in France", with the rest as its clue.
std::vector<Row> clozeCards(std::string_view field, const Row& note) {
    constexpr std::size_t mostDeletions = 100;
    std::vector<Row> cards;
    for (bool found = true; found && cards.size() < mostDeletions;) {
        std::size_t number = 0;
        std::string word;
        std::string hint;
        std::string clue = replaceSpans(field, "{{c", "}}", [&](std::string_view inside) {
            takeUntil(inside, "::");
            const std::string_view hidden = takeUntil(inside, "::");
            if (number++ != cards.size()) {
                return hidden;
            }
            word = hidden;
            hint = inside;
            return hangman::blank;
        });
        found = number > cards.size();
        if (found) {
            cards.push_back(
                {{word, hint.empty() ? clue : clue.append(" (").append(hint).append(")")}, note.line});
        }
    }
    return cards;
}

/// Calls `visit` with the note's fields as plain text, or with a row for each of its deletions.
bool visitNote(const Row& note, const std::set<int>& metadata, bool isHtml, const RowVisitor& visit) {
    Row plain{{}, note.line};
    for (int column = 1; column <= std::ssize(note.cells); ++column) {
        const std::string silent = replaceSpans(metadata.contains(column) ? "" : note.at(column),
                                                "[sound:", "]", [](std::string_view) { return ""; });
        plain.cells.push_back(text::tidy(isHtml ? withoutHtml(silent) : silent));
        std::vector<Row> cards = clozeCards(plain.cells.back(), note);
        for (Row& card : cards) {
            card.cells.insert(card.cells.begin(), column - 1, "");
        }
        if (!cards.empty()) {
            return std::ranges::all_of(cards, visit);
        }
    }
    if (plain.filled() == 0) { // It has only pictures or sounds, and must still be reported.
        plain = note;
        plain.isHeading = true;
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
    const Dialect dialect{.separator = separatorNamed(headers["separator"], body), .hashComments = true};
    const std::set<int> metadata = metadataColumns(headers);
    const std::string html = lowerCase(trimmed(headers["html"]));
    const bool isHtml = html == "true" || (html.empty() && hasAnkiMarkup(body));

    Table table{.scan =
                    [&](const RowVisitor& visit) {
                        scanRows(text, dialect,
                                 [&](const Row& note) { return visitNote(note, metadata, isHtml, visit); });
                    },
                .names = Row()};
    scanRows(headers["columns"], dialect, [&table](const Row& names) {
        table.names->cells = names.cells;
        return false;
    });
    ReadResult list = readTable(table, options);
    if (list) {
        list->name = headers["deck"];
    }
    return list;
}

} // namespace guesswork::words

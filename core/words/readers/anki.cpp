#include "core/words/readers/lines.h"
#include "core/words/readers/readers.h"
#include "core/words/readers/table_layout.h"

#include <pugixml.hpp>

#include <array>
#include <charconv>
#include <map>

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

std::string separatorNamed(std::string_view value, std::string_view body) {
    const std::map<std::string, std::string> names{{"comma", ","}, {"semicolon", ";"}, {"tab", "\t"},
                                                   {"space", " "}, {"pipe", "|"},      {"colon", ":"}};
    if (const auto named = names.find(lowerCase(trimmed(value))); named != names.end()) {
        return named->second;
    }
    return value.size() == 1 ? std::string(value) : separatorOf(body);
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

std::string withoutHtml(std::string_view field) {
    std::string text = replaceSpans(field, "<", ">", [](std::string_view tag) {
        const std::string name = lowerCase(tag.substr(0, tag.find_first_of(" /", 1)));
        return name == "br" || name == "div" || name == "/div" || name == "p" || name == "li" ? " " : "";
    });
    if (text.find('&') == std::string::npos) {
        return text;
    }
    // Anki does not escape letters, so &nbsp; is its only entity that XML does not define.
    text = replaceSpans(text, "&nbsp", ";", [](std::string_view) { return " "; });
    pugi::xml_document fragment;
    const bool parsed = fragment.load_string(text.c_str(), pugi::parse_fragment | pugi::parse_escapes);
    return parsed ? fragment.text().get() : text;
}

} // namespace

bool isAnki(std::string_view text) {
    const Headers headers = takeHeaders(text);
    return std::ranges::any_of(headers, [](const auto& header) {
        constexpr std::array keys{"separator", "html", "tags", "columns", "notetype", "deck"};
        return std::ranges::count(keys, header.first) > 0 || header.first.ends_with(" column");
    });
}

ReadResult readAnki(std::string_view text, std::optional<int> column) {
    std::string_view body = text;
    Headers headers = takeHeaders(body);
    const Dialect dialect{separatorNamed(headers["separator"], body), true};
    const std::vector<Row> names = sampleRows(headers["columns"], dialect);
    const std::set<int> metadata = metadataColumns(headers);
    const auto choice =
        chooseColumns(names.empty() ? Row{} : names.front(), sampleRows(text, dialect), column, metadata);
    if (!choice) {
        return tl::unexpected(choice.error());
    }

    const bool html = lowerCase(trimmed(headers["html"])) == "true";
    const auto plain = [html](std::string_view field) {
        const std::string silent = replaceSpans(field, "[sound:", "]", [](std::string_view) { return ""; });
        return html ? withoutHtml(silent) : silent;
    };
    RawList list;
    list.name = headers["deck"];
    list.columns = choice->columns;
    list.wordColumn = choice->word;
    scanRows(text, dialect, [&](const Row& row) {
        if (choice->word == everyCell) {
            return std::ranges::all_of(choice->columns, [&](const Column& each) {
                return list.add(plain(row.at(each.number)), {}, row.line);
            });
        }
        return list.add(plain(row.at(choice->word)), plain(row.at(choice->clue)), row.line);
    });
    return list;
}

} // namespace guesswork::words

#include "core/words/reading/text/cells.h"

#include "core/text/scripts.h"
#include "core/text/unicode.h"
#include "core/words/notes.h"
#include "core/words/reading/tables/signs.h"

#include <csv.h>

namespace guesswork::words {
namespace {

constexpr std::size_t absent = std::string_view::npos;
constexpr std::size_t searchedBytes = 2000;

/// A quote still open after this many lines is a typo, not a long cell.
constexpr int longestRecord = 40;
constexpr std::size_t pieceBytes = 1U << 16U;

/// Parses one record with libcsv.
class RecordParser {
public:
    enum class Quotes { Strict, Lenient, Literal };

    RecordParser(char separator, Quotes quotes, Row& row) : row_(row) {
        row.cells.clear();
        csv_init(&parser_, quotes == Quotes::Strict ? CSV_STRICT : 0);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_quote(&parser_, quotes == Quotes::Literal ? '\0' : '"');
        csv_set_blk_size(&parser_, pieceBytes); // Its buffer grows by this much at a time.
    }
    RecordParser(const RecordParser&) = delete;
    RecordParser& operator=(const RecordParser&) = delete;
    ~RecordParser() { csv_free(&parser_); }

    /// Returns false on a quoting error.
    bool feed(std::string_view text) {
        while (!text.empty() && row_.cells.size() <= mostEntries) { // Past that, the rest cannot matter.
            const std::string_view piece = text.substr(0, pieceBytes);
            if (csv_parse(&parser_, piece.data(), piece.size(), takeCell, endRow, this) != piece.size()) {
                return false;
            }
            text.remove_prefix(piece.size());
        }
        complete_ = complete_ || row_.cells.size() > mostEntries;
        return true;
    }
    void finish() { csv_fini(&parser_, takeCell, endRow, this); }
    [[nodiscard]] bool isComplete() const { return complete_; }

private:
    static void takeCell(void* bytes, std::size_t size, void* self) {
        auto& cells = static_cast<RecordParser*>(self)->row_.cells;
        if (cells.size() <= mostEntries) {
            cells.emplace_back(size == 0 ? "" : static_cast<const char*>(bytes), size);
        }
    }
    static void endRow(int /*terminator*/, void* self) { static_cast<RecordParser*>(self)->complete_ = true; }

    csv_parser parser_{};
    Row& row_;
    bool complete_ = false;
};

/// Reads the record that starts with `line`, consuming lines of `rest` if a quoted cell continues. Returns
/// the number of extra lines consumed.
int readRecord(std::string_view line, std::string_view& rest, char separator, Row& row) {
    using enum RecordParser::Quotes;
    std::string_view ahead = rest;
    RecordParser strict(separator, Strict, row);
    std::string_view piece = line;
    for (int more = 0; more < longestRecord && strict.feed(piece) && strict.feed("\n"); ++more) {
        if (strict.isComplete()) {
            rest = ahead;
            return more;
        }
        piece = takeLine(ahead);
    }
    // A stray quote must not swallow the next lines. In tab-separated text (Quizlet) it is a literal.
    RecordParser loose(separator, separator == '\t' ? Literal : Lenient, row);
    loose.feed(line);
    loose.finish();
    return 0;
}

/// The comma in "run (ran, run),to go fast" should have been quoted, and parts nothing.
void splitAt(std::string_view line, char delimiter, std::vector<std::string>& cells) {
    cells.clear();
    const std::size_t open = line.substr(0, line.find(delimiter)).find('(');
    const std::size_t close = open == absent || delimiter == '\t' ? absent : line.find(')', open);
    for (std::size_t from = close == absent ? 0 : close; cells.size() <= mostEntries; from = 0) {
        const std::size_t end = line.find(delimiter, from);
        cells.emplace_back(line.substr(0, end));
        if (end == absent) {
            return;
        }
        line.remove_prefix(end + 1);
    }
}

/// Parts the line wherever `find` gives a place.
template <typename Find>
void splitEverywhere(std::string_view line, Find find, std::vector<std::string>& cells) {
    cells.clear();
    for (line = trimmed(line); !line.empty() && cells.size() <= mostEntries;) {
        const std::size_t end = std::min(line.size(), find(line));
        cells.emplace_back(line.substr(0, end));
        line = trimmed(line.substr(end));
    }
}

/// The space after the label or the pronunciation in "otter (n.) a river animal" or "otter [ˈɒtə] vidra".
std::size_t spaceAfterNote(std::string_view line) {
    std::size_t last = absent;
    for (std::size_t space = line.find(' '), next = 0; space != absent; space = next) {
        next = line.find(' ', space + 1);
        const std::string_view token = line.substr(space + 1, next - space - 1);
        const bool isNote =
            isGrammarLabel(token) || token.ends_with(']') || (token.size() > 2 && token.ends_with('/'));
        if (isNote) {
            last = next;
        } else if (last != absent) {
            break;
        }
    }
    return last;
}

std::size_t spaceBeforeNumber(std::string_view line) {
    const std::size_t space = line.find_last_not_of("0123456789");
    return space != absent && space + 1 < line.size() && line[space] == ' ' ? space : absent;
}

/// Letters in brackets are a note, and do not count.
std::size_t changeOfScript(std::string_view line) {
    const std::u32string characters = text::codePoints(line);
    text::Script first = text::noScript;
    int depth = 0;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        depth += std::u32string_view(U"([").find(characters[index]) != absent ? 1 : 0;
        depth -= std::u32string_view(U")]").find(characters[index]) != absent ? 1 : 0;
        const text::Script script = depth > 0 ? text::noScript : text::scriptOf(characters[index]);
        first = first == text::noScript ? script : first;
        if (script != first && script != text::noScript &&
            (characters[index - 1] == U' ' || script == text::eastAsianScripts)) {
            return std::min(line.size(), text::toUtf8(characters.substr(0, index)).size());
        }
    }
    return absent;
}

/// For the separators that are no sign.
void splitWithoutSign(std::string_view line, Separator separator, Row& row) {
    line = trimmed(line);
    const std::size_t start = line.size() - withoutListMarker(line, false).size();
    const auto splitOnce = [&](std::size_t place) {
        row.cells = {std::string(line.substr(0, place))};
        if (place < line.size()) {
            row.cells.emplace_back(line.substr(place));
        }
    };
    if (separator == Separator::Spaces) {
        splitEverywhere(line, [](std::string_view rest) { return rest.find("  "); }, row.cells);
    } else if (separator == Separator::Number) {
        splitEverywhere(
            line, [](std::string_view rest) { return nextNumberIn(rest).value_or(absent); }, row.cells);
    } else if (separator == Separator::Note) {
        splitOnce(endOfWordIn(line).value_or(absent));
    } else if (separator == Separator::Space) {
        splitOnce(line.find(' ', start));
    }
    row.isDoubtful = row.width() > 1 && (separator != Separator::Spaces || line.find("   ") == absent);
}

} // namespace

std::optional<std::size_t> endOfWordIn(std::string_view line) {
    line = line.substr(0, searchedBytes);
    const std::size_t start = line.size() - withoutListMarker(line, false).size();
    line.remove_prefix(start);
    std::size_t place = std::min(spaceAfterNote(line), changeOfScript(line));
    place = place == absent ? spaceBeforeNumber(line) : place;
    return place == absent ? std::nullopt : std::optional(start + place);
}

std::optional<std::size_t> nextNumberIn(std::string_view line) {
    for (std::size_t space = line.find(' '); space != absent; space = line.find(' ', space + 1)) {
        const std::size_t end = line.find_first_not_of("0123456789", space + 1);
        if (end != absent && end > space + 1 &&
            (line.substr(end, 2) == ". " || line.substr(end, 2) == ") ")) {
            return space;
        }
    }
    return std::nullopt;
}

int readCells(std::string_view line, std::string_view& rest, const Dialect& dialect, Row& row) {
    const char delimiter = dialect.delimiter != '\0' ? dialect.delimiter : delimiterOf(dialect.separator);
    // A file of one column may have quoted it too.
    const bool isQuoted =
        dialect.quoted && (delimiter != '\0' ? line.find('"') != absent : line.starts_with('"'));
    int more = 0;
    row.isDoubtful = false;
    if (isQuoted) {
        more = readRecord(line, rest, delimiter != '\0' ? delimiter : '\t', row);
    } else if (delimiter != '\0') {
        splitAt(line, delimiter, row.cells);
    } else {
        row.cells.assign(1, std::string(line));
        splitWithoutSign(line, dialect.separator, row);
    }
    if (row.cells.empty()) {
        row.cells.emplace_back();
    }
    if (line.find(breakInCell) != absent) {
        std::ranges::for_each(row.cells,
                              [](std::string& cell) { std::ranges::replace(cell, breakInCell, '\n'); });
    }
    row.separator = row.width() > 1 ? dialect.separator : Separator::None;
    const bool isOneText = std::all_of(row.cells.begin(), row.cells.end() - 1, isOnlyMarker);
    const bool isLiteral = dialect.separator == Separator::None || joinsLines(dialect.separator);
    if (dialect.isTyped && isOneText && !isLiteral) {
        splitAtSign(row, dialect.separator, dialect.takesDoubtful);
    }
    return more;
}

} // namespace guesswork::words

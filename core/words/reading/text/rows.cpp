#include "core/words/reading/text/rows.h"

#include "core/words/lines.h"
#include "core/words/raw_list.h"
#include "core/words/reading/text/separators.h"

#include <csv.h>

#include <optional>
#include <utility>

namespace guesswork::words {
namespace {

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

/// Puts "run (ran" and "run)" together again, if a comma that should have been quoted has parted them.
void rejoinBrackets(std::vector<std::string>& cells) {
    if (cells.size() < 2 ||
        std::ranges::count(cells.front(), '(') <= std::ranges::count(cells.front(), ')')) {
        return;
    }
    const auto last =
        std::ranges::find_if(cells, [](const std::string& cell) { return cell.find(')') < cell.find('('); });
    if (last != cells.end()) {
        std::for_each(cells.begin() + 1, last + 1,
                      [&](const std::string& cell) { cells.front() += ", " + cell; });
        cells.erase(cells.begin() + 1, last + 1);
    }
}

/// Splits the row that starts with `line`. Returns how many more lines of `rest` it took.
int readRow(std::string_view line, std::string_view& rest, const Dialect& dialect, Row& row) {
    row.hasLabel = dialect.hasLabels && splitAtLabel(line, row.cells);
    if (row.hasLabel) {
        return 0;
    }
    const bool hasQuote = dialect.quoted && line.find('"') != std::string_view::npos;
    int more = 0;
    if (hasQuote) {
        more = readRecord(line, rest, dialect.separator, row);
    } else {
        splitAt(line, dialect.separator, row.cells);
    }
    if (dialect.separator == ',' && !hasQuote) {
        rejoinBrackets(row.cells);
    }
    if (dialect.splitsLines && row.cells.size() == 1) {
        splitLoosely(row.cells, dialect);
    }
    return more;
}

constexpr std::string_view ruleSigns = "-=*_~";

/// A line across the page, such as "-----".
bool isRule(std::string_view line) {
    line = trimmed(line);
    return line.size() > 2 && ruleSigns.find(line.front()) != std::string_view::npos &&
           line.find_first_not_of(line.front()) == std::string_view::npos;
}

/// Whether `rest` starts with a rule under a heading, and not with one of those between all entries.
bool startsWithUnderline(std::string_view rest) {
    return isRule(takeLine(rest)) && !isRule(takeLine(rest)) && !trimmed(rest).empty() &&
           !isRule(takeLine(rest));
}

/// The text of a heading such as "## Animals" or "=== Animals ===". "#,Word,Clue" is none.
std::optional<std::string_view> headingIn(std::string_view line) {
    if (const std::string_view frame = line.substr(0, 3); isRule(frame) && trimmed(line).ends_with(frame)) {
        line = trimmed(line);
        line.remove_prefix(line.find_first_not_of(frame));
        return trimmed(line.substr(0, line.find_last_not_of(frame) + 1));
    }
    const std::size_t hashes = line.find_first_not_of('#');
    const std::string_view rest = line.substr(std::min(hashes, line.size()));
    const bool isHeading = hashes > 0 && rest.starts_with(' ') && trimmed(rest).find_first_of(",;|") != 0 &&
                           rest.find('\t') == std::string_view::npos;
    return isHeading ? std::optional(trimmed(rest)) : std::nullopt;
}

/// Visits the row, or else each of the entries that share its line.
bool visitEach(std::string_view line, const Dialect& dialect, Row& row, const RowVisitor& visit) {
    const bool mayBeShared = dialect.splitsLines && !row.isHeading && row.cells.size() == 2;
    const std::vector<std::string> entries = mayBeShared ? entriesSharing(line) : std::vector<std::string>();
    return entries.empty() ? visit(row) : std::ranges::all_of(entries, [&](const std::string& entry) {
        row.cells = {entry};
        splitLoosely(row.cells, dialect);
        return visit(row);
    });
}

} // namespace

int Row::filled() const {
    return static_cast<int>(
        std::ranges::count_if(cells, [](const std::string& cell) { return !trimmed(cell).empty(); }));
}

std::string Row::text() const {
    std::string all;
    for (const std::string& cell : cells) {
        all += cell.empty() || all.empty() ? cell : ", " + cell;
    }
    return all;
}

void scanRows(std::string_view text, const Dialect& dialect, const RowVisitor& visit) {
    const auto isBlank = [&dialect](std::string_view line) {
        return isRule(line) || std::ranges::all_of(line, [&](char each) {
                   return each == ' ' || each == '\t' || each == dialect.separator;
               });
    };
    Row row;
    bool isFirst = true;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (isBlank(line) || (dialect.hashComments && line.starts_with('#'))) {
            row.gapBefore = true;
            continue;
        }
        row.line = number;
        const auto heading = headingIn(line);
        row.isHeading = heading.has_value();
        if (heading) {
            row.cells.assign(1, std::string(*heading));
        } else {
            number += readRow(line, text, dialect, row);
        }
        std::string_view ahead = text;
        row.gapAfter = !ahead.empty() && isBlank(takeLine(ahead));
        const bool standsApart = (std::exchange(isFirst, false) || row.gapBefore) && row.gapAfter;
        row.isHeading = row.isHeading || (standsApart && row.filled() == 1 && startsWithUnderline(text));
        const bool isFilled = row.filled() > 0;
        if (isFilled && !visitEach(line, dialect, row, visit)) {
            return;
        }
        row.gapBefore = row.isHeading || !isFilled;
    }
}

} // namespace guesswork::words

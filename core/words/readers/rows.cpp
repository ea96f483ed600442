#include "core/words/readers/rows.h"

#include "core/words/raw_list.h"
#include "core/words/readers/lines.h"

#include <csv.h>

#include <array>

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

std::size_t placeOutsideQuotes(std::string_view line, std::string_view separator) {
    std::size_t from = 0;
    while (from < line.size() && line[from] == '"') { // A doubled quote closes the cell and opens it again.
        from = std::min(line.size(), line.find('"', from + 1)) + 1;
    }
    return line.find(separator, from);
}

} // namespace

int Row::filled() const {
    return static_cast<int>(
        std::ranges::count_if(cells, [](const std::string& cell) { return !trimmed(cell).empty(); }));
}

void scanRows(std::string_view text, const Dialect& dialect, const std::function<bool(const Row&)>& visit) {
    const std::string blanks = ' ' + dialect.separator.substr(0, 1);
    Row row;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = takeLine(text);
        if (line.find_first_not_of(blanks) == std::string_view::npos ||
            (dialect.hashComments && line.starts_with('#'))) {
            continue;
        }
        row.line = number;
        if (dialect.separator.size() > 1) {
            row.cells = {std::string(trimmed(takeUntil(line, dialect.separator))),
                         std::string(trimmed(line))};
        } else if (line.find_first_of(dialect.separator + '"') == std::string_view::npos) {
            row.cells.assign(1, std::string(trimmed(line)));
        } else {
            number += readRecord(line, text, dialect.separator.front(), row);
        }
        if (row.filled() > 0 && !visit(row)) {
            return;
        }
    }
}

std::string separatorOf(std::string_view text) {
    // Single-character separators cannot be part of a word or phrase, so one line is enough evidence.
    constexpr std::array<std::string_view, 9> separators{"\t",  ";",   ",",  "|",  " - ",
                                                         " – ", " — ", ": ", " = "};
    constexpr int sampledLines = 1000;
    std::array<int, separators.size()> votes{};
    int lines = 0;
    while (!text.empty() && lines < sampledLines) {
        std::string_view line = takeLine(text).substr(0, 2000);
        lines += trimmed(line).empty() ? 0 : 1;
        const std::size_t afterNumber = std::min(line.size(), line.find_first_not_of(" 0123456789"));
        const auto placeOf = [&](std::string_view each) {
            const std::size_t place = placeOutsideQuotes(line, each);
            // The dash in " - cat" or "1 - cat" is a bullet, and a tab takes priority over a dash.
            const bool noSeparator =
                each.size() > 1 && (place <= afterNumber || line.find('\t') != std::string_view::npos);
            return noSeparator ? std::string_view::npos : place;
        };
        const auto first = std::ranges::min_element(separators, {}, placeOf);
        votes.at(first - separators.begin()) += placeOf(*first) == std::string_view::npos ? 0 : 1;
    }
    const auto best = std::ranges::max_element(votes);
    const std::string_view separator = separators.at(best - votes.begin());
    return std::string(separator.size() == 1 || *best * 3 >= lines ? separator : "\t");
}

} // namespace guesswork::words

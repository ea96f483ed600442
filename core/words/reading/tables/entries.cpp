#include "core/words/reading/tables/entries.h"

#include "core/text/unicode.h"
#include "core/words/csv_export.h"
#include "core/words/reading/tables/pieces.h"
#include "core/words/reading/tables/signs.h"

namespace guesswork::words {
namespace {

std::string labelOf(std::string_view cell) {
    constexpr std::size_t longestLabel = 200;
    return text::tidy(cell.substr(0, longestLabel));
}

std::vector<std::string> linesOf(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        lines.emplace_back(takeLine(text));
    }
    return lines;
}

/// Turns a table's rows into entries.
class EntryCollector {
public:
    EntryCollector(const Table& table, const Reading& reading, RawList& list)
        : table_(table), reading_(reading), header_(reading.header->row), list_(list),
          columns_(reading.columns.word == everyCell ? Columns{1, 2} : reading.columns) {
        // A wide sheet may repeat its pair of columns.
        for (int column = columns_.word + 1; column <= header_.width() && reading.columns.word != everyCell;
             ++column) {
            if (!header_.at(column).empty() && header_.at(column) == header_.at(columns_.word)) {
                offsets_.push_back(column - columns_.word);
            }
        }
    }

    bool operator()(const Row& row) {
        if (row.kind == Row::Kind::Heading) {
            endSection();
        }
        if (row.line == header_.line && isSureHeader(row)) {
            list_.layout.headers.emplace_back(row.line, row.text());
            return true;
        }
        if (row.line <= header_.line || (!header_.cells.empty() && row.cells == header_.cells)) {
            list_.name = row.line < header_.line && list_.name.empty() ? row.text() : list_.name;
            return addAside(row, Verdict::Heading);
        }
        return reading_.columns.word == everyCell
                   ? visitPieces(row, [this](const Row& piece) { return add(piece); })
                   : add(row);
    }

    /// Under a heading whose items are mostly no entries, as with instructions, the short ones are none
    /// either.
    void endSection() {
        const auto played = list_.entries.size() - sectionStart_ -
                            std::distance(list_.doubts.lower_bound(sectionStart_), list_.doubts.end());
        for (std::size_t index = sectionStart_;
             oddItems_ > 1 && oddItems_ >= played && index < list_.entries.size(); ++index) {
            list_.doubts.try_emplace(index, Doubt::Unlike);
        }
        sectionStart_ = list_.entries.size();
        oddItems_ = 0;
    }

    [[nodiscard]] const std::map<int, std::string>& unread() const { return unread_; }

private:
    [[nodiscard]] Verdict verdictOn(const Row& row) {
        const auto sampled = reading_.measured->rows();
        while (next_ < sampled.size() && sampled[next_].row.line < row.line) {
            ++next_;
        }
        if (next_ < sampled.size() && sampled[next_].row.line == row.line) {
            return reading_.measure->verdictOn(sampled[next_++], above_);
        }
        constexpr int mostJudged = 20'000; // A verdict takes time, and a list may have a million rows.
        const bool hasWord = row.kind == Row::Kind::Plain && !row.at(columns_.word).empty();
        if (reading_.measure->isPlainEntry(row, above_) || ++judged_ > mostJudged) {
            return hasWord ? Verdict::Entry : Verdict::Heading;
        }
        return reading_.measure->verdictOn(reading_.measured->described(row), above_);
    }

    bool add(const Row& row) {
        const Verdict verdict = verdictOn(row);
        const bool goesOn = std::ranges::any_of(offsets_, [&](int offset) {
            return offset > 0 && !row.at(columns_.word + offset).empty() && row.at(columns_.word).empty();
        });
        if (verdict == Verdict::RestOfClue && lastEntry_) {
            above_ = verdict;
            list_.entries[*lastEntry_].clue.append(" ").append(row.at(1));
            return list_.add(row.at(1), {}, row.line, Doubt::RestOfClue);
        }
        if (verdict != Verdict::Entry && !goesOn) {
            const bool isItem = row.kind == Row::Kind::Plain && (row.hasBullet || hasListMarker(row.at(1)));
            oddItems_ += isItem && sectionStart_ > 0 ? 1 : 0;
            return addAside(row, verdict);
        }
        above_ = Verdict::Entry;
        lastEntry_ = list_.entries.size();
        const int lastClue = lastColumnOfClue(row);
        for (const int offset : offsets_) {
            addEntry(row, offset, lastClue);
        }
        lastEntry_ = lastEntry_ < list_.entries.size() ? lastEntry_ : std::nullopt;
        noteUnread(row, lastClue);
        return !list_.isOverLimit();
    }

    void addEntry(const Row& row, int offset, int lastClue) {
        const int column = columns_.word + offset;
        const std::string word = table_.isVerbatim
                                     ? std::string(withoutFormulaGuard(row.at(column)))
                                     : wordIn(row.at(column), reading_.measured->isMarked(column));
        std::string clue(columns_.clue == noClues ? "" : withoutFormulaGuard(row.at(columns_.clue + offset)));
        if (table_.hasOnlyEntries &&
            clue.find('\n') != std::string::npos) { // They were the items of an array.
            clue = Row{linesOf(clue)}.text();
        }
        for (int next = columns_.clue + 1; next <= lastClue && offset == offsets_.back(); ++next) {
            const std::string_view between = row.separator == Separator::Comma ? ", " : "; ";
            clue.append(row.at(next).empty() ? "" : between).append(row.at(next));
        }
        for (const std::string& line : row.below) {
            clue.append(clue.empty() ? "" : " ").append(line);
        }
        const bool isSpliced = !table_.isVerbatim && wouldBeSpliced(word);
        list_.add(word, clue, row.line, isSpliced ? std::optional(Doubt::NoteInside) : std::nullopt);
    }

    /// People and Quizlet do not quote, so a clue with a comma in it arrives as several cells.
    [[nodiscard]] int lastColumnOfClue(const Row& row) const {
        int last = columns_.clue;
        if ((row.separator != Separator::Comma && row.separator != Separator::Semicolon) ||
            last < columns_.word || offsets_.size() > 1) {
            return last;
        }
        if (last >= (header_.cells.empty() ? reading_.sample->usualWidth() : header_.width())) {
            return std::max(last, row.width());
        }
        while (header_.cells.empty() && last < row.width() && row.cells[last].starts_with(' ')) {
            ++last;
        }
        return last;
    }

    void noteUnread(const Row& row, int lastClue) {
        constexpr std::size_t mostBytesKept = 2000;
        for (int column = 1; column <= row.width(); ++column) {
            const bool isRead = row.at(column).empty() || std::ranges::any_of(offsets_, [&](int offset) {
                                    return column == columns_.word + offset ||
                                           (columns_.clue != noClues && column >= columns_.clue + offset &&
                                            column <= lastClue + offset);
                                });
            if (!isRead && (column > columns_.word || !isOnlyMarker(row.at(column)))) {
                std::string& text = unread_[std::min(column, mostColumns)];
                if (text.size() < mostBytesKept) {
                    text.append(text.empty() ? "" : ", ").append(row.at(column));
                }
            }
        }
    }

    bool addAside(const Row& row, Verdict verdict) {
        above_ = verdict == Verdict::Heading ? verdict : Verdict::Unlike;
        lastEntry_.reset();
        const Doubt doubt = verdict == Verdict::Heading ? Doubt::Heading : Doubt::Unlike;
        if (std::ranges::all_of(row.cells, isOnlyMarker) && row.below.empty() && row.width() > 1) {
            return true; // Rows are often numbered before they are filled.
        }
        if (row.at(columns_.word).empty() || reading_.columns.word == everyCell) {
            return list_.add(row.text(), {}, row.line, doubt);
        }
        // It is kept as a word and a clue, in case the user ticks it.
        Row rest = row;
        rest.cells[columns_.word - 1].clear();
        if (row.line == header_.line &&
            !row.at(columns_.clue).empty()) { // Its other cells name unread columns.
            rest.cells = {std::string(row.at(columns_.clue))};
            if (row.filled() > 2) {
                list_.layout.headers.emplace_back(row.line, row.text());
            }
        }
        return list_.add(row.at(columns_.word), rest.text(), row.line, doubt);
    }

    const Table& table_;
    const Reading& reading_;
    const Row& header_;
    RawList& list_;
    Columns columns_;
    std::vector<int> offsets_{0};
    std::size_t next_ = 0; ///< Among the rows that were measured.
    int judged_ = 0;
    std::size_t sectionStart_ = 0;
    std::size_t oddItems_ = 0;
    Verdict above_ = Verdict::Heading;
    std::optional<std::size_t> lastEntry_;
    std::map<int, std::string> unread_;
};

std::vector<Column> columnsOf(const Reading& reading) {
    std::vector<Column> columns;
    const auto rows = reading.sample->rows();
    for (int column = 1; column <= reading.sample->width(); ++column) {
        const auto example = std::ranges::find_if(rows, [&](const Described& each) {
            return each.row.kind == Row::Kind::Plain && each.row.line > reading.header->row.line &&
                   !each.row.at(column).empty();
        });
        if (example != rows.end()) {
            const std::string_view name = reading.header->row.at(column);
            columns.push_back({column, labelOf(name.empty() ? example->row.at(column) : name)});
        }
    }
    return columns;
}

} // namespace

RawList entriesOf(const Table& table, const Reading& reading, Extent extent) {
    RawList list;
    if (extent == Extent::Whole) {
        list.entries.reserve(std::min(table.mostRows, mostEntries + 1));
        list.places.reserve(list.entries.capacity());
    }
    EntryCollector collect(table, reading, list);
    reading.cut->scan(extent, std::ref(collect));
    collect.endSection();

    Layout& layout = list.layout;
    layout.columns = columnsOf(reading);
    layout.wordColumn = reading.columns.word;
    layout.clueColumn = std::ranges::count(layout.columns, reading.columns.clue, &Column::number) > 0
                            ? reading.columns.clue
                            : noClues;
    layout.hasHeader = table.names ? std::nullopt : std::optional(reading.hasHeader());
    layout.separators = {reading.cut->separator};
    for (const Cut& cut : table.cuts) {
        if (std::ranges::count(layout.separators, cut.separator) == 0) {
            layout.separators.push_back(cut.separator);
        }
    }
    for (const auto& [number, text] : collect.unread()) {
        const std::string_view name = reading.header->row.at(number);
        const bool holdsWords = std::ranges::any_of(reading.sample->rows(),
                                                    [column = number](const Described& each) {
                                                        return each.at(column).isText() ||
                                                               each.at(column).kind == Traits::Kind::Code;
                                                    }) ||
                                number > reading.sample->width();
        layout.unread.push_back({.number = number,
                                 .label = labelOf(name.empty() ? text.substr(0, text.find(", ")) : name),
                                 .text = text::tidy(text),
                                 .mayBeWanted = holdsWords && reading.header->row.cells.empty()});
    }
    if (const std::string_view name = reading.header->row.at(reading.columns.word); !name.empty()) {
        list.language = languageNamedBy(name).value_or("");
    }
    return list;
}

} // namespace guesswork::words

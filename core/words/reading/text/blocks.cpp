#include "core/words/reading/text/blocks.h"

#include "core/text/unicode.h"
#include "core/words/reading/tables/tables.h"
#include "core/words/reading/text/cuts.h"

namespace guesswork::words {
namespace {

using BlockKind = Block::Kind;

/// The rows of one table of a document.
struct Grid {
    std::vector<Row> rows;
    int headerLine = 0;
    std::string lines = {}; ///< Of a table of one column.

    void add(const Block& block, int line) {
        Row row{.cells = {}, .line = line, .separator = Separator::Tab};
        const std::string text = withPlainSpaces(block.text);
        for (std::string_view rest = text; !rest.empty() && row.cells.size() <= mostEntries;) {
            row.cells.emplace_back(trimmed(takeUntil(rest, "\t")));
        }
        if (row.filled() == 0) {
            return;
        }
        headerLine = block.kind == BlockKind::TableHeader && (rows.empty() || rows.back().line == headerLine)
                         ? line
                         : headerLine;
        row.kind = block.kind == BlockKind::TableHeader && line != headerLine ? Row::Kind::Heading
                                                                              : Row::Kind::Plain;
        rows.push_back(std::move(row));
    }
};

/// How many paragraphs each of the row's filled cells has. 0 unless they are alike in that.
std::ptrdiff_t paragraphsOf(const Row& row) {
    std::ptrdiff_t common = 0;
    for (const std::string& cell : row.cells) {
        const std::ptrdiff_t count = cell.empty() ? common : std::ranges::count(cell, '\n') + 1;
        if (common != 0 && count != common) {
            return 0;
        }
        common = count;
    }
    return row.filled() > 1 ? common : 0;
}

/// One cell may list the words, and the next their clues in the same order.
bool visitLineByLine(const Row& row, const RowVisitor& visit) {
    if (paragraphsOf(row) < 2) {
        return visit(row);
    }
    std::vector<std::string_view> rests(row.cells.begin(), row.cells.end());
    Row one{.cells = std::vector<std::string>(rests.size()), .line = row.line, .separator = Separator::Line};
    for (auto left = paragraphsOf(row); left > 0; --left) {
        std::ranges::transform(rests, one.cells.begin(), takeLine);
        if (one.filled() > 0 && !visit(one)) {
            return false;
        }
    }
    return true;
}

/// A table of one column may hold anything that a text can, such as "otter - it swims".
Table tableOfColumn(Grid& grid, std::optional<Separator> chosen) {
    for (const Row& row : grid.rows) {
        grid.lines += row.cells.front() + '\n';
    }
    Table table = tableOf(grid.lines, chosen, {.quoted = false});
    for (Cut& cut : table.cuts) {
        cut.scan = [&grid, lines = cut.scan](Extent extent, const RowVisitor& visit) {
            lines(extent, [&](Row row) {
                row.line = grid.rows.at(row.line - 1).line;
                return visit(row);
            });
        };
    }
    return table;
}

Table tableOfGrid(Grid& grid, std::optional<Separator> chosen) {
    const auto isOneLine = [](const Row& row) {
        return row.width() == 1 && row.cells.front().find('\n') == std::string::npos;
    };
    if (std::ranges::all_of(grid.rows, isOneLine)) {
        return tableOfColumn(grid, chosen);
    }
    Table table{.cuts = {cutOf(grid.rows)}, .mostRows = grid.rows.size(), .headerLine = grid.headerLine};
    if (std::ranges::any_of(grid.rows, [](const Row& row) { return paragraphsOf(row) > 1; })) {
        table.cuts.push_back({Separator::Line, anyDepth,
                              [whole = table.cuts.front().scan](Extent extent, const RowVisitor& visit) {
                                  whole(extent,
                                        [&visit](const Row& row) { return visitLineByLine(row, visit); });
                              }});
    }
    return table;
}

/// The block as a person would type it in plain text.
std::string asTyped(const Block& block, bool paragraphsAreWords) {
    constexpr int deepest = 5;
    const int depth = std::clamp(block.depth, 0, deepest);
    std::string text = withPlainSpaces(block.text);
    std::ranges::replace(text, '\n', ' ');
    if (block.kind == BlockKind::Heading || (block.kind == BlockKind::Paragraph && !paragraphsAreWords)) {
        std::ranges::replace(text, '\t', ' ');
        return std::string(block.kind == BlockKind::Heading ? depth + 1 : deepest + 1, '#') + ' ' + text;
    }
    const bool needsBullet =
        block.kind == BlockKind::ListItem && withoutListMarker(trimmed(text), false) == trimmed(text);
    return std::string(2 * static_cast<std::size_t>(depth), ' ') + (needsBullet ? "- " : "") + text;
}

bool isRow(const Block& block) {
    return block.kind == BlockKind::TableRow || block.kind == BlockKind::TableHeader;
}

} // namespace

std::string withGapAfterBold(std::string line, std::size_t boldBytes) {
    const std::string_view bold = trimmed(std::string_view(line).substr(0, boldBytes));
    const std::size_t end = bold.empty() ? line.size() : bold.data() + bold.size() - line.data();
    const std::u32string next = text::codePoints(line.substr(end, 5));
    if (next.size() > 1 && next[0] == U' ' && text::isLetter(next[1]) &&
        bold.find_last_of(":-=,") != bold.size() - 1) {
        line.insert(end, " ");
    }
    return line;
}

ReadResult readBlocks(std::span<const Block> blocks, const ReadOptions& options) {
    constexpr std::size_t mostTables = 500; // Each takes time to judge, so any more are read as one.
    const auto paragraphs = std::ranges::count_if(blocks, [](const Block& each) {
        return each.kind == BlockKind::Paragraph && !trimmed(each.text).empty();
    });
    // Beside larger tables, paragraphs are titles and instructions.
    const bool paragraphsAreWords = paragraphs > std::ranges::count_if(blocks, isRow);

    std::vector<Grid> grids;
    std::map<int, std::size_t> gridOfTable;
    std::string prose;
    int line = 0;
    for (const Block& block : blocks) {
        const int next = std::max(block.line, line + 1);
        prose.append(next - std::max(line, 1), '\n');
        line = next;
        if (isRow(block)) {
            const std::size_t index =
                gridOfTable.try_emplace(block.table, std::min(grids.size(), mostTables - 1)).first->second;
            grids.resize(std::max(grids.size(), index + 1));
            grids[index].add(block, line);
        } else if (!trimmed(block.text).empty()) {
            prose += asTyped(block, paragraphsAreWords);
        }
    }
    std::erase_if(grids, [](const Grid& grid) { return grid.rows.empty(); });

    std::vector<Table> tables;
    const auto nextSeparator = [&] {
        return options.forTable(static_cast<int>(tables.size()) + 1).separator;
    };
    for (Grid& grid : grids) {
        tables.push_back(tableOfGrid(grid, nextSeparator()));
    }
    if (!trimmed(prose).empty()) {
        tables.push_back(tableOf(prose, nextSeparator()));
        tables.back().isProse = true;
    }
    return readTables(tables, options);
}

} // namespace guesswork::words

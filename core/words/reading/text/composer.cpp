#include "core/words/reading/text/composer.h"

#include "core/words/lines.h"

namespace guesswork::words {
namespace {

constexpr int widestGrid = 1024;

/// An empty field of a form is shown as a few en spaces.
std::string withoutWideSpaces(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        plain.append(takeUntil(text, "\u2002")).append(text.empty() ? "" : " ");
    }
    return withPlainSpaces(std::move(plain));
}

std::string withSingleTabs(std::string_view line) {
    std::string text;
    while (!line.empty()) {
        const std::string_view piece = trimmed(takeUntil(line, "\t"));
        text.append(text.empty() || piece.empty() ? "" : "\t").append(piece);
    }
    return text;
}

/// Joins a cell's paragraphs, and moves the rows of its tables to `inner`.
std::string textOfCell(Blocks& content, Blocks& inner) {
    std::string text;
    for (Block& block : content) {
        if (block.kind == Block::Kind::TableRow || block.kind == Block::Kind::TableHeader) {
            inner.push_back(std::move(block));
            continue;
        }
        const char* gap = text.empty() ? "" : "\n";
        for (std::string_view rest = block.text; !rest.empty(); gap = "    ") { // Which stands for a tab.
            text.append(gap).append(takeUntil(rest, "\t"));
        }
    }
    return text;
}

} // namespace

void WorkLimit::spend(std::size_t bytes, std::size_t times) {
    if (times > 0 && bytes > left_ / times) {
        throw ImportFault{ImportFault::Reason::TooLarge};
    }
    left_ -= bytes * times;
}

void moveBlocks(Blocks& from, Blocks& to) {
    std::ranges::move(from, std::back_inserter(to));
    from.clear();
}

void Composer::add(Blocks& to, Block block) {
    if (++blocks_ > 2 * mostEntries) {
        throw ImportFault{ImportFault::Reason::TooManyEntries};
    }
    to.push_back(std::move(block));
}

void Composer::addParagraph(Blocks& to, Block::Kind kind, std::string_view text, int depth) {
    limit.spend(text.size());
    const std::string plain = withoutWideSpaces(text);
    text = plain;
    do {
        add(to, {.kind = kind, .text = withSingleTabs(takeLine(text)), .depth = depth});
        if (kind == Block::Kind::ListItem && !to.back().text.empty()) { // Its other lines have no bullet.
            kind = Block::Kind::Paragraph;
            ++depth;
        }
    } while (!text.empty());
}

void Composer::addTable(Blocks& to, std::vector<GridRow> rows) {
    if (rows.size() == 1 && rows.front().cells.size() == 1) {
        moveBlocks(rows.front().cells.front().content, to);
        return;
    }
    const int table = ++tables_;
    const bool hasBody = !std::ranges::all_of(rows, &GridRow::isHeader);
    Blocks inner;
    std::vector<std::size_t> takenUntil; // For each column, the first row that no cell above reaches into.
    for (std::size_t number = 0; number < rows.size(); ++number) {
        std::string text;
        std::size_t column = 0;
        for (GridCell& cell : rows[number].cells) {
            const std::size_t start = column;
            while (column < takenUntil.size() && takenUntil[column] > number) {
                ++column;
            }
            const std::size_t span = std::clamp(cell.columns, 1, widestGrid);
            limit.spend(column - start + span);
            text.append(column - start, '\t').append(textOfCell(cell.content, inner)).append(span, '\t');
            if (cell.rows > 1 && column < widestGrid) {
                takenUntil.resize(std::max(takenUntil.size(), column + span));
                std::fill_n(&takenUntil[column], span, number + cell.rows);
            }
            column += span;
        }
        text.erase(text.find_last_not_of('\t') + 1);
        const bool isHeader = number == 0 && hasBody && rows[number].isHeader;
        if (!text.empty() || inner.empty()) {
            add(to, {.kind = isHeader ? Block::Kind::TableHeader : Block::Kind::TableRow,
                     .text = std::move(text),
                     .table = table});
        }
    }
    limit.spend(inner.size());
    moveBlocks(inner, to);
}

void Composer::addBox(Blocks& to, Blocks content) {
    limit.spend(content.size());
    const int box = ++tables_;
    std::erase_if(content, [](const Block& block) { return block.text.empty(); });
    if (content.size() == 1 && content.front().table == 0) {
        boxesOfOneLine_.push_back(box);
    }
    for (Block& block : content) {
        block.table = block.table == 0 ? box : block.table;
    }
    moveBlocks(content, to);
}

Blocks Composer::finished(Blocks blocks) const {
    if (boxesOfOneLine_.size() <= 2) {
        for (Block& block : blocks) {
            block.kind =
                std::ranges::count(boxesOfOneLine_, block.table) > 0 ? Block::Kind::Heading : block.kind;
        }
    }
    return blocks;
}

} // namespace guesswork::words

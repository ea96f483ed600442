#include "core/words/reading/text/blocks.h"

#include "core/words/lines.h"
#include "core/words/reading/text/separators.h"
#include "core/words/reading/text/table.h"

namespace guesswork::words {

ReadResult readBlocks(std::span<const Block> blocks, const ReadOptions& options) {
    using enum Block::Kind;
    const auto count = [blocks](Block::Kind kind) {
        return std::ranges::count_if(
            blocks, [kind](const Block& each) { return each.kind == kind && !trimmed(each.text).empty(); });
    };
    const auto rows = count(TableRow) + count(TableHeader);
    // Beside a table or a list, a few paragraphs are titles and instructions.
    const bool paragraphsAreWords = count(Paragraph) > 2 * (rows + count(ListItem));

    std::string text;
    int line = 1;
    int headerLine = 0;
    for (const Block& block : blocks) {
        const int next = std::max(block.line, &block == blocks.data() ? 1 : line + 1);
        text.append(next - line, '\n');
        line = next;
        const bool isLaterHeader = block.kind == TableHeader && headerLine > 0;
        headerLine = block.kind == TableHeader && headerLine == 0 ? line : headerLine;
        std::string content = withPlainSpaces(block.text);
        std::ranges::replace(content, '\n', ' ');
        if (!trimmed(content).empty() &&
            (block.kind == Heading || isLaterHeader || (block.kind == Paragraph && !paragraphsAreWords))) {
            std::ranges::replace(content, '\t', ' ');
            text += "# ";
        }
        text += content;
    }
    Dialect dialect = dialectOf(text);
    dialect.quoted = rows == 0;
    dialect.separator = rows == 0 ? dialect.separator : '\t';
    Table table = tableOf(text, dialect);
    table.headerLine = headerLine;
    return readTable(table, options);
}

} // namespace guesswork::words

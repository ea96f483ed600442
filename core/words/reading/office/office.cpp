#include "core/words/reading/office/office.h"

#include "core/text/unicode.h"
#include "core/words/lines.h"
#include "core/words/reading/office/formats.h"
#include "core/words/reading/text/separators.h"
#include "core/words/reading/text/table.h"

namespace guesswork::words {
namespace {

using enum ImportFault::Reason;

ReadResult readSheet(const std::string& text, const ReadOptions& options) {
    if (!text::isUtf8(text)) {
        throw ImportFault{DamagedArchive};
    }
    // A sheet of one column may hold anything that a text can, such as "otter - it swims".
    Dialect dialect = text.find('\t') == std::string::npos ? dialectOf(text) : Dialect();
    dialect.separator = '\t';
    dialect.quoted = false;
    return readTable(tableOf(text, dialect), options);
}

/// A cover sheet has only a title, or a few sentences.
bool looksLikeList(std::string_view text) {
    constexpr int sampledLines = 20;
    int lines = 0;
    int entries = 0;
    while (!text.empty() && lines < sampledLines) {
        const std::string_view line = trimmed(takeLine(text));
        lines += line.empty() ? 0 : 1;
        entries +=
            !line.empty() && (line.find('\t') != std::string_view::npos || wordCount(line) <= 2) ? 1 : 0;
    }
    return entries > 1 && entries * 2 >= lines;
}

/// Without a choice, reads the first visible sheet that looks like a list, or else the best of the others.
ReadResult readWorkbook(const std::vector<WorkbookSheet>& sheets, const ReadOptions& options) {
    const int count = static_cast<int>(sheets.size());
    if (options.sheet && (*options.sheet < 1 || *options.sheet > count)) {
        throw ImportFault{NoSuchSheet, {}, count};
    }
    std::vector<Sheet> found;
    found.reserve(sheets.size());
    SheetText best;
    int bestNumber = 1;
    int bestRank = -1;
    constexpr int topRank = 3;
    for (const WorkbookSheet& sheet : sheets) {
        found.push_back({text::tidy(sheet.name)});
        const int number = static_cast<int>(found.size());
        if (options.sheet ? number != options.sheet : bestRank == topRank) {
            continue;
        }
        SheetText cells = sheet.read();
        const std::string_view text = trimmed(cells.text());
        found.back().isEmpty = text.empty();
        const int rank = text.empty() ? 0 : 1 + (sheet.isHidden ? 0 : 1 + (looksLikeList(text) ? 1 : 0));
        if (rank > bestRank) {
            std::tie(best, bestNumber, bestRank) = std::tuple(std::move(cells), number, rank);
        }
    }
    ReadResult list = readSheet(withPlainSpaces(best.text()), options);
    if (list) {
        list->layout.sheets = std::move(found);
        list->layout.sheet = bestNumber;
    }
    return list;
}

ReadResult readDocument(const std::vector<Block>& blocks, const ReadOptions& options) {
    if (options.sheet.value_or(1) != 1) {
        throw ImportFault{NoSuchSheet, {}, 1};
    }
    if (!std::ranges::all_of(blocks, text::isUtf8, &Block::text)) {
        throw ImportFault{DamagedArchive};
    }
    return readBlocks(blocks, options);
}

ReadResult readArchive(Archive archive, const ReadOptions& options) {
    if (archive.has("xl/workbook.xml")) {
        return readWorkbook(xlsxSheets(archive), options);
    }
    if (archive.has("word/document.xml") || archive.has("word/document2.xml")) {
        return readDocument(docxBlocks(archive), options);
    }
    const pugi::xml_document content = archive.xml("content.xml");
    const pugi::xml_node body = childNamed(content.document_element(), "body");
    if (const pugi::xml_node spreadsheet = childNamed(body, "spreadsheet")) {
        return readWorkbook(odsSheets(spreadsheet), options);
    }
    if (const pugi::xml_node text = childNamed(body, "text")) {
        return readDocument(odtBlocks(text), options);
    }
    const bool isAnki = archive.has("collection.anki2") || archive.has("collection.anki21") ||
                        archive.has("collection.anki21b");
    throw ImportFault{isAnki ? AnkiPackage : OtherArchive};
}

template <typename Source>
ReadResult readOffice(const Source& source, const ReadOptions& options) {
    try {
        return readArchive(Archive(source), options);
    } catch (const ImportFault& fault) {
        return tl::unexpected(fault);
    }
}

} // namespace

void SheetText::put(int row, int column, std::string_view text) {
    text = trimmed(text);
    if (text.empty()) {
        return;
    }
    if (row > row_) {
        column_ = 1;
    }
    const std::size_t lines = std::max(0, row - row_);
    const std::size_t tabs = std::max(lines > 0 || text_.empty() ? 0 : 1, column - column_);
    if (text_.size() + lines + tabs + text.size() > mostBytes) {
        throw ImportFault{TooLarge};
    }
    text_.append(lines, '\n').append(tabs, '\t');
    std::ranges::replace_copy_if(
        text, std::back_inserter(text_),
        [](char each) { return each == '\t' || each == '\n' || each == '\r'; }, ' ');
    row_ = std::max(row, row_);
    column_ = column;
}

void addParagraph(std::vector<Block>& blocks, Block::Kind kind, std::string_view text) {
    do {
        blocks.push_back({kind, std::string(takeLine(text))});
    } while (!text.empty() && blocks.size() <= 2 * mostEntries);
    if (blocks.size() > 2 * mostEntries) {
        throw ImportFault{TooManyEntries};
    }
}

ReadResult readOfficeFile(const std::filesystem::path& path, const ReadOptions& options) {
    return readOffice(path, options);
}

ReadResult readOfficeBytes(std::string_view bytes, const ReadOptions& options) {
    return readOffice(bytes, options);
}

} // namespace guesswork::words

#include "core/words/reading/office/office.h"

#include "core/text/unicode.h"
#include "core/words/lines.h"
#include "core/words/reading/office/formats.h"
#include "core/words/reading/tables/tables.h"
#include "core/words/reading/text/cuts.h"
#include "core/words/reading/text/html.h"
#include "core/words/reading/text/readers.h"

namespace guesswork::words {
namespace {

using enum ImportFault::Reason;

ReadResult readSheet(const std::string& text, const ReadOptions& options) {
    if (!text::isUtf8(text)) {
        throw ImportFault{DamagedArchive};
    }
    // A sheet of one column may hold anything that a text can, such as "otter - it swims".
    const bool hasColumns = text.find('\t') != std::string::npos;
    return readTable(hasColumns ? Table{{cutOf(text, {.quoted = false})}}
                                : tableOf(text, options.forTable(1).separator),
                     options);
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

/// Adds what only the workbook knows about the cells.
void addSheetNotes(RawList& list, const SheetText& sheet) {
    list.omissions = sheet.omissions();
    for (std::size_t index = 0; index < list.entries.size(); ++index) {
        if (sheet.isTruthValue(list.places[index], list.entries[index].word)) {
            list.doubts[index] = Doubt::TruthValue;
        }
    }
}

/// Without a choice, reads the first visible sheet that looks like a list, or else the best of the others.
ReadResult readContents(const std::vector<WorkbookSheet>& sheets, const ReadOptions& options) {
    constexpr std::size_t workOfSheet = 4096;
    const int count = static_cast<int>(sheets.size());
    if (options.sheet && (*options.sheet < 1 || *options.sheet > count)) {
        throw ImportFault{NoSuchSheet, {}, count};
    }
    WorkLimit limit;
    limit.spend(workOfSheet, sheets.size());
    std::vector<Sheet> found;
    found.reserve(sheets.size());
    SheetText best(limit);
    int bestNumber = 1;
    int bestRank = -1;
    constexpr int topRank = 3;
    for (const WorkbookSheet& sheet : sheets) {
        found.push_back({text::tidy(sheet.name)});
        const int number = static_cast<int>(found.size());
        if (options.sheet ? number != options.sheet : bestRank == topRank) {
            continue;
        }
        SheetText cells(limit);
        sheet.read(cells);
        const std::string_view text = trimmed(cells.text());
        found.back().isEmpty = text.empty();
        const int rank = text.empty() ? 0 : 1 + (sheet.isHidden ? 0 : 1 + (looksLikeList(text) ? 1 : 0));
        if (rank > bestRank) {
            std::tie(best, bestNumber, bestRank) = std::tuple(std::move(cells), number, rank);
        }
    }
    ReadResult list = readSheet(best.text(), options);
    if (list) {
        list->layout.sheets = std::move(found);
        list->layout.sheet = bestNumber;
        addSheetNotes(*list, best);
    }
    return list;
}

ReadResult readContents(const Blocks& blocks, const ReadOptions& options) {
    if (options.sheet.value_or(1) != 1) {
        throw ImportFault{NoSuchSheet, {}, 1};
    }
    if (!std::ranges::all_of(blocks, text::isUtf8, &Block::text)) {
        throw ImportFault{DamagedArchive};
    }
    return readBlocks(blocks, options);
}

ReadResult readEither(const Contents& contents, const ReadOptions& options) {
    return std::visit([&options](const auto& each) { return readContents(each, options); }, contents);
}

template <typename Source>
ReadResult readOffice(const Source& source, const ReadOptions& options) {
    try {
        Archive archive(source);
        return readEither(contentsOf(archive), options);
    } catch (const ImportFault& fault) {
        return tl::unexpected(fault);
    }
}

} // namespace

ReadResult readOfficeFile(const std::filesystem::path& path, const ReadOptions& options) {
    return readOffice(path, options);
}

ReadResult readOfficeBytes(std::string_view bytes, const ReadOptions& options) {
    return readOffice(bytes, options);
}

ReadResult readMarkup(std::string_view text, const ReadOptions& options) {
    try {
        if (isHtmlPage(text)) {
            return htmlBlocks(text).and_then(
                [&options](const Blocks& blocks) { return readContents(blocks, options); });
        }
        const auto contents = contentsOf(text);
        if (!contents && options.sheet.value_or(1) != 1) {
            throw ImportFault{NoSuchSheet, {}, 1};
        }
        return contents ? readEither(*contents, options) : readKvtml(text, options);
    } catch (const ImportFault& fault) {
        return tl::unexpected(fault);
    }
}

} // namespace guesswork::words

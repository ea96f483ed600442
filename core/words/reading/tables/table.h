#pragma once

#include "core/words/lines.h"
#include "core/words/raw_list.h"

#include <functional>
#include <span>

/// What every reader of text and documents makes of its file: rows of cells, and nothing guessed about them.
namespace guesswork::words {

struct Row {
    enum class Kind : std::uint8_t {
        Plain,
        Heading, ///< The file says so itself, as Markdown's "#" does.
        Outer,   ///< It stands outside the depth of the words.
        Label,   ///< It names the words that follow it on its line.
    };

    std::vector<std::string> cells; ///< With any spaces round them. Line feeds part a cell's paragraphs.
    int line = 0;
    Kind kind = Kind::Plain;
    std::vector<std::string> below = {};   ///< The lines under it that are part of its clue.
    Separator separator = Separator::None; ///< At which its line was parted.
    bool isDoubtful = false;               ///< That sign could also be part of a word.
    bool isPiece = false;                  ///< It is one of several words that share a row.
    bool wasHeading = false;               ///< A heading that is taken for a word.
    bool mayContinue = false;              ///< Its line might go on with the clue above it.
    bool hasBullet = false;
    bool gapBefore = false; ///< A blank line or a heading.
    bool gapAfter = false;
    int depth = 0;
    int nextDepth = 0;

    /// Empty past the end of the row. `column` counts from 1.
    [[nodiscard]] std::string_view at(int column) const {
        return column >= 1 && column <= std::ssize(cells) ? trimmed(cells[column - 1]) : std::string_view();
    }
    [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
    [[nodiscard]] int filled() const;
    /// All that it holds, as one text.
    [[nodiscard]] std::string text() const;
};

/// Returns false to stop.
using RowVisitor = std::function<bool(const Row&)>;

/// The opening is enough to judge by, and ends at the same place in every cut of a table.
enum class Extent { Opening, Whole };
inline constexpr std::size_t openingRows = 300;

/// One way to part a table into rows of cells.
struct Cut {
    Separator separator;
    int depth;
    std::function<void(Extent, const RowVisitor&)> scan;
};

struct Table {
    std::vector<Cut> cuts; ///< At least one. Of two that fit equally well, the first is taken.
    std::size_t mostRows = 0;
    int headerLine = 0; ///< A row that the file lays out as a header.
    /// Names of columns that are no row of the file, such as the keys of JSON. If set, no row is a header.
    std::optional<Row> names = {};
    bool hasOnlyEntries = false; ///< A program wrote it, so no row is a title.
    bool isVerbatim = false;     ///< Its words are exactly as they were kept, even "1. place".
    bool isProse = false;        ///< The lines of a document that are in none of its tables.
};

/// A cut of rows that are at hand, and outlive it.
Cut cutOf(std::span<const Row> rows);

} // namespace guesswork::words

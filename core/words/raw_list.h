#pragma once

#include "core/words/word_list.h"

#include <tl/expected.hpp>

#include <optional>
#include <string>
#include <vector>

namespace guesswork::words {

inline constexpr std::size_t mostMebibytes = 32;
inline constexpr std::size_t mostBytes = mostMebibytes << 20U;
inline constexpr std::size_t mostEntries = 1'000'000;

/// A special ReadOptions::column: there are no clues, and every cell is a word.
inline constexpr int everyCell = 0;

/// The user's choices for reading a file. Anything unset is detected from the file.
struct ReadOptions {
    std::string encoding = {};
    std::optional<int> column = {}; ///< Counted from 1, or everyCell.
};

/// Why a whole file could not be imported.
struct ImportFault {
    enum class Reason {
        Unreadable, ///< `detail` is the system's reason.
        TooLarge,
        TooManyEntries,
        OfficeDocument,
        UnknownEncoding, ///< `detail` names it.
        WrongEncoding,   ///< Line `number` is not valid in the encoding `detail`.
        BrokenXml,       ///< In line `number`.
        NotKvtml,
        NoSuchColumn, ///< The file has only `number` columns.
        Empty,
        NotAKeptList, ///< Damaged, or written by a later version.
    };
    Reason reason;
    std::string detail = {};
    int number = 0;
};

enum class PlaceUnit { Line, Entry };

struct Column {
    int number;        ///< From 1.
    std::string label; ///< Its header, or else its first cell.
};

/// The entries of a file as they were written, playable or not.
struct RawList {
    std::string name;
    std::string language; ///< As given in the file; may be empty.
    std::vector<Entry> entries;
    std::vector<int> places; ///< Each entry's position in the file, in `placeUnit`.
    PlaceUnit placeUnit = PlaceUnit::Line;
    std::vector<Column> columns; ///< The columns that could hold the words.
    int wordColumn = 1;
    std::size_t headings = 0;     ///< How many of the first entries are most likely titles, such as "Words".
    std::vector<int> unfitPlaces; ///< Of the words that the file itself marks as not to be used.

    /// Ignores blank entries. Returns false once the list is over its limit and reading should stop.
    bool add(std::string_view word, std::string_view clue, int place);
    [[nodiscard]] bool isOverLimit() const { return entries.size() + unfitPlaces.size() > mostEntries; }
};

using ReadResult = tl::expected<RawList, ImportFault>;

} // namespace guesswork::words

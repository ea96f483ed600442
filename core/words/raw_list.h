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

/// As a choice of column: no column holds clues, and every cell is a word.
inline constexpr int everyCell = 0;

/// What the user has said about a file. Whatever is left open is worked out from the file.
struct ReadOptions {
    std::string encoding = {};
    std::optional<int> column = {}; ///< Counted from 1, or everyCell.
};

/// Why a file gives no list at all.
struct ImportFault {
    enum class Reason {
        Unreadable, ///< `detail` is the system's reason.
        TooLarge,
        TooManyEntries,
        OfficeDocument,
        UnknownEncoding, ///< `detail` names it.
        WrongEncoding,   ///< The bytes in line `number` are not the encoding `detail`.
        BrokenXml,       ///< In line `number`.
        NotKvtml,
        NoSuchColumn, ///< There are only `number`.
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
    std::string language; ///< As the file names it, if it does.
    std::vector<Entry> entries;
    std::vector<int> places; ///< Of each entry in the file.
    PlaceUnit placeUnit = PlaceUnit::Line;
    std::vector<Column> columns; ///< Those that could hold the words.
    int wordColumn = 1;
    std::size_t headings = 0; ///< How many of the first entries are most likely titles, such as "Words".

    /// Blank entries are dropped. False once the list is past its limit, and reading should stop.
    bool add(std::string_view word, std::string_view clue, int place);
    [[nodiscard]] bool isOverLimit() const { return entries.size() > mostEntries; }
};

using ReadResult = tl::expected<RawList, ImportFault>;

} // namespace guesswork::words

#pragma once

#include "core/words/word_list.h"

#include <tl/expected.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace guesswork::words {

inline constexpr std::size_t mostMebibytes = 32;
inline constexpr std::size_t mostBytes = mostMebibytes << 20U;
inline constexpr std::size_t mostEntries = 1'000'000;

/// A special ReadOptions::column: there are no clues, and every cell is a word.
inline constexpr int everyCell = 0;

/// A special ReadOptions::clueColumn.
inline constexpr int noClues = 0;

/// The user's choices for reading a file. Anything unset is detected from the file.
struct ReadOptions {
    std::string encoding = {};
    std::optional<int> column = {};     ///< Counted from 1, or everyCell.
    std::optional<int> clueColumn = {}; ///< Counted from 1, or noClues.
    std::optional<bool> hasHeader = {};
    std::optional<int> sheet = {}; ///< Of a workbook, counted from 1.

    bool operator==(const ReadOptions&) const = default;
};

/// Why a whole file could not be imported.
struct ImportFault {
    enum class Reason {
        Unreadable, ///< `detail` is the system's reason.
        TooLarge,
        TooManyEntries,
        OldOfficeFile, ///< .xls or .doc, or a newer file with a password.
        RichText,
        Pdf,
        AnkiPackage,
        Homework,
        OtherArchive,
        DamagedArchive,
        UnknownEncoding, ///< `detail` names it.
        WrongEncoding,   ///< Line `number` is not valid in the encoding `detail`.
        BrokenXml,       ///< In line `number`.
        BrokenJson,      ///< Likewise.
        NotKvtml,
        NoSuchColumn, ///< The file has only `number` columns.
        NoSuchSheet,  ///< The file has only `number` sheets.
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
    bool holdsText = true;
};

struct Sheet {
    std::string name;
    bool isEmpty = false;
};

/// How a file has been read, and what else could be chosen.
struct Layout {
    std::vector<Column> columns; ///< The columns that could hold the words.
    int wordColumn = 1;
    int clueColumn = noClues;
    std::optional<bool> hasHeader = {}; ///< None if the file's kind leaves no choice.
    std::vector<Sheet> sheets = {};     ///< Empty unless it is a workbook.
    int sheet = 1;

    /// The columns of text that are not read, in a table that has no header to say what they are.
    [[nodiscard]] std::vector<Column> unreadColumns() const;
};

/// Why an entry is most likely not meant to be played.
enum class Doubt {
    Heading,
    RestOfClue,
    TruthValue, ///< A spreadsheet has stored TRUE or FALSE, and lost the word that was typed.
};

/// What a sheet holds, but does not show as a value. It is not read.
struct Omissions {
    int hiddenRows = 0;
    int hiddenColumns = 0;
    int errorValues = 0;
};

/// The entries of a file as they were written, playable or not.
struct RawList {
    std::string name;
    std::string language; ///< As given in the file; may be empty.
    std::vector<Entry> entries;
    Images images;
    std::vector<int> places; ///< Each entry's position in the file, in `placeUnit`.
    PlaceUnit placeUnit = PlaceUnit::Line;
    Layout layout;
    Omissions omissions;
    std::map<std::size_t, Doubt> doubts; ///< By the entry's index.
    std::vector<int> unfitPlaces;        ///< Of the words that the file itself marks as not to be used.

    /// Ignores blank entries. Returns false once the list is over its limit and reading should stop.
    bool add(std::string_view word, std::string_view clue, int place, std::optional<Doubt> doubt = {});
    [[nodiscard]] bool isOverLimit() const { return entries.size() + unfitPlaces.size() > mostEntries; }
};

using ReadResult = tl::expected<RawList, ImportFault>;

} // namespace guesswork::words

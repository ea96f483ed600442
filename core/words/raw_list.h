#pragma once

#include "core/words/choices.h"

#include <tl/expected.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace guesswork::words {

inline constexpr std::size_t mostMebibytes = 32;
inline constexpr std::size_t mostBytes = mostMebibytes << 20U;
inline constexpr std::size_t mostEntries = 1'000'000;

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
        NoSuchTable,  ///< The file has only `number` tables.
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
};

/// A column that gives neither the words nor their clues.
struct UnreadColumn {
    int number;
    std::string label;
    std::string text; ///< Its first cells.
    bool mayBeWanted; ///< It holds words, and no header says what they are.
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
    std::optional<bool> hasHeader = {};     ///< None if the file's kind leaves no choice.
    std::vector<Separator> separators = {}; ///< Those that it has, after the one that was taken.
    std::vector<Sheet> sheets = {};         ///< Empty unless it is a workbook.
    int sheet = 1;
    std::vector<std::pair<int, std::string>> headers = {}; ///< The lines that can be nothing else.
    std::vector<UnreadColumn> unread = {};
    std::vector<Question> questions = {};
};

/// Why an entry is most likely not meant to be played.
enum class Doubt {
    Heading,
    Unlike,
    RestOfClue,
    NoteInside, ///< Without its note it would be a phrase that nobody wrote.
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

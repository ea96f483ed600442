#pragma once

#include "core/words/word_list.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// What a file may leave open, and how it is asked about and settled.
namespace guesswork::words {

/// What stands between a word and its clue.
enum class Separator : std::uint8_t {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Dash,
    Colon,
    Equals,
    Arrow,
    Hash,
    Other, ///< Any other sign, such as "~" or "//".
    Dots,
    Spaces,
    None,
    Hyphen,
    Note, ///< The word ends after a note, or before a number or another script.
    Space,
    Number,    ///< "1. otter 2. badger"
    Cards,     ///< Semicolons part the entries of one line, as Quizlet can.
    Line,      ///< Each clue is under its word. In a table, the lines of a row's cells belong together.
    BlankLine, ///< The lines up to a blank one are the cells of one row.
};

/// Whether an entry is made of whole lines.
constexpr bool joinsLines(Separator separator) {
    return separator == Separator::Line || separator == Separator::BlankLine;
}

/// In the order of the enum, as the command line writes them.
inline constexpr std::array<std::string_view, 20> separatorNames{
    "tab",  "semicolon", "comma", "bar",    "dash", "colon", "equals", "arrow", "hash", "sign",
    "dots", "spaces",    "none",  "hyphen", "note", "space", "number", "cards", "line", "blank-line"};

/// A special Choices::column: every cell is a word.
inline constexpr int everyCell = 0;
/// A special Choices::clueColumn.
inline constexpr int noClues = 0;
/// A special Choices::depth: a word may stand on any line.
inline constexpr int anyDepth = 0;

/// How to read a table. Anything unset is judged from its cells.
struct Choices {
    std::optional<int> depth = {}; ///< Of the words in an outline, from 1. Deeper lines are their clues.
    std::optional<Separator> separator = {};
    std::optional<bool> hasHeader = {};
    std::optional<int> column = {};     ///< Counted from 1, or everyCell.
    std::optional<int> clueColumn = {}; ///< Counted from 1, or noClues.

    /// These choices, with those that `more` makes in their place.
    [[nodiscard]] Choices with(const Choices& more) const;
    bool operator==(const Choices&) const = default;
};

struct Answer {
    Choices choices;          ///< Only one is set.
    std::vector<Entry> first; ///< The first entries that it gives.

    /// Such as "otter = it swims; badger", for a line of text.
    [[nodiscard]] std::string example() const;
};

/// Readings that fit a table about equally well.
struct Question {
    enum class About { Depth, Separator, Header, Words, Clues };
    About about;
    std::vector<Answer> answers;  ///< Two to four. The first is the one that was taken.
    std::vector<int> tables = {}; ///< Of a document, from 1. Empty if it is about the whole file.
};

/// The user's choices for reading a file.
struct ReadOptions {
    std::string encoding = {};
    std::optional<int> sheet = {}; ///< Of a workbook, counted from 1.
    Choices choices = {};
    std::map<int, Choices> tables = {}; ///< For single tables of a document, by their numbers.

    [[nodiscard]] Choices forTable(int number) const;
    void take(const Question& question, const Answer& answer);
    bool operator==(const ReadOptions&) const = default;
};

/// The answer as a command line gives it, such as "--header", "yes".
std::vector<std::string> optionsOf(const Question& question, const Answer& answer);

} // namespace guesswork::words

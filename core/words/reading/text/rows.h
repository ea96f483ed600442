#pragma once

#include "core/words/reading/tables/table.h"

namespace guesswork::words {

/// Parts the paragraphs of a cell, in a text whose line feeds part its rows.
inline constexpr char breakInCell = '\v';

/// How to part a text into rows and cells.
struct Dialect {
    Separator separator = Separator::Tab;
    char delimiter = '\0';      ///< In place of the separator's own, where a file names one.
    bool takesDoubtful = false; ///< The separator counts even where it could be part of a word.
    bool quoted = true;         ///< With CSV's quoting.
    /// A person wrote it, so it may have headings, bullets and indentation, and a line without the separator
    /// may have another sign before its clue.
    bool isTyped = true;
    bool hashComments = false;     ///< Lines that start with "#" are no rows at all.
    std::optional<int> depth = {}; ///< Of the lines that hold words, as Row::depth counts.
};

/// The character that parts the cells of CSV and its like. '\0' for other separators.
char delimiterOf(Separator separator);

/// Calls `visit` with each row that is not blank.
void scanRows(std::string_view text, const Dialect& dialect, const RowVisitor& visit);

} // namespace guesswork::words

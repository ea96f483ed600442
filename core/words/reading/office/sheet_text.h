#pragma once

#include "core/words/reading/text/composer.h"

namespace guesswork::words {

inline constexpr int lastColumn = 16'384;
inline constexpr int lastRow = 1 << 24;

struct SheetCell {
    enum class Kind { Text, Truth, Error };
    std::string text;
    Kind kind = Kind::Text;
};

/// A sheet as tab-separated text, with a line for each row. What is hidden stays blank, so that the others
/// keep their numbers. Rows and columns count from 1 and come in reading order, and empty ones may be left
/// out.
class SheetText {
public:
    /// All sheets of a workbook share `limit`.
    explicit SheetText(WorkLimit& limit) : limit_(&limit) {}

    void hideColumns(int first, int count);
    void put(int column, const SheetCell& cell, int repeats = 1);
    /// Says which row the cells belong to that have been put since the last one.
    void endRow(int row, bool isHidden, int repeats = 1);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const Omissions& omissions() const { return omissions_; }
    /// Whether `word`, from that row, is all that a spreadsheet has kept of a word that means true or false.
    [[nodiscard]] bool isTruthValue(int row, std::string_view word) const;

    [[nodiscard]] WorkLimit& limit() const { return *limit_; }

private:
    enum class Sight : char { Shown, Hidden, HiddenAndCounted };

    struct OpenRow {
        std::string text;
        int column = 1; ///< At which the text ends.
        int errors = 0;
        bool hasTruthValue = false;
    };

    WorkLimit* limit_;
    std::string text_;
    int row_ = 1; ///< In which the text ends.
    OpenRow open_;
    std::vector<Sight> columns_;
    std::vector<std::pair<int, int>> truthRows_; ///< The first and last of each run.
    Omissions omissions_;
};

} // namespace guesswork::words

#pragma once

#include "core/formats/records/rows.h"
#include "core/sheets/sheet.h"

/// The worksheets that were saved or printed. Each has a small row, and a copy with all that is on it.
namespace guesswork::saving {

inline constexpr const char* sheetsOwner = "sheets";
inline constexpr std::size_t mostKeptSheets = 200;

/// What a list of sheets shows. It has none of their words.
struct KeptSheet {
    std::string id;        ///< The name of its row and of its copy.
    std::int64_t used = 0; ///< When it was last saved or printed, in seconds since 1970.
    sheets::SheetChoices choices;
    std::string label;
    std::string subject;
};

/// The latest first. A row that is damaged, or is a newer release's, is passed over.
std::vector<KeptSheet> readKeptSheets(const Rows& rows);

struct SheetKeeping {
    std::vector<RowChange> changes;
    std::map<std::string, std::string> copies;
};

/// Adds the sheet to `present`, or renews its date, and drops the oldest if there are too many.
SheetKeeping keeping(const sheets::Sheet& sheet, std::int64_t now, const Rows& present);

std::string toSheetCopy(const sheets::Sheet& sheet);
std::optional<sheets::Sheet> readSheetCopy(std::string_view bytes);

} // namespace guesswork::saving

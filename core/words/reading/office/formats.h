#pragma once

#include "core/words/reading/office/archive.h"
#include "core/words/reading/office/sheet_text.h"

#include <functional>
#include <map>
#include <variant>

/// What each office format gives to office.cpp. Like Archive, all of it may throw an ImportFault.
namespace guesswork::words {

struct WorkbookSheet {
    std::string name;
    bool isHidden = false;
    std::function<void(SheetText&)> read;
};

/// What an office file shows. Sheets are read only when they are wanted, and need their archive until then.
using Contents = std::variant<Blocks, std::vector<WorkbookSheet>>;
Contents contentsOf(Archive& archive);
/// Of a file that is one piece of XML. None if it is no office file.
std::optional<Contents> contentsOf(std::string_view xml);

/// Where the links of one part of an .xlsx or .docx lead.
struct PartLinks {
    /// The part "" is the package itself.
    PartLinks(Archive& archive, const std::string& part);

    std::map<std::string, std::string> byId;
    std::map<std::string, std::string> byType; ///< By its last word, which the strict format shares.
};

std::vector<WorkbookSheet> xlsxSheets(Archive& archive, const pugi::xml_node& workbook, PartLinks links);
Blocks docxBlocks(const pugi::xml_node& body, const pugi::xml_node& styles);

/// Each takes the root of OpenDocument's content. `archive` is null for a flat file.
std::vector<WorkbookSheet> odsSheets(const std::shared_ptr<const pugi::xml_document>& content);
Blocks odtBlocks(const pugi::xml_node& content, Archive* archive);

} // namespace guesswork::words

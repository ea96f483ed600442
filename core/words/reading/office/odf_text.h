#pragma once

#include "core/words/reading/office/archive.h"
#include "core/words/reading/office/styles.h"
#include "core/words/reading/text/composer.h"

#include <set>

namespace guesswork::words {

/// Reads the text of OpenDocument, which is the same in a document and in the cells of a sheet.
class OdfText {
public:
    /// `archive` has the named styles and the formulas. It is null for a flat file.
    OdfText(const pugi::xml_node& content, Archive* archive);

    Blocks document(const pugi::xml_node& text) { return composer_.finished(blocksIn(text)); }
    /// Without the drawings that are anchored to the cell.
    std::string textOfSheetCell(const pugi::xml_node& cell);
    [[nodiscard]] bool isHiddenTable(const pugi::xml_node& table) const;

private:
    struct Line {
        std::string text;
        Blocks boxes; ///< They follow the paragraph that anchors them.
        bool isHidden = false;
    };

    void addStyles(const pugi::xml_node& root);
    [[nodiscard]] Look lookOf(const pugi::xml_node& node, std::string_view family) const;
    bool followChanges(const pugi::xml_node& node);

    Blocks blocksIn(const pugi::xml_node& node);
    void addBlocks(const pugi::xml_node& node, Look& place, Blocks& blocks);
    void addParagraph(const pugi::xml_node& paragraph, Look& place, Blocks& blocks);
    void addSpans(const pugi::xml_node& node, const Look& look, Line& line);
    void addDrawing(const pugi::xml_node& drawing, Line& line);
    void addRows(const pugi::xml_node& node, std::vector<GridRow>& rows);
    GridRow rowOf(const pugi::xml_node& row);
    void spendOnCopies(const Blocks& blocks, int copies);

    Archive* archive_;
    Styles styles_; ///< By family and name, as in "text/T1".
    std::set<std::string, std::less<>> deletions_;
    bool isInDeletion_ = false;
    Composer composer_;
};

/// The value of an attribute such as "number-rows-repeated": at least 1, and no more than can matter.
int repeatsOf(const pugi::xml_node& node, std::string_view attribute);

} // namespace guesswork::words

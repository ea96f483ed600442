#include "core/text/unicode.h"
#include "core/words/lines.h"
#include "core/words/reading/office/formats.h"
#include "core/words/reading/office/formulas.h"
#include "core/words/reading/office/styles.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace guesswork::words {
namespace {

pugi::xml_attribute settingOf(const pugi::xml_node& properties, std::string_view name) {
    return attributeNamed(childNamed(properties, name), "val");
}

/// A switch is on by being there, unless its value says otherwise.
std::optional<bool> switchOf(const pugi::xml_node& properties, std::string_view name) {
    const std::string_view value = settingOf(properties, name).value();
    return childNamed(properties, name) ? std::optional(value != "0" && value != "false" && value != "off")
                                        : std::nullopt;
}

Look lookOfRun(const pugi::xml_node& properties) {
    Look look;
    look.isHidden = switchOf(properties, "vanish");
    look.baseline = baselineNamed(settingOf(properties, "vertAlign").value());
    if (const pugi::xml_attribute font = attributeNamed(childNamed(properties, "rFonts"), "ascii")) {
        look.font = symbolFontNamed(font.value());
    }
    return look;
}

Look lookOfParagraph(const pugi::xml_node& properties) {
    constexpr int bodyLevel = 9;
    Look look;
    const pugi::xml_node list =
        childNamed(properties, "numPr") ? childNamed(properties, "numPr") : childNamed(properties, "listPr");
    if (const pugi::xml_attribute level = settingOf(list, "ilvl")) {
        look.depth = std::clamp(level.as_int(), 0, bodyLevel);
    }
    if (settingOf(properties, "outlineLvl").as_int(bodyLevel) < bodyLevel) {
        look.kind = Block::Kind::Heading;
    } else if (settingOf(list, "numId") || settingOf(list, "ilfo")) {
        look.kind = settingOf(list, "numId").as_int(1) == 0 ? Block::Kind::Paragraph : Block::Kind::ListItem;
    }
    return look;
}

/// A style's id is in the language of the program that wrote it, but its name is in English.
Styles wordStyles(const pugi::xml_node& root) {
    Styles styles;
    for (const pugi::xml_node& style : root.children()) {
        Look look = lookOfParagraph(childNamed(style, "pPr")).over(lookOfRun(childNamed(style, "rPr")));
        const std::string_view name = settingOf(style, "name").value();
        if (name.starts_with("heading") || name.starts_with("Heading") || name.starts_with("toc ") ||
            name == "Title" || name == "Subtitle") {
            look.kind = Block::Kind::Heading;
        } else if (name.starts_with("List ") && name.back() >= '2' && name.back() <= '5') {
            look.depth = name.back() - '1';
        }
        styles.add(attributeNamed(style, "styleId").value(), settingOf(style, "basedOn").value(), look);
    }
    return styles;
}

/// A field of a form that nobody has filled in.
bool isPromptOnly(const pugi::xml_node& node) {
    return switchOf(childNamed(node, "sdtPr"), "showingPlcHdr") == true;
}

/// Whether an element is left out with all that it holds: settings, deleted text, ruby's small print, a
/// second version for older programs, or a prompt.
bool isUnseenInWord(const pugi::xml_node& node) {
    const std::string_view name = localName(node);
    return name.ends_with("Pr") || name == "del" || name == "moveFrom" || name == "rt" ||
           name == "footnote" || name == "endnote" || name == "annotation" || name == "Fallback" ||
           isPromptOnly(node) || attributeNamed(childNamed(node, "docPr"), "hidden").as_bool();
}

std::string symbolOf(const pugi::xml_node& symbol, const Look& outer) {
    const std::string_view digits = attributeNamed(symbol, "char").value();
    std::uint32_t code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    Look look = outer;
    look.font = symbolFontNamed(attributeNamed(symbol, "font").value());
    return code < ' ' ? "" : look.shown(text::toUtf8(code));
}

/// The item that a form's drop-down list shows.
std::string chosenItem(const pugi::xml_node& list) {
    int left = settingOf(list, "result").as_int(settingOf(list, "default").as_int());
    for (const pugi::xml_node& item : list.children()) {
        if (localName(item) == "listEntry" && left-- <= 0) {
            return attributeNamed(item, "val").value();
        }
    }
    return {};
}

/// The blocks of the body, a cell or a text box, and the paragraph that is being written.
class WordFlow {
public:
    WordFlow(Composer& composer, const Styles& styles) : composer_(composer), styles_(styles) {}

    Blocks read(const pugi::xml_node& node) && {
        addBlocks(node);
        endOpenParagraph();
        return std::move(blocks_);
    }

private:
    void addBlocks(const pugi::xml_node& node) {
        for (const pugi::xml_node& child : node.children()) {
            if (localName(child) == "p") {
                addParagraph(child);
            } else if (localName(child) == "tbl") {
                endOpenParagraph();
                std::vector<GridRow> rows;
                addRows(child, rows);
                composer_.addTable(blocks_, std::move(rows));
            } else if (!isUnseenInWord(child)) {
                addBlocks(child);
            }
        }
    }

    void addParagraph(const pugi::xml_node& paragraph) {
        const pugi::xml_node properties = childNamed(paragraph, "pPr");
        const Look style = styles_[settingOf(properties, "pStyle").value()];
        Look look = lookOfParagraph(properties).over(style);
        look.kind = style.kind == Block::Kind::Heading ? style.kind : look.kind; // Even if it is numbered.
        addRuns(paragraph, look);
        fields_.clear();
        codes_ = 0;

        // A drop cap is a paragraph of its own, and a mark that is deleted or hidden ends no paragraph.
        const pugi::xml_node mark = childNamed(properties, "rPr");
        const bool isDropCap =
            attributeNamed(childNamed(properties, "framePr"), "dropCap").as_string("none") !=
            std::string_view("none");
        if (!isDropCap && !childNamed(mark, "del") && !childNamed(mark, "moveFrom") &&
            lookOfRun(mark).over(look).isHidden != true) {
            endParagraph(look);
        }
    }

    void endParagraph(const Look& look) {
        const Block::Kind kind = look.kind.value_or(Block::Kind::Paragraph);
        composer_.addParagraph(blocks_, kind,
                               withGapAfterBold(std::exchange(line_, {}), std::exchange(boldBytes_, 0)),
                               kind == Block::Kind::ListItem ? look.depth.value_or(0) : 0);
        moveBlocks(boxes_, blocks_);
    }

    void endOpenParagraph() {
        if (!line_.empty() || !boxes_.empty()) {
            endParagraph({});
        }
    }

    void addRuns(const pugi::xml_node& node, const Look& look) {
        for (const pugi::xml_node& child : node.children()) {
            const std::string_view name = localName(child);
            if (name == "r") {
                const pugi::xml_node properties = childNamed(child, "rPr");
                const bool startsBold = boldBytes_ == line_.size() && switchOf(properties, "b") == true;
                addRuns(
                    child,
                    lookOfRun(properties).over(styles_[settingOf(properties, "rStyle").value()]).over(look));
                boldBytes_ = startsBold ? line_.size() : boldBytes_;
            } else if (name == "fldChar") {
                addFieldMark(child, look);
            } else if (name == "instrText") {
                code_ += child.text().get();
            } else if (name == "txbxContent" || name == "txBody") {
                if (look.isHidden != true) {
                    composer_.addBox(boxes_, WordFlow(composer_, styles_).read(child));
                }
            } else if (const auto text = textOf(child, look)) {
                line_ += codes_ > 0 || look.isHidden == true ? "" : *text;
            } else if (!isUnseenInWord(child)) {
                addRuns(child, look);
            }
        }
    }

    /// None for an element that only holds others.
    static std::optional<std::string> textOf(const pugi::xml_node& node, const Look& look) {
        const std::string_view name = localName(node);
        if (name == "t" || name == "oMath") {
            std::string text = name == "t" ? look.shown(node.text().get()) : wordFormula(node);
            std::ranges::replace_if(text, [](char each) { return each == '\n' || each == '\r'; }, ' ');
            return text;
        }
        if (name == "sym" || name == "symEx") {
            return symbolOf(node, look);
        }
        if (name == "tab" || name == "ptab") {
            return "\t";
        }
        if (name == "br" || name == "cr") {
            return "\n";
        }
        return name == "noBreakHyphen" ? std::optional("-") : std::nullopt;
    }

    /// A field is its code, and then perhaps its result. Only the result is seen.
    void addFieldMark(const pugi::xml_node& mark, const Look& look) {
        const std::string_view type = attributeNamed(mark, "fldCharType").value();
        if (type == "begin") {
            line_ += look.shown(chosenItem(childNamed(childNamed(mark, "ffData"), "ddList")));
            fields_.push_back(true);
            ++codes_;
            code_.clear();
            return;
        }
        if (fields_.empty()) {
            return;
        }
        // Ruby may be a field without a result: EQ \o\ad(\s\up 9(ねこ),猫)
        const std::string code = std::exchange(code_, {});
        if (const std::size_t base = code.find(')', code.find("\\s\\up")) + 2;
            type == "end" && base > 1 && base < code.size() && trimmed(code).starts_with("EQ")) {
            line_ += look.shown(code.substr(base, code.rfind(')') - base));
        }
        codes_ -= fields_.back() ? 1 : 0;
        fields_.back() = false;
        fields_.resize(fields_.size() - (type == "end" ? 1 : 0));
    }

    /// A content control may wrap a row or a cell.
    void addRows(const pugi::xml_node& node, std::vector<GridRow>& rows) {
        for (const pugi::xml_node& child : node.children()) {
            const pugi::xml_node properties = childNamed(child, "trPr");
            if (localName(child) != "tr") {
                addRows(child, rows);
            } else if (!childNamed(properties, "del") && switchOf(properties, "hidden") != true) {
                GridRow& row = rows.emplace_back();
                row.isHeader = switchOf(properties, "tblHeader") == true;
                if (const int skipped = settingOf(properties, "gridBefore").as_int(); skipped > 0) {
                    row.cells.push_back({{}, skipped});
                }
                addCells(child, row, false);
            }
        }
    }

    void addCells(const pugi::xml_node& node, GridRow& row, bool isPrompt) {
        for (const pugi::xml_node& child : node.children()) {
            if (localName(child) != "tc") {
                addCells(child, row, isPrompt || isPromptOnly(child));
                continue;
            }
            const pugi::xml_node properties = childNamed(child, "tcPr");
            const bool isCovered = childNamed(properties, "vMerge") &&
                                   settingOf(properties, "vMerge").value() != std::string_view("restart");
            const bool isEmpty = isPrompt || isCovered || childNamed(properties, "cellDel");
            row.cells.push_back({isEmpty ? Blocks() : WordFlow(composer_, styles_).read(child),
                                 settingOf(properties, "gridSpan").as_int(1)});
        }
    }

    Composer& composer_;
    const Styles& styles_;
    Blocks blocks_;
    std::string line_;
    std::size_t boldBytes_ = 0;
    Blocks boxes_;             ///< They follow the paragraph that anchors them.
    std::vector<bool> fields_; ///< For each open field, whether it is still in its code.
    int codes_ = 0;            ///< How many of those are.
    std::string code_;
};

} // namespace

Blocks docxBlocks(const pugi::xml_node& body, const pugi::xml_node& styles) {
    Composer composer;
    return composer.finished(WordFlow(composer, wordStyles(styles)).read(body));
}

} // namespace guesswork::words

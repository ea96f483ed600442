#include "core/words/reading/text/html.h"

#include "core/words/lines.h"
#include "core/words/reading/text/composer.h"
#include "core/words/reading/text/html_tree.h"
#include "core/words/reading/text/typeset.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace guesswork::words {
namespace {

constexpr std::size_t longestTag = 20;

/// In small letters and without white space, as markup is compared.
std::string squeezed(std::string_view markup) {
    std::string plain;
    for (const char each : markup) {
        if (static_cast<unsigned char>(each) > ' ') {
            plain += smallAscii(each);
        }
    }
    return plain;
}

bool hasTag(const GumboNode& node, std::initializer_list<GumboTag> tags) {
    return node.type == GUMBO_NODE_ELEMENT && std::ranges::count(tags, node.v.element.tag) > 0;
}

std::span<const GumboNode* const> childrenOf(const GumboNode& element) {
    return {reinterpret_cast<const GumboNode* const*>(element.v.element.children.data),
            element.v.element.children.length};
}

std::optional<std::string_view> htmlAttribute(const GumboNode& element, const char* name) {
    const GumboAttribute* found = gumbo_get_attribute(&element.v.element.attributes, name);
    return found == nullptr ? std::nullopt : std::optional<std::string_view>(found->value);
}

int spanOf(const GumboNode& cell, const char* name) {
    const std::string_view value = trimmed(htmlAttribute(cell, name).value_or("1"));
    int span = 1;
    std::from_chars(value.data(), value.data() + value.size(), span);
    return span == 0 && name == std::string_view("rowspan") ? static_cast<int>(mostEntries) : span;
}

bool hasStyle(const GumboNode& element, std::string_view declaration) {
    const auto style = htmlAttribute(element, "style");
    return style && squeezed(*style).find(declaration) != std::string::npos;
}

bool isShownElement(const GumboNode& node) {
    return node.type == GUMBO_NODE_ELEMENT &&
           !hasTag(node,
                   {GUMBO_TAG_HEAD, GUMBO_TAG_TITLE, GUMBO_TAG_STYLE, GUMBO_TAG_SCRIPT, GUMBO_TAG_NOSCRIPT,
                    GUMBO_TAG_RT, GUMBO_TAG_RP, GUMBO_TAG_SELECT, GUMBO_TAG_DATALIST, GUMBO_TAG_BUTTON,
                    GUMBO_TAG_IFRAME, GUMBO_TAG_AUDIO, GUMBO_TAG_VIDEO, GUMBO_TAG_SVG}) &&
           !htmlAttribute(node, "hidden") && !hasStyle(node, "display:none") &&
           !hasStyle(node, "visibility:hidden");
}

bool startsLine(const GumboNode& node) {
    return hasTag(node, {GUMBO_TAG_P,          GUMBO_TAG_DIV,      GUMBO_TAG_UL,      GUMBO_TAG_OL,
                         GUMBO_TAG_HR,         GUMBO_TAG_PRE,      GUMBO_TAG_DT,      GUMBO_TAG_DD,
                         GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_SECTION,  GUMBO_TAG_ARTICLE, GUMBO_TAG_MAIN,
                         GUMBO_TAG_HEADER,     GUMBO_TAG_ASIDE,    GUMBO_TAG_CENTER,  GUMBO_TAG_FIGURE,
                         GUMBO_TAG_FIGCAPTION, GUMBO_TAG_DETAILS,  GUMBO_TAG_SUMMARY, GUMBO_TAG_ADDRESS,
                         GUMBO_TAG_FORM,       GUMBO_TAG_FIELDSET, GUMBO_TAG_LEGEND});
}

/// Also a page's menus, which are lists, but not of words.
bool isHtmlHeading(const GumboNode& node) {
    return hasTag(node, {GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3, GUMBO_TAG_H4, GUMBO_TAG_H5, GUMBO_TAG_H6,
                         GUMBO_TAG_CAPTION, GUMBO_TAG_NAV, GUMBO_TAG_FOOTER});
}

/// The blocks of a page or of one cell, and the line that is being written.
class HtmlFlow {
public:
    HtmlFlow(Composer& composer, int nesting) : composer_(composer), nesting_(nesting) {}

    Blocks read(const GumboNode& element) && {
        addChildren(element);
        endLine();
        return std::move(blocks_);
    }

private:
    using enum Block::Kind;

    struct Manner {
        Block::Kind kind = Paragraph;
        int items = 0; ///< The list items that are open.
        Baseline baseline = Baseline::Normal;
        bool keepsLines = false;
    };

    void write(std::string_view text) {
        const std::string shown = onBaseline(drawnIn(SymbolFont::None, text), manner_.baseline);
        if (manner_.keepsLines) {
            line_ += shown;
        } else {
            appendCollapsed(line_, shown);
        }
    }

    void endLine() {
        if (!trimmed(line_).empty()) {
            composer_.addParagraph(blocks_, manner_.kind, withGapAfterBold(line_, boldBytes_),
                                   manner_.items - (manner_.kind == ListItem ? 1 : 0));
            manner_.kind = manner_.kind == ListItem ? Paragraph : manner_.kind;
        }
        line_.clear();
        boldBytes_ = 0;
    }

    void addChildren(const GumboNode& element) {
        constexpr int deepest = 400;
        if (++nesting_ > deepest) {
            throw ImportFault{ImportFault::Reason::TooLarge};
        }
        for (const GumboNode* child : childrenOf(element)) {
            if (child->type == GUMBO_NODE_TEXT || child->type == GUMBO_NODE_WHITESPACE ||
                child->type == GUMBO_NODE_CDATA) {
                write(child->v.text.text);
            } else if (isShownElement(*child)) {
                addElement(*child);
            }
        }
        --nesting_;
    }

    void addElement(const GumboNode& element) {
        if (hasTag(element, {GUMBO_TAG_BR})) {
            line_ += '\n';
        } else if (hasTag(element, {GUMBO_TAG_TABLE, GUMBO_TAG_DL}) && manner_.kind != Heading) {
            endLine();
            std::vector<GridRow> rows;
            addRows(element, rows);
            composer_.addTable(blocks_, std::move(rows));
        } else if (isHtmlHeading(element) || hasTag(element, {GUMBO_TAG_LI, GUMBO_TAG_TD, GUMBO_TAG_TH})) {
            endLine();
            const Manner outside = manner_;
            manner_.kind = isHtmlHeading(element) || outside.kind == Heading ? Heading : ListItem;
            manner_.items += manner_.kind == ListItem ? 1 : 0;
            addChildren(element);
            endLine();
            manner_ = outside;
        } else if (startsLine(element)) {
            endLine();
            const bool keptLines =
                std::exchange(manner_.keepsLines, manner_.keepsLines || hasTag(element, {GUMBO_TAG_PRE}));
            addChildren(element);
            endLine();
            manner_.keepsLines = keptLines;
        } else {
            addInline(element);
        }
    }

    void addInline(const GumboNode& element) {
        const Baseline outside = manner_.baseline;
        if (hasTag(element, {GUMBO_TAG_SUP, GUMBO_TAG_SUB})) {
            manner_.baseline = hasTag(element, {GUMBO_TAG_SUP}) ? Baseline::Raised : Baseline::Lowered;
        }
        if (hasStyle(element, "mso-tab-count")) { // Word's tab, which it fills with spaces.
            line_ += '\t';
        } else {
            const bool startsBold =
                trimmed(line_).empty() && hasTag(element, {GUMBO_TAG_B, GUMBO_TAG_STRONG});
            addChildren(element);
            boldBytes_ = startsBold ? line_.size() : boldBytes_;
        }
        manner_.baseline = outside;
    }

    [[nodiscard]] Blocks contentOf(const GumboNode& cell) const {
        return HtmlFlow(composer_, nesting_ + 2).read(cell);
    }

    /// A list of definitions is a table of terms and their meanings.
    void addRows(const GumboNode& group, std::vector<GridRow>& rows, bool mayHoldGroups = true) {
        for (const GumboNode* child : childrenOf(group)) {
            if (!isShownElement(*child)) {
                continue;
            }
            if (hasTag(*child, {GUMBO_TAG_TR})) {
                rows.push_back(rowOf(*child));
                rows.back().isHeader = rows.back().isHeader || hasTag(group, {GUMBO_TAG_THEAD});
            } else if (hasTag(*child, {GUMBO_TAG_DD}) && !rows.empty()) {
                rows.back().cells.resize(2);
                Blocks meaning = contentOf(*child);
                moveBlocks(meaning, rows.back().cells.back().content);
            } else if (hasTag(*child, {GUMBO_TAG_DT, GUMBO_TAG_DD})) {
                rows.emplace_back().cells.push_back({contentOf(*child)});
            } else if (mayHoldGroups &&
                       hasTag(*child, {GUMBO_TAG_THEAD, GUMBO_TAG_TBODY, GUMBO_TAG_TFOOT, GUMBO_TAG_DIV})) {
                addRows(*child, rows, false);
            } else {
                addElement(*child);
                endLine();
            }
        }
    }

    [[nodiscard]] GridRow rowOf(const GumboNode& row) const {
        GridRow grid{.cells = {}, .isHeader = true};
        for (const GumboNode* cell : childrenOf(row)) {
            if (hasTag(*cell, {GUMBO_TAG_TD, GUMBO_TAG_TH}) && isShownElement(*cell)) {
                grid.cells.push_back({contentOf(*cell), spanOf(*cell, "colspan"), spanOf(*cell, "rowspan")});
                grid.isHeader = grid.isHeader && hasTag(*cell, {GUMBO_TAG_TH});
            }
        }
        return grid;
    }

    Composer& composer_;
    int nesting_;
    Blocks blocks_;
    std::string line_;
    std::size_t boldBytes_ = 0;
    Manner manner_;
};

} // namespace

tl::expected<std::vector<Block>, ImportFault> htmlBlocks(std::string_view html) {
    const HtmlTree tree(html);
    if (tree.root() == nullptr) {
        return tl::unexpected(ImportFault{ImportFault::Reason::TooLarge});
    }
    try {
        Composer composer;
        return HtmlFlow(composer, 0).read(*tree.root());
    } catch (const ImportFault& fault) {
        return tl::unexpected(fault);
    }
}

std::string withoutHtml(std::string_view html) {
    constexpr int mostTags = 1000;
    if (html.find_first_of("<&") == std::string_view::npos || std::ranges::count(html, '<') > mostTags) {
        return std::string(html);
    }
    const auto blocks = htmlBlocks(html);
    if (!blocks) {
        return std::string(html);
    }
    std::string text;
    for (const Block& block : *blocks) {
        text.append(text.empty() ? "" : " ").append(block.text);
    }
    std::ranges::replace_if(text, [](char each) { return each == '\t' || each == '\n'; }, ' ');
    // Markdown gives each tag and entity by itself, and these must still part the words on either side.
    const std::string start = squeezed(html.substr(0, longestTag));
    const bool isGap = start.starts_with('&') || start.starts_with("<br") || start.starts_with("<li") ||
                       start.starts_with("<p>") || start.starts_with("<div");
    return text.empty() && isGap ? " " : text;
}

bool isHtmlPage(std::string_view text) {
    text = trimmed(text);
    std::string_view rest = text;
    while (rest.starts_with("<?") || rest.starts_with("<!--")) {
        takeUntil(rest, rest.starts_with("<?") ? ">" : "-->");
        rest = trimmed(rest);
    }
    const auto startsWithOneOf = [start = squeezed(rest.substr(0, longestTag))](
                                     std::initializer_list<std::string_view> tags) {
        return std::ranges::any_of(tags, [&start](std::string_view tag) { return start.starts_with(tag); });
    };
    // The first field of an Anki card may be a table too, but a tab follows it.
    return startsWithOneOf({"<!doctypehtml", "<html", "<head", "<body", "<meta"}) ||
           (startsWithOneOf({"<table", "<ul", "<ol", "<dl", "<style", "<h1", "<h2"}) && text.ends_with('>') &&
            trimmed(takeLine(rest)).find('\t') == std::string_view::npos);
}

std::string htmlEncoding(std::string_view bytes) {
    constexpr std::size_t searched = 2048;
    const std::string start = squeezed(bytes.substr(0, searched));
    std::string_view rest = start.starts_with('<') ? std::string_view(start) : std::string_view();
    takeUntil(rest, "<meta");
    takeUntil(rest, "charset=");
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of("\"'")));
    const std::string_view name = rest.substr(0, rest.find_first_of("\"';/>"));
    if (name == "iso-8859-1" || name == "us-ascii") { // Browsers take both for this one.
        return "windows-1252";
    }
    return name.starts_with("utf-16") || name == "unicode" ? "" : std::string(name);
}

} // namespace guesswork::words

#include "core/words/lines.h"
#include "core/words/reading/text/blocks.h"
#include "core/words/reading/text/html.h"
#include "core/words/reading/text/readers.h"

#include <md4c.h>

#include <functional>
#include <utility>

namespace guesswork::words {
namespace {

/// Gathers the blocks that MD4C reports, with the lines that they came from.
class MarkdownBlocks {
public:
    explicit MarkdownBlocks(std::string_view source) : unread_(source) {
        MD_PARSER parser{};
        parser.flags =
            MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTMLBLOCKS;
        parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
            return of(self).enter(type, detail);
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void*, void* self) { return of(self).leave(type); };
        parser.enter_span = [](MD_SPANTYPE type, void*, void* self) { return of(self).enterSpan(type); };
        parser.leave_span = [](MD_SPANTYPE type, void*, void* self) { return of(self).leaveSpan(type); };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
            return of(self).take(type, {text, size});
        };
        md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &parser, this);
        endBlock();
    }

    std::vector<Block> blocks;
    bool hasCode = false;

private:
    using enum Block::Kind;

    static MarkdownBlocks& of(void* self) { return *static_cast<MarkdownBlocks*>(self); }

    /// Anything but 0 stops the parser.
    int start(Block::Kind kind, int depth) {
        endBlock();
        blocks.push_back({.kind = kind, .text = {}, .depth = depth, .table = tables_});
        return blocks.size() > 2 * mostEntries ? 1 : 0;
    }

    int enterSpan(MD_SPANTYPE type) {
        images_ += type == MD_SPAN_IMG ? 1 : 0;
        startsBold_ = startsBold_ || (type == MD_SPAN_STRONG && blocks.back().text.empty());
        return 0;
    }

    int leaveSpan(MD_SPANTYPE type) {
        images_ -= type == MD_SPAN_IMG ? 1 : 0;
        boldBytes_ = type == MD_SPAN_STRONG && std::exchange(startsBold_, false) ? blocks.back().text.size()
                                                                                 : boldBytes_;
        return 0;
    }

    void endBlock() {
        if (boldBytes_ > 0) {
            blocks.back().text =
                withGapAfterBold(std::move(blocks.back().text), std::exchange(boldBytes_, 0));
        }
    }

    int enter(MD_BLOCKTYPE type, const void* detail) {
        isInHead_ = isInHead_ || type == MD_BLOCK_THEAD;
        hasCode = hasCode || type == MD_BLOCK_CODE;
        tables_ += type == MD_BLOCK_TABLE ? 1 : 0;
        const bool opensItem = std::exchange(lastEntered_, type) == MD_BLOCK_LI && blocks.back().text.empty();
        switch (type) {
        case MD_BLOCK_H:
            return start(Heading, static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level) - 1);
        case MD_BLOCK_LI: return start(ListItem, depth_++);
        case MD_BLOCK_QUOTE: ++depth_; return 0;
        case MD_BLOCK_CODE: return start(ListItem, depth_);
        case MD_BLOCK_P: return opensItem ? 0 : start(Paragraph, depth_);
        case MD_BLOCK_TR: return start(isInHead_ ? TableHeader : TableRow, 0);
        default: return 0;
        }
    }

    int leave(MD_BLOCKTYPE type) {
        isInHead_ = isInHead_ && type != MD_BLOCK_THEAD;
        depth_ -= type == MD_BLOCK_LI || type == MD_BLOCK_QUOTE ? 1 : 0;
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            blocks.back().text += '\t';
        }
        return 0;
    }

    int take(MD_TEXTTYPE type, std::string_view text) {
        if (images_ > 0) { // What stands in for a picture is not seen.
            return 0;
        }
        if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR || text == "\n") {
            const bool goesOnWithItem = blocks.back().kind == ListItem && lastEntered_ != MD_BLOCK_CODE;
            return goesOnWithItem ? start(Paragraph, depth_) : start(blocks.back().kind, blocks.back().depth);
        }
        // Most text points into the source, which gives its line.
        if (std::greater_equal()(text.data(), unread_.data()) &&
            std::less()(text.data(), unread_.data() + unread_.size())) {
            const std::size_t passed = text.data() - unread_.data();
            line_ += static_cast<int>(std::ranges::count(unread_.substr(0, passed), '\n'));
            unread_.remove_prefix(passed);
            blocks.back().line = line_;
        }
        blocks.back().text +=
            type == MD_TEXT_HTML || type == MD_TEXT_ENTITY ? withoutHtml(text) : std::string(text);
        return 0;
    }

    std::string_view unread_;
    int line_ = 1;
    int depth_ = 0;
    int tables_ = 0;
    int images_ = 0;
    bool startsBold_ = false;
    std::size_t boldBytes_ = 0;
    bool isInHead_ = false;
    MD_BLOCKTYPE lastEntered_ = MD_BLOCK_DOC;
};

bool isTableRule(std::string_view line) {
    return line.find('-') != std::string_view::npos && line.find('|') != std::string_view::npos &&
           line.find_first_not_of("|-: ") == std::string_view::npos;
}

/// The most bars in a line of the table that `rest` starts with.
std::ptrdiff_t widestRowOf(std::string_view rest) {
    std::ptrdiff_t bars = 0;
    for (std::string_view line = takeLine(rest); !trimmed(line).empty() && !isTableRule(line);
         line = takeLine(rest)) {
        bars = std::max(bars, std::ranges::count(line, '|'));
    }
    return bars;
}

/// GitHub takes "|-|-|" for a table's rule, but MD4C wants three dashes. Both drop the cells that reach
/// beyond the rule, so it is made as wide as any row.
std::string withFullRules(std::string_view text) {
    constexpr std::ptrdiff_t mostRuleColumns = 100;
    std::string full;
    for (std::string_view above; !text.empty(); full += '\n') {
        const std::string_view line = takeLine(text);
        if (!isTableRule(line) || trimmed(above).empty() || isTableRule(above)) {
            full += line;
        } else {
            const auto bars =
                std::max({std::ranges::count(above, '|'), std::ranges::count(line, '|'), widestRowOf(text)});
            full.append(line.substr(0, line.find_first_not_of(' '))) += '|';
            for (auto left = std::min(bars + 1, mostRuleColumns); left > 0; --left) {
                full += "---|";
            }
        }
        above = line;
    }
    return full;
}

/// Whether a word is set in bold, in italics, as code or as a link. Markup in a clue alone does not count.
bool startsWithMarkup(std::string_view line) {
    for (const std::string_view start :
         {line, line.substr(line.size() - std::min(line.size(), withoutListMarker(line, false).size()))}) {
        const bool isLink = start.starts_with('[') && start.find("](") != std::string_view::npos;
        const bool isTask = start.starts_with("[ ] ") || start.starts_with("[x] ");
        const bool isEmphasis = start.size() > 2 && start.find_first_of("*_`") == 0 && start[1] != ' ' &&
                                start.find(start[0], 2) != std::string_view::npos &&
                                start.find_first_not_of("_ ") < 3;
        if (isLink || isTask || isEmphasis) {
            return true;
        }
    }
    return false;
}

} // namespace

bool isMarkdown(std::string_view text) {
    constexpr int sampledLines = 200;
    bool hasHeading = false;
    for (int number = 0; number < sampledLines && !text.empty(); ++number) {
        const std::string_view line = trimmed(takeLine(text));
        hasHeading = hasHeading || line.starts_with("# ") || line.starts_with("## ");
        if (line.starts_with("```") || isTableRule(line) || startsWithMarkup(line) ||
            (hasHeading && (line.starts_with("- ") || line.starts_with("* ")))) {
            return true;
        }
    }
    return false;
}

ReadResult readMarkdown(std::string_view text, const ReadOptions& options) {
    const std::string source = withFullRules(text);
    MarkdownBlocks parsed(source);
    std::erase_if(parsed.blocks, [](const Block& block) { return trimmed(block.text).empty(); });
    if (parsed.blocks.size() > mostEntries) {
        return tl::unexpected(ImportFault{ImportFault::Reason::TooManyEntries});
    }
    std::string code;
    for (const Block& block : parsed.blocks) {
        code += parsed.hasCode && block.kind == Block::Kind::ListItem ? block.text + '\n' : "";
    }
    return isJson(code) ? readJson(code, options) : readBlocks(parsed.blocks, options);
}

} // namespace guesswork::words

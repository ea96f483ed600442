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
        parser.enter_block = [](MD_BLOCKTYPE type, void*, void* self) { return of(self).enter(type); };
        parser.leave_block = [](MD_BLOCKTYPE type, void*, void* self) { return of(self).leave(type); };
        parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
            return of(self).take(type, {text, size});
        };
        md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &parser, this);
    }

    std::vector<Block> blocks;
    bool hasCode = false;

private:
    using enum Block::Kind;

    static MarkdownBlocks& of(void* self) { return *static_cast<MarkdownBlocks*>(self); }

    /// Anything but 0 stops the parser.
    int start(Block::Kind kind) {
        blocks.push_back({kind, {}});
        return blocks.size() > 2 * mostEntries ? 1 : 0;
    }

    int enter(MD_BLOCKTYPE type) {
        isInHead_ = isInHead_ || type == MD_BLOCK_THEAD;
        hasCode = hasCode || type == MD_BLOCK_CODE;
        const bool opensItem = std::exchange(lastEntered_, type) == MD_BLOCK_LI && blocks.back().text.empty();
        switch (type) {
        case MD_BLOCK_H: return start(Heading);
        case MD_BLOCK_LI:
        case MD_BLOCK_CODE: return start(ListItem);
        case MD_BLOCK_P: return opensItem ? 0 : start(Paragraph);
        case MD_BLOCK_TR: return start(isInHead_ ? TableHeader : TableRow);
        default: return 0;
        }
    }

    int leave(MD_BLOCKTYPE type) {
        isInHead_ = isInHead_ && type != MD_BLOCK_THEAD;
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            blocks.back().text += '\t';
        }
        return 0;
    }

    int take(MD_TEXTTYPE type, std::string_view text) {
        if (type == MD_TEXT_BR || type == MD_TEXT_SOFTBR || text == "\n") {
            return start(blocks.back().kind);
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
    bool isInHead_ = false;
    MD_BLOCKTYPE lastEntered_ = MD_BLOCK_DOC;
};

bool isTableRule(std::string_view line) {
    return line.find("--") != std::string_view::npos && line.find('|') != std::string_view::npos &&
           line.find_first_not_of("|-: ") == std::string_view::npos;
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
    MarkdownBlocks parsed(text);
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

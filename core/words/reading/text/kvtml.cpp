#include "core/words/lines.h"
#include "core/words/reading/text/html.h"
#include "core/words/reading/text/readers.h"

#include <pugixml.hpp>

namespace guesswork::words {
namespace {

bool isTextNode(const pugi::xml_node& node) {
    return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

/// Joins an element's own text nodes, which a comment or a CDATA section may have split.
std::string textOf(const pugi::xml_node& element) {
    std::string text;
    for (const pugi::xml_node& child : element.children()) {
        text += isTextNode(child) ? child.value() : "";
    }
    return text;
}

/// In KVTML 1 the word comes after any elements, such as conjugations, that belong to it.
std::string lastTextOf(const pugi::xml_node& element) {
    std::string text;
    bool afterElement = false;
    for (const pugi::xml_node& child : element.children()) {
        if (isTextNode(child)) {
            text = (afterElement ? "" : text) + child.value();
        }
        afterElement = !isTextNode(child);
    }
    return text;
}

/// Counts without building the tree, which is slow. Version 2 is too verbose to reach the entry limit.
std::size_t countVersion1Entries(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t end = text.find("</e>"); end != std::string_view::npos;
         end = text.find("</e>", end + 1)) {
        ++count;
    }
    return count;
}

void readVersion1(const pugi::xml_node& root, RawList& list) {
    const auto side = [](const pugi::xml_node& entry, int column) {
        return column == noClues ? pugi::xml_node() : entry.child(column == 1 ? "o" : "t");
    };
    list.name = root.attribute("title").value();
    list.language = side(root.child("e"), list.layout.wordColumn).attribute("l").value();
    for (const int column : {1, 2}) {
        list.layout.columns.push_back({column, lastTextOf(side(root.child("e"), column))});
    }
    int place = 0;
    for (const pugi::xml_node& entry : root.children("e")) {
        if (!list.add(lastTextOf(side(entry, list.layout.wordColumn)),
                      lastTextOf(side(entry, list.layout.clueColumn)), ++place)) {
            break;
        }
    }
}

void readVersion2(const pugi::xml_node& root, bool commentsAreClues, RawList& list) {
    const std::string wordId = std::to_string(list.layout.wordColumn - 1);
    const std::string otherId = std::to_string(list.layout.clueColumn - 1);
    const pugi::xml_node identifiers = root.child("identifiers");
    list.name = textOf(root.child("information").child("title"));
    list.language = trimmed(
        textOf(identifiers.find_child_by_attribute("identifier", "id", wordId.c_str()).child("locale")));
    for (const pugi::xml_node& identifier : identifiers.children("identifier")) {
        list.layout.columns.push_back(
            {static_cast<int>(list.layout.columns.size()) + 1, textOf(identifier.child("name"))});
    }
    int place = 0;
    for (const pugi::xml_node& entry : root.child("entries").children("entry")) {
        const auto translation = [&entry](const char* id) {
            return entry.find_child_by_attribute("translation", "id", id);
        };
        const pugi::xml_node own = translation(wordId.c_str());
        const std::string comment = commentsAreClues ? textOf(own.child("comment")) : "";
        const std::string clue =
            trimmed(comment).empty() ? textOf(translation(otherId.c_str()).child("text")) : comment;
        if (!list.add(textOf(own.child("text")), clue, ++place)) {
            break;
        }
    }
}

} // namespace

bool isXml(std::string_view text) {
    text = trimmed(text);
    while (text.starts_with("<!--")) { // Markdown may start with a comment too.
        takeUntil(text, "-->");
        text = trimmed(text);
    }
    return text.starts_with("<?xml") || text.starts_with("<!") || text.starts_with("<kvtml") ||
           text.starts_with("<office:") || isHtmlPage(text);
}

std::string xmlEncoding(std::string_view bytes) {
    constexpr std::size_t longestDeclaration = 200;
    const std::string_view declaration = trimmed(bytes.substr(0, longestDeclaration));
    pugi::xml_document prologue;
    prologue.load_buffer(declaration.data(), std::min(declaration.size(), declaration.find("?>") + 2),
                         pugi::parse_declaration | pugi::parse_fragment, pugi::encoding_utf8);
    const std::string name = prologue.child("xml").attribute("encoding").value();
    if (name.empty()) {
        return htmlEncoding(bytes);
    }
    // A declaration that was readable as single bytes cannot be UTF-16, whatever it claims.
    return name.ends_with("-16") && !name.ends_with("8859-16") ? "" : name;
}

ReadResult readKvtml(std::string_view text, const ReadOptions& options) {
    using enum ImportFault::Reason;
    if (countVersion1Entries(text) > mostEntries) {
        return tl::unexpected(ImportFault{TooManyEntries});
    }
    pugi::xml_document document; // pugixml neither fetches a DTD nor expands its entities.
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    const pugi::xml_node root = document.child("kvtml");
    if (!root && (parsed || document.document_element())) {
        return tl::unexpected(ImportFault{NotKvtml});
    }
    if (!parsed) {
        const auto line = std::ranges::count(text.substr(0, parsed.offset), '\n') + 1;
        return tl::unexpected(ImportFault{BrokenXml, {}, static_cast<int>(line)});
    }
    RawList list;
    list.placeUnit = PlaceUnit::Entry;
    list.layout.wordColumn = std::max(1, options.choices.column.value_or(1));
    list.layout.clueColumn = options.choices.clueColumn.value_or(list.layout.wordColumn == 1 ? 2 : 1);
    // Real files violate their DTD, so detect version 2 by this element, not by the version attribute.
    root.child("entries") ? readVersion2(root, !options.choices.clueColumn, list) : readVersion1(root, list);
    const int width = std::max(1, static_cast<int>(list.layout.columns.size()));
    if (list.layout.wordColumn > width || options.choices.clueColumn > width) {
        return tl::unexpected(ImportFault{NoSuchColumn, {}, width});
    }
    return list;
}

} // namespace guesswork::words

#include "core/words/lines.h"
#include "core/words/reading/office/formats.h"

#include <charconv>

namespace guesswork::words {
namespace {

/// The part that `target`, a relative address, names from within `folder`.
std::string partAt(std::string folder, std::string_view target) {
    std::string part = target.starts_with('/') ? "" : std::move(folder);
    while (!target.empty()) {
        const std::string_view step = target.substr(0, target.find_first_of("/\\"));
        target.remove_prefix(std::min(target.size(), step.size() + 1));
        if (step == "..") {
            part.erase(part.rfind('/') == std::string::npos ? 0 : part.rfind('/'));
        } else if (!step.empty() && step != ".") {
            part.append(part.empty() ? "" : "/").append(step);
        }
    }
    return part;
}

std::string withoutPercentCodes(std::string_view address) {
    std::string plain;
    while (!address.empty()) {
        unsigned char byte = 0;
        const bool isCode =
            address.front() == '%' && address.size() > 2 &&
            std::from_chars(address.data() + 1, address.data() + 3, byte, 16).ptr == address.data() + 3;
        plain += isCode ? static_cast<char>(byte) : address.front();
        address.remove_prefix(isCode ? 3 : 1);
    }
    return plain;
}

/// Programs that write no links to it use the usual names.
std::string mainPartOf(Archive& archive) {
    for (const std::string& part : {PartLinks(archive, "").byType["officeDocument"],
                                    std::string("xl/workbook.xml"), std::string("word/document.xml")}) {
        if (archive.has(part) && !part.ends_with(".bin")) {
            return part;
        }
    }
    return "content.xml";
}

std::optional<Contents> openDocumentContents(const std::shared_ptr<const pugi::xml_document>& content,
                                             Archive* archive) {
    const pugi::xml_node body = childNamed(content->document_element(), "body");
    if (childNamed(body, "spreadsheet")) {
        return odsSheets(content);
    }
    if (childNamed(body, "text")) {
        return odtBlocks(content->document_element(), archive);
    }
    return std::nullopt;
}

/// Word's "XML Document" holds each part of a package in an element.
pugi::xml_node flatPart(const pugi::xml_node& package, std::string_view rootName) {
    for (const pugi::xml_node& part : package.children()) {
        if (const pugi::xml_node root = childNamed(childNamed(part, "xmlData"), rootName)) {
            return root;
        }
    }
    return {};
}

} // namespace

PartLinks::PartLinks(Archive& archive, const std::string& part) {
    constexpr std::size_t longestName = 1000;
    const std::size_t name = part.rfind('/') + 1;
    const pugi::xml_document links =
        archive.xml(part.substr(0, name) + "_rels/" + part.substr(name) + ".rels");
    for (const pugi::xml_node& link : links.document_element().children()) {
        const std::string_view type = link.attribute("Type").value();
        if (type.empty() || part.size() > longestName) {
            continue;
        }
        std::string target =
            partAt(part.substr(0, name - (name > 0 ? 1 : 0)), link.attribute("Target").value());
        if (target.find('%') != std::string::npos && !archive.has(target)) {
            target = withoutPercentCodes(target);
        }
        byType.try_emplace(std::string(type.substr(type.rfind('/') + 1)), target);
        byId[link.attribute("Id").value()] = std::move(target);
    }
}

Contents contentsOf(Archive& archive) {
    using enum ImportFault::Reason;
    const std::string part = mainPartOf(archive);
    const auto main = std::make_shared<const pugi::xml_document>(archive.xml(part));
    const pugi::xml_node root = main->document_element();
    if (localName(root) == "workbook") {
        return xlsxSheets(archive, root, PartLinks(archive, part));
    }
    if (localName(root) == "document" && part != "content.xml") {
        const std::string styles = PartLinks(archive, part).byType["styles"];
        return docxBlocks(childNamed(root, "body"),
                          archive.xml(styles.empty() ? "word/styles.xml" : styles).document_element());
    }
    if (auto contents = openDocumentContents(main, &archive)) {
        return std::move(*contents);
    }
    const bool isAnki = archive.has("collection.anki2") || archive.has("collection.anki21") ||
                        archive.has("collection.anki21b");
    throw ImportFault{isAnki ? AnkiPackage : OtherArchive};
}

std::optional<Contents> contentsOf(std::string_view xml) {
    constexpr std::size_t longestProlog = 1000;
    if (xml.substr(0, longestProlog).find("<kvtml") != std::string_view::npos) {
        return std::nullopt;
    }
    const auto document = std::make_shared<pugi::xml_document>();
    if (!parseShallow(*document, xml, pugi::encoding_utf8)) {
        return std::nullopt;
    }
    const pugi::xml_node root = document->document_element();
    if (localName(root) == "wordDocument") { // Of Word 2003.
        return docxBlocks(childNamed(root, "body"), childNamed(root, "styles"));
    }
    if (const pugi::xml_node body = childNamed(flatPart(root, "document"), "body")) {
        return docxBlocks(body, flatPart(root, "styles"));
    }
    return openDocumentContents(document, nullptr);
}

} // namespace guesswork::words

#include "core/words/reading/office/archive.h"

#include "core/words/lines.h"

#include <algorithm>

namespace guesswork::words {
namespace {

/// The names of parts are ASCII, and their case does not matter.
std::string partKey(std::string_view written) {
    std::string name = inSmallAscii(written);
    std::ranges::replace(name, '\\', '/'); // As some programs on Windows write them.
    return name;
}

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

/// The readers walk the tree by recursion, so its depth must be known to be small.
class DepthCheck : public pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& /*node*/) override {
        constexpr int deepest = 200;
        return depth() < deepest;
    }
};

} // namespace

Archive::Archive(const std::filesystem::path& path) : Archive(ZipFile::at(path)) {}

Archive::Archive(std::string_view bytes) : Archive(ZipFile::of(bytes)) {}

Archive::Archive(std::optional<ZipFile> zip) {
    if (!zip) {
        throw ImportFault{ImportFault::Reason::DamagedArchive};
    }
    zip_ = std::move(*zip);
    for (std::size_t index = 0; index < zip_.parts().size(); ++index) {
        indices_.emplace(partKey(zip_.parts()[index].name), index);
    }
}

bool Archive::has(const std::string& part) const {
    return indices_.contains(partKey(part));
}

pugi::xml_document Archive::xml(const std::string& part) {
    using enum ImportFault::Reason;
    pugi::xml_document document;
    if (!has(part)) {
        return document;
    }
    const ZipFile::Part& about = zip_.parts()[indices_.at(partKey(part))];
    if (about.size > bytesLeft_) {
        throw ImportFault{TooLarge};
    }
    bytesLeft_ -= about.size;
    const auto bytes = zip_.unpacked(about);
    if (!bytes || !parseShallow(document, *bytes, pugi::encoding_auto)) {
        throw ImportFault{DamagedArchive};
    }
    return document;
}

bool parseShallow(pugi::xml_document& document, std::string_view xml, pugi::xml_encoding encoding) {
    DepthCheck check;
    return document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata,
                                encoding) &&
           document.traverse(check);
}

std::string_view localName(const pugi::xml_node& node) {
    return withoutPrefix(node.name());
}

pugi::xml_node childNamed(const pugi::xml_node& node, std::string_view name) {
    return node.find_child([name](const pugi::xml_node& child) { return localName(child) == name; });
}

pugi::xml_attribute attributeNamed(const pugi::xml_node& node, std::string_view name) {
    return node.find_attribute(
        [name](const pugi::xml_attribute& each) { return withoutPrefix(each.name()) == name; });
}

} // namespace guesswork::words

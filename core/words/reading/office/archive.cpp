#include "core/words/reading/office/archive.h"

#include "core/utf8_path.h"

#include <zip.h>

namespace guesswork::words {
namespace {

std::shared_ptr<zip> opened(zip_source_t* source) {
    zip_t* archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (archive == nullptr) {
        zip_source_free(source);
        throw ImportFault{ImportFault::Reason::DamagedArchive};
    }
    return {archive, zip_discard};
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

Archive::Archive(const std::filesystem::path& path)
    : zip_(opened(zip_source_file_create(utf8Of(path).c_str(), 0, -1, nullptr))) {}

Archive::Archive(std::string_view bytes)
    : zip_(opened(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr))) {}

bool Archive::has(const std::string& part) const {
    return zip_name_locate(zip_.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
}

pugi::xml_document Archive::xml(const std::string& part) {
    using enum ImportFault::Reason;
    pugi::xml_document document;
    zip_stat_t about;
    if (zip_stat(zip_.get(), part.c_str(), ZIP_FL_NOCASE, &about) != 0) {
        return document;
    }
    if (about.size > bytesLeft_) {
        throw ImportFault{TooLarge};
    }
    bytesLeft_ -= about.size;
    std::string bytes(about.size, '\0');
    char beyond = 0; // Only a read at the end reports a wrong checksum, or finds that the size is a lie.
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), about.index, 0),
                                                                 zip_fclose);
    DepthCheck check;
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(about.size) ||
        zip_fread(file.get(), &beyond, 1) != 0 ||
        !document.load_buffer(bytes.data(), about.size, pugi::parse_default | pugi::parse_ws_pcdata) ||
        !document.traverse(check)) {
        throw ImportFault{DamagedArchive};
    }
    return document;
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

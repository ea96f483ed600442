#pragma once

#include "core/words/raw_list.h"
#include "core/zip_file.h"

#include <pugixml.hpp>

namespace guesswork::words {

/// A zip file of XML parts. Its functions throw an ImportFault, which readOfficeFile() returns.
class Archive {
public:
    explicit Archive(const std::filesystem::path& path);
    explicit Archive(std::string_view bytes);

    [[nodiscard]] bool has(const std::string& part) const;
    /// Empty if there is no such part. All parts that are read share the size limit.
    pugi::xml_document xml(const std::string& part);

private:
    explicit Archive(std::optional<ZipFile> zip);

    ZipFile zip_;
    std::map<std::string, std::size_t> indices_; ///< Of the parts, by their names in small letters.
    std::size_t bytesLeft_ = mostBytes;
};

/// False if the XML is broken, or nested too deeply to be read.
bool parseShallow(pugi::xml_document& document, std::string_view xml, pugi::xml_encoding encoding);

/// Names are compared without their prefixes, which each program chooses for itself.
std::string_view localName(const pugi::xml_node& node);
pugi::xml_node childNamed(const pugi::xml_node& node, std::string_view name);
pugi::xml_attribute attributeNamed(const pugi::xml_node& node, std::string_view name);

} // namespace guesswork::words

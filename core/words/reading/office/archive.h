#pragma once

#include "core/words/raw_list.h"

#include <pugixml.hpp>

#include <filesystem>
#include <memory>

struct zip;

namespace guesswork::words {

/// A zip file of XML parts. Its functions throw an ImportFault, which readOfficeFile() returns.
class Archive {
public:
    explicit Archive(const std::filesystem::path& path);
    /// `bytes` must outlive it.
    explicit Archive(std::string_view bytes);

    [[nodiscard]] bool has(const std::string& part) const;
    /// Empty if there is no such part. All parts that are read share the size limit.
    pugi::xml_document xml(const std::string& part);

private:
    std::shared_ptr<zip> zip_;
    std::size_t bytesLeft_ = mostBytes;
};

/// Names are compared without their prefixes, which each program chooses for itself.
std::string_view localName(const pugi::xml_node& node);
pugi::xml_node childNamed(const pugi::xml_node& node, std::string_view name);
pugi::xml_attribute attributeNamed(const pugi::xml_node& node, std::string_view name);

} // namespace guesswork::words

#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace guesswork {

/// Reads a zip file, through minizip. libzip would bring OpenSSL with it, which slows every launch.
class ZipFile {
public:
    struct Part {
        std::string name;
        std::uint64_t size; ///< Unpacked, as the file claims. No more than that is ever read.
        std::uint64_t offset;
        std::uint64_t number;
    };

    /// None if it is no zip file, or a broken one.
    static std::optional<ZipFile> at(const std::filesystem::path& path);
    static std::optional<ZipFile> of(std::string_view bytes);

    [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
    /// None if it has a password, or fails its checksum.
    [[nodiscard]] std::optional<std::string> unpacked(const Part& part) const;

private:
    static std::optional<ZipFile> from(const std::shared_ptr<std::streambuf>& source);

    std::shared_ptr<void> zip_;
    std::vector<Part> parts_;
};

/// A zip file of these names and bytes, which only its owner may read once it is unpacked. None if memory
/// runs out.
std::optional<std::string> zipped(std::span<const std::pair<std::string, std::string_view>> parts);

} // namespace guesswork

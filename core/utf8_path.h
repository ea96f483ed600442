#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// With MinGW, a path takes a plain string for Latin-1. So convert with these, and never directly.
namespace guesswork {

inline std::filesystem::path pathFromUtf8(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

inline std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

} // namespace guesswork

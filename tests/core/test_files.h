#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

namespace guesswork::test {

/// Other people's samples, kept beside the checkout. A test that needs them skips when they are absent.
inline std::filesystem::path referenceFolder() {
    return std::filesystem::path(GUESSWORK_SOURCE_DIR) / ".." / "shared" / "reference";
}

inline std::string contentOf(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace guesswork::test

#pragma once

#include "tests/support/paths.h"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <string>

namespace guesswork::test {

/// Other people's samples, kept beside the checkout. A test that needs them skips when they are absent.
inline std::filesystem::path referenceFolder() {
    return std::filesystem::path(sourceFolder) / ".." / "shared" / "reference";
}

inline std::string contentOf(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// A file that a release wrote. Samples are never edited: every later release must read them.
inline std::string sample(const std::string& name) {
    return contentOf(std::filesystem::path(sourceFolder) / "tests" / "samples" / name);
}

/// A folder for a test's own files, gone when the test ends.
class ScratchFolder {
public:
    ScratchFolder() { create_directory(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        remove_all(path_, ignored);
    }

    [[nodiscard]] std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        std::ofstream(path_ / name, std::ios::binary) << bytes;
        return path_ / name;
    }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / ("guesswork-" + std::to_string(std::random_device()()));
};

} // namespace guesswork::test

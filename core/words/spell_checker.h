#pragma once

#include <filesystem>
#include <memory>
#include <vector>

class Hunspell;

namespace guesswork::words {

/// Knows a language's words in all their forms, from Hunspell dictionaries.
class SpellChecker {
public:
    /// Takes the .dic files, each with its .aff beside it. A large one needs a good part of a second.
    explicit SpellChecker(const std::vector<std::filesystem::path>& dictionaries);

    /// Whether each word of the phrase is in one of the dictionaries, in any case. True if there are none.
    [[nodiscard]] bool accepts(std::string_view phrase) const;

private:
    std::vector<std::shared_ptr<Hunspell>> dictionaries_;
};

} // namespace guesswork::words

#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace guesswork::text {

/// Which words of a language are forms of each other, by the rules in resources/forms. File format:
/// docs/programming/languages.md. Words are in small letters, without the accents that the keys ignore.
class WordForms {
public:
    /// A language without such a file gets a rule of thumb. It may be called from any thread.
    static const WordForms& of(std::string_view language);

    explicit WordForms(std::string_view file);

    /// Whether it is `word`, a form of it, or the plain form of it.
    [[nodiscard]] bool isFormOf(std::u32string_view other, std::u32string_view word) const;
    /// Whether it is a form or a compound of `word`.
    [[nodiscard]] bool holds(std::u32string_view other, std::u32string_view word) const;

private:
    class Pattern;

    struct Rule {
        std::shared_ptr<const Pattern> word;
        std::u32string stem;
        std::shared_ptr<const Pattern> endings;
        bool isMutual;
    };

    [[nodiscard]] bool inflects(std::u32string_view word, std::u32string_view form, bool mutually) const;

    std::vector<Rule> rules_;
    std::multimap<std::u32string, int, std::less<>> irregular_; ///< With the numbers of their lines.
    std::vector<std::u32string> parts_;                         ///< Common in compounds.
};

} // namespace guesswork::text

#pragma once

#include "core/proof/step.h"
#include "core/text/messages.h"

#include <functional>

namespace guesswork::proof {

/// In a sentence, each symbol is a private-use character. The window draws a peg for it, and others spell it.
inline constexpr char32_t firstSymbolCharacter = U'\uE000';

std::string symbolCharacter(memo::Symbol symbol);
std::string spellSymbols(std::string_view sentence, const std::function<std::string(memo::Symbol)>& spell);

/// Puts steps into sentences, from resources/proofs/LANGUAGE.json. A language without that file gets English.
class Wording {
public:
    Wording(std::string_view language, const memo::Rules& rules);

    [[nodiscard]] std::string nameOf(Technique technique) const;
    /// "Rows 1 and 2 already hold all four digits."
    [[nodiscard]] std::string reason(const Step& step) const;
    /// "So what cannot be in the secret?" Empty for an impossible step.
    [[nodiscard]] std::string question(const Step& step) const;
    /// "So 0 and 9 are out." Empty for an impossible step.
    [[nodiscard]] std::string conclusion(const Step& step) const;
    /// The reason and the conclusion.
    [[nodiscard]] std::string text(const Step& step) const;
    /// "Row 1 showed that blue is not in place 4."
    [[nodiscard]] std::string reminder(const Step& step) const;
    /// "Suppose that 4 is in place 2."
    [[nodiscard]] std::string supposition(const Fact& fact) const;

private:
    [[nodiscard]] std::string say(std::string_view key, text::Arguments arguments = {}) const;
    [[nodiscard]] std::string sentence(std::string_view key, const text::Arguments& arguments) const;
    [[nodiscard]] std::string list(std::vector<std::string> items, std::string_view lastJoin = "and") const;
    [[nodiscard]] std::string symbolsOf(std::span<const Fact> facts) const;
    [[nodiscard]] std::string placesOf(std::span<const Fact> facts, std::string_view lastJoin) const;
    [[nodiscard]] text::Arguments argumentsOf(const Step& step) const;
    /// `rows` are those that the facts come from.
    [[nodiscard]] std::string clause(std::span<const Fact> facts, const std::vector<int>& rows = {}) const;
    [[nodiscard]] std::string trouble(const Step& impossible) const;
    [[nodiscard]] std::string trial(const Step& step) const;

    text::Messages messages_;
    memo::Rules rules_;
};

} // namespace guesswork::proof

#pragma once

#include "core/proof/question.h"
#include "core/proof/scenes.h"
#include "core/text/messages.h"

#include <functional>
#include <string>

namespace guesswork::proof {

/// In a sentence, each symbol is a private-use character. The window draws a peg for it, and others spell it.
inline constexpr char32_t firstSymbolCharacter = U'\uE000';

std::string symbolCharacter(memo::Symbol symbol);
std::string spellSymbols(std::string_view sentence, const std::function<std::string(memo::Symbol)>& spell);

/// Puts steps into sentences, from resources/proofs/LANGUAGE.json. A language without that file gets English.
/// Each part is one sentence, and no more than two parts are meant to be shown together.
class Wording {
public:
    Wording(std::string_view language, const memo::Rules& rules);

    [[nodiscard]] std::string nameOf(Technique technique) const;
    /// "Rows 1 and 2 already hold all four digits." That of a supposition only sums up its steps.
    [[nodiscard]] std::string reason(const Step& step) const;
    /// The reason, without what would give the answer to the question away.
    [[nodiscard]] std::string prompt(const Step& step) const;
    /// "So which digit is out?" Empty for an impossible step.
    [[nodiscard]] std::string question(const Step& step) const;
    /// "So 0 and 9 are out." Empty for an impossible step.
    [[nodiscard]] std::string conclusion(const Step& step) const;
    /// The reason and the conclusion.
    [[nodiscard]] std::string text(const Step& step) const;
    /// "Let's pretend that 4 is in place 2."
    [[nodiscard]] std::string supposition(const Fact& fact) const;
    /// The first sentence of a scene, and its second, which may be empty.
    [[nodiscard]] std::pair<std::string, std::string> sentences(const Scene& scene) const;
    [[nodiscard]] std::string text(const Scene& scene) const;
    /// Why an answer is not right.
    [[nodiscard]] std::string objection(const Reply& reply) const;

private:
    [[nodiscard]] std::string say(std::string_view key, text::Arguments arguments = {}) const;
    [[nodiscard]] std::string sentence(std::string_view key, const text::Arguments& arguments) const;
    [[nodiscard]] std::string list(std::vector<std::string> items, std::string_view lastJoin = "and") const;
    /// With `byCopy`, a fact about two copies is "another red".
    [[nodiscard]] std::string symbolsOf(std::span<const Fact> facts, bool byCopy = false) const;
    [[nodiscard]] std::string placesOf(std::span<const Fact> facts, std::string_view lastJoin) const;
    [[nodiscard]] text::Arguments argumentsOf(const Step& step) const;
    /// Facts about several symbols in several places must be about the pegs of one row.
    [[nodiscard]] std::string clause(std::span<const Fact> facts) const;
    /// "So …", or what the step needs from the notes and then "so …".
    [[nodiscard]] std::string following(const Step& step, std::string_view key,
                                        const std::string& what) const;

    text::Messages messages_;
    memo::Rules rules_;
};

} // namespace guesswork::proof

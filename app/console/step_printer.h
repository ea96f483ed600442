#pragma once

#include "core/proof/wording.h"

#include <span>
#include <string>
#include <string_view>

namespace guesswork::console {

/// Steps and facts as `explain` and `course` print them.
class StepPrinter {
public:
    StepPrinter(std::string_view language, const memo::Rules& rules)
        : wording_(language, rules), rules_(rules) {}

    [[nodiscard]] std::string asJson(std::span<const proof::Step> steps) const;
    /// All the symbols that are out make one fact.
    [[nodiscard]] std::string asJson(std::span<const proof::Fact> facts) const;
    [[nodiscard]] std::string asLines(std::span<const proof::Step> steps,
                                      const std::string& indent = {}) const;

private:
    [[nodiscard]] std::string letter(memo::Symbol symbol) const;
    [[nodiscard]] std::string spelt(std::string_view sentence) const;
    [[nodiscard]] std::string asJson(const proof::Fact& fact) const;
    [[nodiscard]] std::string asJson(const proof::Step& step) const;

    proof::Wording wording_;
    memo::Rules rules_;
};

} // namespace guesswork::console

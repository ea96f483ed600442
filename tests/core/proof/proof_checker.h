#pragma once

#include "core/proof/wording.h"
#include "core/solver/clash.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace guesswork::test {

using Codes = std::vector<memo::Code>;

inline std::string spelt(const std::string& sentence, const memo::Rules& rules) {
    return proof::spellSymbols(
        sentence, [&](memo::Symbol symbol) { return std::string{memo::symbolLetters(rules).at(symbol)}; });
}

inline std::vector<memo::Row> rowsOf(const memo::Rules& rules,
                                     const std::vector<std::pair<const char*, const char*>>& written) {
    std::vector<memo::Row> rows(written.size());
    std::ranges::transform(written, rows.begin(), [&](const auto& row) {
        return memo::Row{memo::parseCode(row.first, rules).value(),
                         memo::parseMarks(row.second, rules).value()};
    });
    return rows;
}

inline Codes where(Codes codes, const proof::Fact& fact) {
    std::erase_if(codes, [&](const memo::Code& code) { return !fact.isTrueOf(code); });
    return codes;
}

inline Codes fitting(Codes codes, const memo::Rules& rules, std::span<const memo::Row> rows) {
    std::erase_if(codes, [&](const memo::Code& code) { return solver::contradictedRow(rules, rows, code); });
    return codes;
}

/// Checks steps by trying every code.
class ProofChecker {
public:
    ProofChecker(const memo::Rules& rules, std::vector<memo::Row> rows)
        : rules_(rules), rows_(std::move(rows)), wording_("en", rules) {}

    /// `codes` are those that the earlier facts allow. Returns what these steps leave of them.
    Codes check(std::span<const proof::Step> steps, Codes codes) const {
        for (const proof::Step& step : steps) {
            const std::string text = spelt(wording_.text(step), rules_);
            SCOPED_TRACE(text);
            EXPECT_LE(std::ranges::count(text, ' ') + 1, 30);
            EXPECT_LE(std::ranges::count(text, '.'), 2);
            checkShape(step);
            for (const proof::Fact& premise : step.premises) {
                EXPECT_THAT(where(codes, premise.denied()), testing::IsEmpty());
            }
            if (step.supposed) {
                check(step.steps, where(codes, *step.supposed));
            }
            Codes cited = codes;
            for (const int row : step.rows) {
                cited = fitting(cited, rules_, {&rows_.at(row), 1});
            }
            EXPECT_TRUE(!step.isImpossible || cited.empty());
            for (const proof::Fact& fact : step.facts) {
                EXPECT_TRUE(step.technique() == proof::Technique::WhatIf ||
                            where(cited, fact.denied()).empty());
                codes = where(codes, fact);
            }
        }
        return codes;
    }

private:
    void checkShape(const proof::Step& step) const {
        const auto out = std::ranges::count(step.facts, proof::FactKind::Out, proof::kindOf);
        EXPECT_LE(step.rows.size(), 2);
        EXPECT_LE(std::ssize(step.facts) - out + (out > 0 ? 1 : 0), rules_.pegs);
        EXPECT_EQ(step.facts.empty(), step.isImpossible);
        // Every step is a count that can be checked by eye, or opens into such counts.
        ASSERT_EQ(step.supposed.has_value(), step.technique() >= proof::Technique::TryItOut);
        if (step.supposed) {
            ASSERT_FALSE(step.steps.empty());
            EXPECT_TRUE(step.steps.back().isImpossible);
            EXPECT_EQ(step.facts, std::vector{step.supposed->denied()});
        }
    }

    memo::Rules rules_;
    std::vector<memo::Row> rows_;
    proof::Wording wording_;
};

} // namespace guesswork::test

#pragma once

#include "core/solver/clash_scan.h"
#include "core/solver/deduction.h"

#include <bitset>

namespace guesswork::solver {

/// What each set of a game's rows proves. A code has traits: which symbols it holds, each of its pegs, and
/// how often it holds each symbol. Rows prove a claim if no code that fits them has a trait that refutes it.
class Evidence {
    static constexpr int symbolSets = 1 << memo::symbolsRange.most;
    static constexpr int pegs = memo::pegsRange.most * memo::symbolsRange.most;
    static constexpr int copyCounts = (memo::pegsRange.most + 1) * memo::symbolsRange.most;

public:
    using Traits = std::bitset<symbolSets + pegs + copyCounts>;

    Evidence(const memo::Rules& rules, std::span<const memo::Row> rows);

    /// Only what `claim` says is read, not the rows that it names.
    static Traits refuting(const Deduction& claim);

    [[nodiscard]] bool proves(RowSet rows, const Traits& refuting) const {
        return (possible_[rows] & refuting).none();
    }
    /// Whether the rows prove it and none of them can be spared.
    [[nodiscard]] bool justProves(RowSet rows, const Traits& refuting) const;

    /// The first code that fits every row.
    [[nodiscard]] const std::optional<memo::Code>& witness() const { return witness_; }

private:
    static int pegTrait(int place, int symbol);
    static int copiesTrait(int copies, int symbol);

    std::vector<Traits> possible_; ///< By RowSet: the traits of the codes that fit.
    std::optional<memo::Code> witness_;
};

} // namespace guesswork::solver

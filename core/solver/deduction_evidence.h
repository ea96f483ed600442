#pragma once

#include "core/solver/clash_scan.h"
#include "core/solver/deduction.h"

#include <bitset>

namespace guesswork::solver {

/// Answers what any subset of a game's rows proves. A code's traits are its set of symbols, the symbol in
/// each place, and the count of each symbol. Rows prove a claim if no code that fits has a refuting trait.
class Evidence {
    static constexpr int symbolSets = 1 << memo::symbolsRange.most;
    static constexpr int pegs = memo::pegsRange.most * memo::symbolsRange.most;
    static constexpr int copyCounts = (memo::pegsRange.most + 1) * memo::symbolsRange.most;

public:
    using Traits = std::bitset<symbolSets + pegs + copyCounts>;

    Evidence(const memo::Rules& rules, std::span<const memo::Row> rows);

    /// The traits that would disprove `claim`. Ignores `claim.rows`.
    static Traits refuting(const Deduction& claim);

    [[nodiscard]] bool proves(RowSet rows, const Traits& refuting) const {
        return (possible_[rows] & refuting).none();
    }
    /// Whether the rows prove the claim and no proper subset of them does.
    [[nodiscard]] bool provesMinimally(RowSet rows, const Traits& refuting) const;

    /// The first code that fits every row.
    [[nodiscard]] const std::optional<memo::Code>& witness() const { return witness_; }

private:
    static int pegTrait(int place, int symbol);
    static int copiesTrait(int copies, int symbol);

    std::vector<Traits> possible_; ///< Indexed by RowSet: the union of the traits of the codes that fit.
    std::optional<memo::Code> witness_;
};

} // namespace guesswork::solver

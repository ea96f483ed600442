#pragma once

#include "core/memo/view.h"
#include "core/solver/search/packed_code.h"
#include "core/solver/search/symmetry.h"

namespace guesswork::solver::search {

/// The state of a game after some rows.
struct Position {
    explicit Position(const memo::Rules& rulesOfGame);
    Position(const memo::Rules& rulesOfGame, std::span<const memo::Row> played);

    /// The position after `guess` gets the marks that narrow the secrets to `part`.
    [[nodiscard]] Position after(const PackedCode& guess, Codes part) const;

    [[nodiscard]] int size() const { return static_cast<int>(secrets.size()); }

    memo::Rules rules;
    std::vector<memo::Row> rows;     ///< Only those that ruled something out.
    std::vector<PackedCode> secrets; ///< The codes that fit, in symbol order.
    Symmetry symmetry;

private:
    Position(const Position& before, const PackedCode& guess, Codes part);
};

/// The secrets sorted into parts by the marks that one guess gets from them.
class Split {
public:
    Split() = default;
    Split(const memo::Rules& rules, const PackedCode& guess, Codes secrets) { assign(rules, guess, secrets); }
    Split(const Split&) = delete;
    Split& operator=(const Split&) = delete;

    /// Recomputes the split, reusing the buffers.
    void assign(const memo::Rules& rules, const PackedCode& guess, Codes secrets);

    /// Ordered by mark number. Excludes the guess itself; no part is empty.
    [[nodiscard]] const std::vector<Codes>& parts() const { return parts_; }
    /// Whether the guess is among the secrets.
    [[nodiscard]] bool mayWin() const { return mayWin_; }

private:
    std::vector<std::uint16_t> numbers_;
    std::vector<int> starts_;
    std::vector<PackedCode> sorted_;
    std::vector<Codes> parts_;
    bool mayWin_ = false;
};

} // namespace guesswork::solver::search

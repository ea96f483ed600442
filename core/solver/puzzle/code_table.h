#pragma once

#include "core/memo/view.h"

#include <cstdint>
#include <span>
#include <vector>

namespace guesswork::solver::puzzle {

/// A bit mask over 64 codes that are consecutive in symbol order.
struct Block {
    int index;
    std::uint64_t members;

    bool operator==(const Block&) const = default;
};

/// A sparse bit set: sorted blocks, none empty, so operations get cheaper as the set shrinks.
using CodeSet = std::vector<Block>;

int sizeOf(const CodeSet& codes);
bool isSingle(const CodeSet& codes);

/// A predicate on codes, such as "the first peg is red" or "at most one peg is blue".
class Statement {
public:
    Statement() = default;
    explicit Statement(const std::uint64_t* column) : column_(column) {}

    [[nodiscard]] Statement negated() const {
        Statement opposite = *this;
        opposite.flip_ = ~flip_;
        return opposite;
    }
    /// The members of `block` that satisfy the statement.
    [[nodiscard]] std::uint64_t among(const Block& block) const {
        return (column_[block.index] ^ flip_) & block.members;
    }

private:
    const std::uint64_t* column_ = nullptr;
    std::uint64_t flip_ = 0;
};

/// A statement about each peg of a row, and how many of them the row's marks say are true.
struct Tally {
    memo::PerPeg<Statement> statements;
    int count;
};

/// Stores one bit per code and statement, so that a row can be tested against 64 codes at once.
class CodeTable {
public:
    explicit CodeTable(const memo::Rules& rules);

    [[nodiscard]] const memo::Rules& rules() const { return rules_; }
    [[nodiscard]] std::span<const memo::Code> codes() const { return codes_; }
    [[nodiscard]] const CodeSet& all() const { return all_; }

    [[nodiscard]] Statement standsAt(int symbol, int place) const;
    /// `copies` is from 1 to the number of pegs.
    [[nodiscard]] Statement occursAtLeast(int symbol, int copies) const;

    /// "This peg is in the right place."
    [[nodiscard]] Tally blacksOf(const memo::Row& row) const;
    /// "This peg earns a mark."
    [[nodiscard]] Tally marksOf(const memo::Row& row) const;

    /// The subset of `codes` that would give `row` its marks. The marks must be possible for some code.
    [[nodiscard]] CodeSet fitting(const CodeSet& codes, const memo::Row& row) const;
    [[nodiscard]] CodeSet fitting(CodeSet codes, std::span<const memo::Row> rows) const;

private:
    [[nodiscard]] std::size_t columnOf(int symbol, int number) const;

    memo::Rules rules_;
    std::vector<memo::Code> codes_;
    CodeSet all_;
    std::vector<std::uint64_t> byPlace_;
    std::vector<std::uint64_t> byCopies_;
};

} // namespace guesswork::solver::puzzle

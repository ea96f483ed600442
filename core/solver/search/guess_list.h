#pragma once

#include "core/solver/search/kernel.h"

namespace guesswork::solver::search {

/// Guesses in the block layout that the SIMD kernel reads.
class GuessList {
public:
    explicit GuessList(int pegs, Codes guesses = {});

    void add(const PackedCode& guess);

    [[nodiscard]] int size() const { return size_; }
    PackedCode operator[](int index) const;
    /// Lanes after the last guess are padding; ignore their costs.
    [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }

private:
    int pegs_;
    int size_ = 0;
    std::vector<Block> blocks_;
};

} // namespace guesswork::solver::search

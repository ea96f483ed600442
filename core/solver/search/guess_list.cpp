#include "core/solver/search/guess_list.h"

namespace guesswork::solver::search {

GuessList::GuessList(int pegs, Codes guesses) : pegs_(pegs) {
    blocks_.reserve((guesses.size() + blockLanes - 1) / blockLanes);
    for (const PackedCode& guess : guesses) {
        add(guess);
    }
}

void GuessList::add(const PackedCode& guess) {
    const int lane = size_++ % blockLanes;
    if (lane == 0) {
        blocks_.emplace_back();
    }
    Block& block = blocks_.back();
    std::uint64_t seen = 0; // A 4-bit counter per symbol: its pegs so far.
    for (int place = 0, pegs = pegs_; place < pegs; ++place) {
        const memo::Symbol symbol = guess[place];
        block.symbols[place][lane] = symbol;
        block.earlier[place][lane] = static_cast<std::uint8_t>(((seen >> (4 * symbol)) & 0xF) * pegUnit + 1);
        seen += std::uint64_t{1} << (4 * symbol);
    }
}

PackedCode GuessList::operator[](int index) const {
    const Block& block = blocks_[index / blockLanes];
    PackedCode guess;
    for (int place = 0; place < pegs_; ++place) {
        guess.put(place, block.symbols[place][index % blockLanes]);
    }
    return guess;
}

} // namespace guesswork::solver::search

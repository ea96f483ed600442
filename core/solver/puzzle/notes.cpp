#include "core/solver/puzzle/notes.h"

#include <algorithm>

namespace guesswork::solver::puzzle {
namespace {

bool isPossible(const Statement& entry, const CodeSet& codes) {
    // Codes are in order, so those with a late symbol in an early place all stand together. Taking every
    // few blocks in turn finds them without a walk through all the rest.
    constexpr std::size_t stride = 61;
    for (std::size_t first = 0; first < std::min(stride, codes.size()); ++first) {
        for (std::size_t block = first; block < codes.size(); block += stride) {
            if (entry.among(codes[block]) != 0) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

Notes::Notes(const CodeTable& table) : table_(table), allowed_(table.all()) {
    const memo::Rules& rules = table.rules();
    for (int symbol = 0; symbol < rules.symbols; ++symbol) {
        for (int place = 0; place < rules.pegs; ++place) {
            open_.push_back(table.standsAt(symbol, place));
        }
        for (int copies = 1; copies <= (rules.repeats ? rules.pegs : 1); ++copies) {
            open_.push_back(table.occursAtLeast(symbol, copies));
            open_.push_back(open_.back().negated());
        }
    }
}

bool Notes::keepOnly(const CodeSet& codes) {
    const auto crossedOut =
        std::ranges::partition(open_, [&](const Statement& entry) { return isPossible(entry, codes); });
    if (crossedOut.empty()) {
        return false;
    }
    for (const Statement& entry : crossedOut) {
        for (Block& block : allowed_) {
            block.members ^= entry.among(block);
        }
        std::erase_if(allowed_, [](const Block& block) { return block.members == 0; });
    }
    open_.erase(crossedOut.begin(), crossedOut.end());
    return true;
}

int Notes::yieldOf(const memo::Row& row) const {
    const CodeSet codes = table_.fitting(allowed_, row);
    return static_cast<int>(
        std::ranges::count_if(open_, [&](const Statement& entry) { return !isPossible(entry, codes); }));
}

void Notes::readSingly(std::span<const memo::Row> rows) {
    std::size_t exhausted = 0;
    for (std::size_t row = 0; exhausted < rows.size(); row = (row + 1) % rows.size()) {
        exhausted = keepOnly(table_.fitting(allowed_, rows[row])) ? 1 : exhausted + 1;
    }
}

void Notes::comparePairs(std::span<const memo::Row> rows) {
    // Every pair starts from the same notes, so the order of the rows does not matter.
    const CodeSet allowedBefore = allowed_;
    for (std::size_t first = 0; first + 1 < rows.size(); ++first) {
        const CodeSet fitFirst = table_.fitting(allowedBefore, rows[first]);
        for (const memo::Row& second : rows.subspan(first + 1)) {
            keepOnly(table_.fitting(fitFirst, second));
        }
    }
}

} // namespace guesswork::solver::puzzle

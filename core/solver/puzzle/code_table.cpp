#include "core/solver/puzzle/code_table.h"

#include <array>
#include <bit>

namespace guesswork::solver::puzzle {
namespace {

constexpr int blockSize = 64;

/// The members of `block` for which exactly `tally.count` statements hold. Uses a bit-sliced 3-bit counter.
std::uint64_t meeting(const Tally& tally, const Block& block) {
    std::uint64_t ones = 0;
    std::uint64_t twos = 0;
    std::uint64_t fours = 0;
    for (const Statement& statement : tally.statements) {
        const std::uint64_t added = statement.among(block);
        fours |= twos & ones & added;
        twos ^= ones & added;
        ones ^= added;
    }
    const auto matching = [&](std::uint64_t bits, int value) {
        return (tally.count & value) != 0 ? bits : ~bits;
    };
    return block.members & matching(ones, 1) & matching(twos, 2) & matching(fours, 4);
}

/// How many copies of its symbol the secret needs for this peg to get a mark. Black pegs are matched first,
/// then the others from left to right. With Marking::Counts the order makes no difference.
int copiesForMark(const memo::Row& row, int place) {
    const auto turn = [&](int peg) { return std::pair(row.marks[peg] != memo::Mark::Black, peg); };
    int copies = 0;
    for (int peg = 0; peg < row.guess.size(); ++peg) {
        copies += row.guess[peg] == row.guess[place] && turn(peg) <= turn(place) ? 1 : 0;
    }
    return copies;
}

template <typename Keep>
CodeSet filtered(const CodeSet& codes, Keep keep) {
    CodeSet kept;
    kept.reserve(codes.size());
    for (const Block& block : codes) {
        if (const std::uint64_t members = keep(block)) {
            kept.push_back({block.index, members});
        }
    }
    return kept;
}

} // namespace

int sizeOf(const CodeSet& codes) {
    int size = 0;
    for (const Block& block : codes) {
        size += std::popcount(block.members);
    }
    return size;
}

bool isSingle(const CodeSet& codes) {
    return codes.size() == 1 && std::has_single_bit(codes.front().members);
}

CodeTable::CodeTable(const memo::Rules& rules)
    : rules_(rules), codes_(memo::allCodes(rules)), all_((codes_.size() + blockSize - 1) / blockSize),
      byPlace_(columnOf(rules.symbols, 0)), byCopies_(byPlace_.size()) {
    for (int number = 0; number < std::ssize(codes_); ++number) {
        const int index = number / blockSize;
        const std::uint64_t bit = std::uint64_t{1} << (number % blockSize);
        all_[index] = {index, all_[index].members | bit};
        std::array<int, memo::symbolsRange.most> copies{};
        for (int place = 0; place < rules.pegs; ++place) {
            const memo::Symbol symbol = codes_[number][place];
            byPlace_[columnOf(symbol, place) + index] |= bit;
            byCopies_[columnOf(symbol, copies[symbol]++) + index] |= bit;
        }
    }
}

std::size_t CodeTable::columnOf(int symbol, int number) const {
    return all_.size() * (symbol * rules_.pegs + number);
}

Statement CodeTable::standsAt(int symbol, int place) const {
    return Statement(&byPlace_[columnOf(symbol, place)]);
}

Statement CodeTable::occursAtLeast(int symbol, int copies) const {
    return Statement(&byCopies_[columnOf(symbol, copies - 1)]);
}

Tally CodeTable::blacksOf(const memo::Row& row) const {
    Tally tally{memo::PerPeg<Statement>(rules_.pegs), row.marks.count(memo::Mark::Black)};
    for (int place = 0; place < rules_.pegs; ++place) {
        tally.statements[place] = standsAt(row.guess[place], place);
    }
    return tally;
}

Tally CodeTable::marksOf(const memo::Row& row) const {
    Tally tally{memo::PerPeg<Statement>(rules_.pegs), rules_.pegs - row.marks.count(memo::Mark::None)};
    for (int place = 0; place < rules_.pegs; ++place) {
        tally.statements[place] = occursAtLeast(row.guess[place], copiesForMark(row, place));
    }
    return tally;
}

CodeSet CodeTable::fitting(const CodeSet& codes, const memo::Row& row) const {
    using enum memo::Mark;
    const Tally blacks = blacksOf(row);
    const Tally marks = marksOf(row);
    if (rules_.marking == memo::Marking::Counts) {
        return filtered(codes,
                        [&](const Block& block) { return meeting(blacks, block) & meeting(marks, block); });
    }
    memo::PerPeg<Statement> isBlack = blacks.statements;
    memo::PerPeg<Statement> isMarked = marks.statements;
    for (int place = 0; place < rules_.pegs; ++place) {
        isBlack[place] = row.marks[place] == Black ? isBlack[place] : isBlack[place].negated();
        isMarked[place] = row.marks[place] != None ? isMarked[place] : isMarked[place].negated();
    }
    return filtered(codes, [&](Block block) {
        for (int place = 0; place < isBlack.size() && block.members != 0; ++place) {
            block.members = isBlack[place].among(block) & isMarked[place].among(block);
        }
        return block.members;
    });
}

CodeSet CodeTable::fitting(CodeSet codes, std::span<const memo::Row> rows) const {
    for (const memo::Row& row : rows) {
        codes = fitting(codes, row);
    }
    return codes;
}

} // namespace guesswork::solver::puzzle

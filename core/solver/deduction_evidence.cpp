#include "core/solver/deduction_evidence.h"

#include <bit>

namespace guesswork::solver {
namespace {

using enum Deduction::Kind;

/// Whether the claim is true of a secret that contains `held` of the claim's symbols.
bool allows(const Deduction& claim, int held) {
    switch (claim.kind) {
    case Absent: return held == 0;
    case Present: return held == std::ssize(claim.symbols);
    case Exactly: return held == claim.count;
    default: return held > 0;
    }
}

} // namespace

Evidence::Evidence(const memo::Rules& rules, std::span<const memo::Row> rows) {
    const ClashScan scan(rules, rows);
    possible_.resize(std::size_t{1} << rows.size());
    scan.forEachCode([&](const memo::Code& code, RowSet fitted) {
        Traits& traits = possible_[fitted];
        std::array<std::uint8_t, memo::symbolsRange.most> copies{};
        unsigned held = 0;
        for (int place = 0; place < code.size(); ++place) {
            traits[pegTrait(place, code[place])] = true;
            held |= 1U << code[place];
            ++copies[code[place]];
        }
        traits[held] = true;
        for (int symbol = 0; symbol < rules.symbols; ++symbol) {
            traits[copiesTrait(copies[symbol], symbol)] = true;
        }
        if (!witness_ && fitted + 1 == possible_.size()) {
            witness_ = code;
        }
    });
    spreadToSubsets(possible_);
}

Evidence::Traits Evidence::refuting(const Deduction& claim) {
    Traits traits;
    const int symbol = claim.symbols.front();
    if (claim.kind == NotInPlace) {
        traits[pegTrait(claim.place, symbol)] = true;
    } else if (claim.kind == InPlace) {
        for (int other = 0; other < memo::symbolsRange.most; ++other) {
            traits[pegTrait(claim.place, other)] = other != symbol;
        }
    } else if (claim.kind == Copies) {
        for (int copies = 0; copies <= memo::pegsRange.most; ++copies) {
            traits[copiesTrait(copies, symbol)] = copies != claim.count;
        }
    } else {
        unsigned named = 0;
        for (const memo::Symbol each : claim.symbols) {
            named |= 1U << each;
        }
        for (unsigned held = 0; held < symbolSets; ++held) {
            traits[held] = !allows(claim, std::popcount(held & named));
        }
    }
    return traits;
}

bool Evidence::provesMinimally(RowSet rows, const Traits& refuting) const {
    for (RowSet row = 1; row <= rows; row <<= 1) {
        if ((rows & row) != 0 && proves(rows ^ row, refuting)) {
            return false;
        }
    }
    return proves(rows, refuting);
}

int Evidence::pegTrait(int place, int symbol) {
    return symbolSets + place * memo::symbolsRange.most + symbol;
}

int Evidence::copiesTrait(int copies, int symbol) {
    return symbolSets + pegs + copies * memo::symbolsRange.most + symbol;
}

} // namespace guesswork::solver

#include "core/solver/search/packed_code.h"

namespace guesswork::solver::search {

PackedCode::PackedCode(const memo::Code& code) {
    for (int place = 0; place < code.size(); ++place) {
        put(place, code[place]);
    }
}

memo::Code PackedCode::unpacked(int pegs) const {
    memo::Code code(pegs);
    for (int place = 0; place < code.size(); ++place) {
        code[place] = (*this)[place];
    }
    return code;
}

SymbolSet symbolsIn(Codes codes) {
    std::uint64_t tallies = 0;
    for (const PackedCode& code : codes) {
        tallies |= code.tallies();
    }
    SymbolSet symbols = 0;
    for (int symbol = 0; symbol < mostSymbols; ++symbol) {
        symbols |= static_cast<SymbolSet>(((tallies >> (mostPegs * symbol)) & 1) << symbol);
    }
    return symbols;
}

int codeCount(const memo::Rules& rules) {
    int count = 1;
    for (int place = 0; place < rules.pegs; ++place) {
        count *= rules.repeats ? rules.symbols : rules.symbols - place;
    }
    return count;
}

} // namespace guesswork::solver::search

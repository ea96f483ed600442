#include "core/solver/search/cost_model.h"

#include <algorithm>
#include <cmath>

namespace guesswork::solver::search {
namespace {

/// Only the logarithms of primes are rounded, so splits of equal entropy get exactly equal sums.
void fillWithLogarithms(std::vector<Cost>& logarithms) {
    constexpr int fractionBits = 36;
    const Cost end = std::ssize(logarithms);
    for (Cost prime = 2; prime < end; ++prime) {
        if (logarithms[prime] != 0) {
            continue;
        }
        const Cost logarithm = std::llround(std::ldexp(std::log2(static_cast<double>(prime)), fractionBits));
        for (Cost power = prime; power < end; power *= prime) {
            for (Cost multiple = power; multiple < end; multiple += power) {
                logarithms[multiple] += logarithm;
            }
        }
    }
}

} // namespace

int floorTotal(int secrets, int branching) {
    // The first guess can find one secret, the second `branching`, the third `branching` squared.
    int total = 0;
    for (std::int64_t left = secrets, found = 1; left > 0; left -= found, found *= branching) {
        total += static_cast<int>(left);
    }
    return total;
}

CostModel::CostModel(Measure measure, int secrets, int branching)
    : measure_(measure), branching_(branching), weights_(secrets + 1) {
    if (measure == Measure::Entropy) {
        fillWithLogarithms(weights_);
    }
    for (int size = 1; size <= secrets; ++size) {
        switch (measure) {
        case Measure::Largest: weights_[size] = size; break;
        case Measure::Collisions: weights_[size] = size - 1; break;
        case Measure::Squares: weights_[size] = Cost{size} * size; break;
        case Measure::Entropy: weights_[size] *= size; break;
        case Measure::Floor: weights_[size] = floorTotal(size, branching) - size; break;
        }
    }
}

Cost CostModel::ofEvenSplit(int parts) const {
    const Cost secrets = std::ssize(weights_) - 1;
    const Cost larger = weights_[(secrets + parts - 1) / parts];
    if (measure_ == Measure::Largest) {
        return larger;
    }
    const Cost largerParts = secrets % parts;
    return largerParts * larger + (parts - largerParts) * weights_[secrets / parts];
}

} // namespace guesswork::solver::search

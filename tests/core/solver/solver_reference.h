#pragma once

#include "core/solver/search/solve.h"

#include <cmath>
#include <map>
#include <numeric>

namespace guesswork::test {

/// The five strategies written straight from their definitions, to check the real solver and to time it
/// against: it tries every guess in every position, and marks with the game's own memo::score().
class ReferenceSolver {
public:
    using Secrets = std::vector<int>; ///< Indices into memo::allCodes().

    ReferenceSolver(const memo::Rules& rules, solver::Strategy strategy)
        : rules_(rules), strategy_(strategy), codes_(memo::allCodes(rules)) {}

    /// The guesses made on the way to each secret, in symbol order.
    std::vector<std::vector<memo::Code>> playEverySecret() {
        std::vector<std::vector<memo::Code>> games(codes_.size());
        Secrets all(codes_.size());
        std::iota(all.begin(), all.end(), 0);
        play(all, games);
        return games;
    }

    int leastTotal(const Secrets& secrets) {
        if (!leastTotals_.contains(secrets)) {
            const int least = totalWith(choose(secrets), secrets, anyTotal);
            leastTotals_[secrets] = least;
        }
        return leastTotals_[secrets];
    }

    /// With best play after `guess`; or, as soon as it is plain, some figure no less than `bar`.
    int totalWith(int guess, const Secrets& secrets, int bar = anyTotal) {
        std::vector<Secrets> parts = partsOf(guess, secrets);
        std::erase(parts, Secrets{guess});
        // One secret of a part can fall to the next guess; the others need at least two.
        const auto floorOf = [](const Secrets& part) { return 2 * static_cast<int>(part.size()) - 1; };
        int total = static_cast<int>(secrets.size());
        for (const Secrets& part : parts) {
            total += floorOf(part);
        }
        for (const Secrets& part : parts) {
            total += total < bar ? leastTotal(part) - floorOf(part) : 0;
        }
        return total;
    }

private:
    static constexpr int anyTotal = 1'000'000'000;

    void play(const Secrets& secrets, std::vector<std::vector<memo::Code>>& games) {
        const int guess = choose(secrets);
        for (const int secret : secrets) {
            games[secret].push_back(codes_[guess]);
        }
        for (const Secrets& part : partsOf(guess, secrets)) {
            if (part.front() != guess) {
                play(part, games);
            }
        }
    }

    [[nodiscard]] std::vector<Secrets> partsOf(int guess, const Secrets& secrets) const {
        std::map<int, Secrets> byMarks;
        for (const int secret : secrets) {
            int key = 0;
            for (const memo::Mark mark : memo::score(codes_[secret], codes_[guess], rules_.marking)) {
                key = 3 * key + static_cast<int>(mark);
            }
            byMarks[key].push_back(secret);
        }
        std::vector<Secrets> parts;
        parts.reserve(byMarks.size());
        for (auto& [key, part] : byMarks) {
            parts.push_back(std::move(part));
        }
        return parts;
    }

    int choose(const Secrets& secrets) {
        if (secrets.size() == 1) {
            return secrets.front();
        }
        Secrets guesses(codes_.size());
        std::iota(guesses.begin(), guesses.end(), 0);
        std::ranges::stable_partition(guesses,
                                      [&](int guess) { return std::ranges::binary_search(secrets, guess); });
        constexpr double roundingError = 1e-9;
        int best = 0;
        double least = anyTotal;
        for (const int guess : guesses) {
            if (const double cost = costOf(guess, secrets, least); cost < least - roundingError) {
                best = guess;
                least = cost;
            }
        }
        return best;
    }

    double costOf(int guess, const Secrets& secrets, double bar) {
        const std::vector<Secrets> parts = partsOf(guess, secrets);
        if (parts.size() == 1) {
            return anyTotal;
        }
        double cost = 0;
        for (const Secrets& part : parts) {
            const auto size = static_cast<double>(part.size());
            switch (strategy_) {
            case solver::Strategy::Knuth: cost = std::max(cost, size); break;
            case solver::Strategy::MostParts: cost -= 1; break;
            case solver::Strategy::ExpectedSize: cost += size * size; break;
            case solver::Strategy::Entropy: cost += size * std::log(size); break;
            case solver::Strategy::Optimal: return totalWith(guess, secrets, static_cast<int>(bar));
            }
        }
        return cost;
    }

    memo::Rules rules_;
    solver::Strategy strategy_;
    std::vector<memo::Code> codes_;
    std::map<Secrets, int> leastTotals_;
};

} // namespace guesswork::test

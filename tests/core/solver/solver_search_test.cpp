#include "core/solver/search/guess_evaluator.h"
#include "core/solver/search/solve.h"
#include "tests/core/solver/solver_cases.h"
#include "tests/core/solver/solver_reference.h"
#include "tests/support/test_files.h"

#include <gmock/gmock.h>

#include <sstream>

namespace guesswork::test {
namespace {

using enum memo::Marking;
using solver::GuessTree;
using solver::SolveFault;
using solver::Strategy;
namespace search = solver::search;

using Games = std::vector<std::vector<memo::Code>>;

/// The guesses that `tree` makes against each secret, marked by the game itself.
Games playEverySecret(const GuessTree& tree, const memo::Rules& rules) {
    Games games;
    for (const memo::Code& secret : memo::allCodes(rules)) {
        std::vector<memo::Code>& game = games.emplace_back();
        for (const GuessTree* node = &tree; node != nullptr;
             node = node->after(memo::score(secret, node->guess, rules.marking))) {
            EXPECT_FALSE(memo::faultOf(node->guess, rules));
            game.push_back(node->guess);
        }
        EXPECT_TRUE(game.back() == secret) << memo::toText(secret, rules) << " is never found";
    }
    return games;
}

/// Both the tree's own figures and those of playing it. A `worst` of 0 may be anything.
void expectTotals(const memo::Rules& rules, Strategy strategy, int total, int worst,
                  const solver::SolveSettings& settings = {}) {
    SCOPED_TRACE(rules);
    const GuessTree tree = solver::solve(rules, strategy, settings).value();
    const solver::TreeTotals totals = solver::totalsOf(tree);
    EXPECT_EQ(totals.total, total);
    if (worst != 0) {
        EXPECT_EQ(totals.worst(), worst);
    }
    const Games games = playEverySecret(tree, rules);
    std::vector<int> histogram(totals.worst());
    for (const auto& game : games) {
        ++histogram.at(game.size() - 1);
    }
    EXPECT_EQ(totals.histogram, histogram);
    EXPECT_EQ(totals.secrets, std::ssize(games));
}

/// Runs `check` once with each instruction set.
void onEveryVectorTarget(const std::function<void()>& check) {
    for (const std::int64_t target : search::vectorTargets()) {
        SCOPED_TRACE("vector target " + std::to_string(target));
        search::useVectorTarget(target);
        check();
    }
    search::useVectorTarget(0);
}

TEST(Solve, ReachesThePublishedTotalsOfMastermind) {
    expectTotals(named("mastermind"), Strategy::Knuth, 5801, 5);
    expectTotals(named("mastermind"), Strategy::MostParts, 5668, 6);
    expectTotals(named("mastermind"), Strategy::ExpectedSize, 5696, 6);
    expectTotals(named("mastermind"), Strategy::Entropy, 5722, 6);
    expectTotals(named("mastermind"), Strategy::Optimal, 5625, 6);
}

TEST(Solve, OpensSuperWithTheSmallestLargestPart) {
    if (isSlowBuild) {
        GTEST_SKIP() << "too slow for this build";
    }
    // YYORB leaves at most 7,051 codes. YYOOR leaves 7,105, though it leads to the lower total.
    const memo::Rules rules = named("super");
    EXPECT_EQ(memo::toText(solver::solve(rules, Strategy::Knuth)->guess, rules), "YYORB");
    expectTotals(rules, Strategy::Knuth, 183966, 7);
    expectTotals(rules, Strategy::Knuth, 183775, 7, {.firstGuess = *memo::parseCode("YYOOR", rules)});
}

struct ReferenceRow {
    memo::Rules rules;
    Strategy strategy;
    int secrets;
    int total;
    int worst;
};

ReferenceRow parseRow(const std::string& line) {
    ReferenceRow row{};
    std::string repeats;
    std::string marks;
    std::string strategy;
    std::string worst;
    std::istringstream(line) >> row.rules.pegs >> row.rules.symbols >> repeats >> marks >> strategy >>
        row.secrets >> row.total >> worst;
    row.rules.repeats = repeats == "yes";
    row.rules.marking = marks == "counts" ? Counts : Positions;
    row.strategy = rowNamed(solver::strategies, strategy).strategy;
    row.worst = worst == "-" ? 0 : std::stoi(worst);
    return row;
}

void expectReferenceRows(bool longOnes) {
    const std::filesystem::path path = referenceFolder() / "solver-totals.tsv";
    if (!exists(path)) {
        GTEST_SKIP() << path << " is absent";
    }
    std::istringstream lines(contentOf(path));
    std::string line;
    std::getline(lines, line);
    int checked = 0;
    while (std::getline(lines, line)) {
        const ReferenceRow row = parseRow(line);
        if ((row.secrets > (row.strategy == Strategy::Optimal ? 2000 : 10'000)) != longOnes) {
            continue;
        }
        SCOPED_TRACE(line);
        expectTotals(row.rules, row.strategy, row.total, row.worst);
        ++checked;
    }
    EXPECT_GT(checked, 0);
}

TEST(Solve, ReproducesTheShortReferenceRows) {
    expectReferenceRows(false);
}

TEST(Solve, ReproducesTheLongReferenceRows) {
    if (isSlowBuild) {
        GTEST_SKIP() << "too slow for this build";
    }
    expectReferenceRows(true);
}

void expectSameGamesAsReference(const memo::Rules& rules, Strategy strategy) {
    EXPECT_TRUE(playEverySecret(solver::solve(rules, strategy).value(), rules) ==
                ReferenceSolver(rules, strategy).playEverySecret())
        << rules << ", " << solver::strategies[static_cast<int>(strategy)].name;
}

TEST(Solve, GreedyStrategiesGuessAsTheReferenceDoes) {
    Random random(1);
    for (int round = 0; round < (isSlowBuild ? 6 : 24); ++round) {
        const memo::Rules rules = randomRules(random, {6, isSlowBuild ? 150 : 750});
        for (const Strategy strategy :
             {Strategy::Knuth, Strategy::MostParts, Strategy::ExpectedSize, Strategy::Entropy}) {
            expectSameGamesAsReference(rules, strategy);
        }
    }
}

TEST(Solve, OptimalGuessesAsTheReferenceDoes) {
    Random random(2);
    for (int round = 0; round < (isSlowBuild ? 8 : 24); ++round) {
        expectSameGamesAsReference(randomRules(random, {6, isSlowBuild ? 40 : 64}), Strategy::Optimal);
    }
}

TEST(Solve, TheTreeDependsOnNeitherThreadsNorVectors) {
    const std::array<memo::Rules, 4> shapes{
        {{4, 6, false, Counts}, {5, 3, true, Counts}, {6, 2, true, Positions}, {3, 7, true, Positions}}};
    for (const memo::Rules& rules : shapes) {
        for (const auto& [name, strategy] : solver::strategies) {
            SCOPED_TRACE(testing::Message() << rules << ", " << name);
            const GuessTree alone = solver::solve(rules, strategy, {.threads = 1}).value();
            onEveryVectorTarget([&, chosen = strategy] {
                EXPECT_TRUE(solver::solve(rules, chosen, {.threads = 4}).value() == alone);
            });
        }
    }
}

TEST(Solve, RefusesAHopelessSearch) {
    const SolveFault fault = solver::solve(named("super"), Strategy::Optimal).error();
    EXPECT_EQ(fault.reason, SolveFault::Reason::Hopeless);
    EXPECT_EQ(fault.codes, 32768);
}

TEST(Solve, ReportsProgressUpToEverySecret) {
    std::vector<int> solved;
    const auto note = [&](const solver::SolveProgress& progress) {
        EXPECT_EQ(progress.secrets, 1296);
        solved.push_back(progress.solved);
    };
    ASSERT_TRUE(solver::solve(named("mastermind"), Strategy::Knuth, {.onProgress = note}));
    ASSERT_FALSE(solved.empty());
    EXPECT_TRUE(std::ranges::is_sorted(solved));
    EXPECT_EQ(solved.back(), 1296);
}

TEST(Solve, ALongSearchCanBeStoppedPartWay) {
    for (const auto& [rules, strategy] : {std::pair(memo::Rules{5, 6, true, Counts}, Strategy::Optimal),
                                          std::pair(memo::Rules{6, 7, true, Counts}, Strategy::Knuth)}) {
        std::stop_source source;
        const auto tree = solver::solve(
            rules, strategy,
            {.stop = source.get_token(), .onProgress = [&](const auto&) { source.request_stop(); }});
        ASSERT_FALSE(tree);
        EXPECT_EQ(tree.error().reason, SolveFault::Reason::Stopped);
    }
}

search::Cost plainCost(const memo::Rules& rules, const search::CostModel& costModel,
                       const search::PackedCode& guess, search::Codes secrets) {
    std::map<std::string, int> sizes;
    for (const search::PackedCode& secret : secrets) {
        ++sizes[toText(memo::score(secret.unpacked(rules.pegs), guess.unpacked(rules.pegs), rules.marking),
                       rules.marking)];
    }
    search::Cost cost = 0;
    for (const auto& [marks, size] : sizes) {
        cost = costModel.measure() == search::Measure::Largest ? std::max<search::Cost>(cost, size)
                                                               : cost + costModel.weights()[size];
    }
    return cost;
}

std::vector<search::PackedCode> randomCodes(const memo::Rules& rules, int count, Random& random) {
    std::vector<search::PackedCode> codes(count);
    std::ranges::generate(codes, [&] { return search::PackedCode(memo::randomCode(rules, random)); });
    return codes;
}

void expectPlainCosts(const memo::Rules& rules, search::Measure measure, int secretCount, Random& random) {
    const auto secrets = randomCodes(rules, secretCount, random);
    const auto guesses = randomCodes(rules, 40, random);
    const search::CostModel costModel(measure, secretCount, 2 + random.below(12));
    std::vector<search::Cost> costs(guesses.size());
    std::ranges::transform(guesses, costs.begin(),
                           [&](const auto& guess) { return plainCost(rules, costModel, guess, secrets); });
    for (const search::Cost cutoff : {search::anyCost, costs.front(), std::ranges::min(costs) + 1}) {
        std::vector<search::Cost> expected;
        std::ranges::copy_if(costs, std::back_inserter(expected),
                             [&](search::Cost cost) { return cost < cutoff; });
        onEveryVectorTarget([&] {
            search::WorkCounter counter({});
            std::vector<search::Cost> found;
            search::GuessEvaluator(rules, secrets, counter)
                .forEachUnder(search::GuessList(rules.pegs, guesses), costModel, cutoff,
                              [&](const auto&, search::Cost cost) {
                                  found.push_back(cost);
                                  return cutoff;
                              });
            EXPECT_EQ(found, expected) << rules << ", " << secretCount << " secrets, cutoff " << cutoff;
        });
    }
}

TEST(Kernel, CostsAgreeWithTheGamesOwnMarksForEveryShape) {
    using enum search::Measure;
    Random random(3);
    for (int round = 0; round < (isSlowBuild ? 8 : 100); ++round) {
        const memo::Rules rules = randomRules(random, {6, 1'000'000});
        for (const search::Measure measure : {Largest, Collisions, Squares, Entropy, Floor}) {
            // Around the limits of counting in four bits and in eight, and well past them.
            const std::array counts{1, 7, 15, 16, 90, 255, 256, 1000};
            expectPlainCosts(rules, measure, counts[random.below(counts.size())], random);
        }
    }
}

TEST(Kernel, SplitsOfEqualEntropyTieExactly) {
    const std::vector<search::Cost> weights = search::CostModel(search::Measure::Entropy, 12).weights();
    // 6^6 * 2^2 = 4^4 * 3^3 * 3^3, and 12^12 = 6^6 * 6^6 * 8^4 = 6^6 * 6^6 * 4^4 * 2^2 * 2^2.
    EXPECT_EQ(weights[6] + weights[2], weights[4] + 2 * weights[3]);
    EXPECT_EQ(weights[12], 2 * weights[6] + weights[4] + 2 * weights[2]);
}

} // namespace
} // namespace guesswork::test

#include "tests/app/console/run_console.h"
#include "tests/support/paths.h"

namespace guesswork::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(SolveCommand, PrintsJson) {
    const Ran ran =
        cli({"solve", "--rules", "mastermind", "--strategy", "KNUTH", "--threads", "2", "--json"});
    EXPECT_EQ(ran.out, R"({"secrets": 1296, "total": 5801, "worst": 5, "histogram": [1, 6, 62, 533, 694]})"
                       "\n");
    EXPECT_EQ(ran.err, "");
    EXPECT_EQ(ran.status, 0);
}

TEST(SolveCommand, PrintsATable) {
    EXPECT_EQ(cli({"solve", "--rules", "mastermind", "--strategy", "knuth"}).out,
              "1296 secrets take 5801 guesses: 4.4761 on average, 5 at worst.\n"
              "The first guess is YYOO.\n"
              "\n"
              "Guesses  Secrets\n"
              "      1        1\n"
              "      2        6\n"
              "      3       62\n"
              "      4      533\n"
              "      5      694\n");
}

TEST(SolveCommand, PlaysOnPastTheLastRow) {
    EXPECT_THAT(cli({"solve", "--marks", "counts", "--rows", "4", "--strategy", "knuth", "--json"}).out,
                StartsWith(R"({"secrets": 360, "total": 1490, "worst": 5,)"));
}

TEST(SolveCommand, OpensWithTheGuessGiven) {
    EXPECT_THAT(
        cli({"solve", "--strategy", "optimal", "--first", "vgbr"}).out,
        StartsWith(
            "360 secrets take 1056 guesses: 2.9333 on average, 4 at worst.\nThe first guess is VGBR."));
}

TEST(SolveCommand, FaultsNameTheirCause) {
    expectFault(cli({"solve"}), "--strategy");
    expectFault(cli({"solve", "--strategy", "luck"}), "luck");
    expectFault(cli({"solve", "--strategy", "knuth", "--threads", "0"}), "--threads must be at least 1");
    expectFault(cli({"solve", "--strategy", "knuth", "--pegs", "7"}), "--pegs must be from 3 to 6");
    expectFault(cli({"solve", "--strategy", "knuth", "--first", "YYOO"}), "the first guess repeats Y");
    expectFault(cli({"solve", "--strategy", "optimal", "--rules", "super"}), "32768 codes is hopeless");
}

TEST(ThreadsFlag, OnlySolveWordsHasAnUpperLimit) {
    EXPECT_EQ(cli({"solve", "--strategy", "knuth", "--threads", "257"}).status, 0);
    const std::string list = std::string(sourceFolder) + "/resources/words/en.txt";
    const auto solveWords = [&](const std::string& threads) {
        return cli({"solve-words", list, "--misses", "6", "--threads", threads});
    };
    EXPECT_EQ(solveWords("256").status, 0);
    expectFault(solveWords("257"), "--threads must be at most 256, not 257");
    expectFault(solveWords("0"), "--threads must be at least 1, not 0");
}

TEST(BookCommand, PrintsABookUnlessThatIsHopeless) {
    EXPECT_THAT(cli({"book", "--rules", "memo-counts"}).out, HasSubstr("# Written by guesswork-cli book."));
    expectFault(cli({"book", "--rules", "super"}), "32768 codes is hopeless");
}

} // namespace
} // namespace guesswork::test

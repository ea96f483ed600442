#include "tests/app/console/run_console.h"

#include <regex>

namespace guesswork::test {
namespace {

TEST(PuzzlesCommand, PrintsJson) {
    const Ran ran = cli({"puzzles", "--rules", "digits", "--count", "2", "--json"});
    const std::string row = R"(\{"guess": "[0-9]{4}", "marks": "[0-3],[0-4]"\})";
    const std::string puzzle = R"(\{"rows": \[)" + row + "(, " + row + R"()+\], "solution": "[0-9]{4}"\})";
    EXPECT_TRUE(std::regex_match(ran.out, std::regex("\\[" + puzzle + ", " + puzzle + "\\]\n"))) << ran.out;
    EXPECT_EQ(ran.err, "");
    EXPECT_EQ(ran.status, 0);
}

TEST(PuzzlesCommand, PrintsASheetWithTheAnswersLast) {
    EXPECT_EQ(cli({"puzzles", "--count", "2", "--seed", "1"}).out,
              "Find the code: 4 of YORBGV, no repeats.\n"
              "Marks, peg by peg: B right place, W wrong place, - neither.\n"
              "\n"
              "Puzzle 1\n"
              "  ORBV  W-WW\n"
              "  VOGB  WBWW\n"
              "\n"
              "Puzzle 2\n"
              "  YVRO  --WW\n"
              "  RBGO  WBWW\n"
              "\n"
              "Answers\n"
              "  1  BOVG\n"
              "  2  GBOR\n");
}

TEST(PuzzlesCommand, TheLevelIsMediumUnlessGiven) {
    const auto at = [](const std::string& level) {
        return cli({"puzzles", "--count", "3", "--seed", "1", "--level", level}).out;
    };
    const std::string byDefault = cli({"puzzles", "--count", "3", "--seed", "1"}).out;
    EXPECT_EQ(at("MEDIUM"), byDefault);
    EXPECT_NE(at("easy"), byDefault);
    EXPECT_NE(at("hard"), byDefault);
}

TEST(PuzzlesCommand, FaultsNameTheirCause) {
    expectFault(cli({"puzzles"}), "--count");
    expectFault(cli({"puzzles", "--count", "0"}), "--count must be from 1 to 500, not 0");
    expectFault(cli({"puzzles", "--count", "501"}), "--count must be from 1 to 500, not 501");
    expectFault(cli({"puzzles", "--count", "many"}), "many is not a whole number");
    expectFault(cli({"puzzles", "--count", "1", "--level", "fiendish"}), "fiendish");
    expectFault(cli({"puzzles", "--count", "1", "--symbols", "3"}), "3 symbols cannot fill 4 pegs");

    const Ran tooMany =
        cli({"puzzles", "--rules", "digits", "--pegs", "3", "--symbols", "3", "--count", "7"});
    expectFault(tooMany, "these rules have only 6 different puzzles, not 7");
    EXPECT_EQ(tooMany.out, "");
}

} // namespace
} // namespace guesswork::test

#include "tests/app/console/run_console.h"

#include <regex>

namespace guesswork::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string times(int count, const std::string& line) {
    std::string lines;
    while (count-- > 0) {
        lines += line;
    }
    return lines;
}

TEST(Score, PrintsTheMarksOfEachKind) {
    EXPECT_EQ(cli({"score", "yrgb", "YOBR"}).out, "B WW\n");
    EXPECT_EQ(cli({"score", "--repeats", "yes", "YORB", "RRRR"}).out, "  B \n");
    EXPECT_EQ(cli({"score", "--marks", "COUNTS", "YRGB", "YOBR"}).out, "1,2\n");
    EXPECT_EQ(cli({"score", "--rules", "digits", "0752", "9025"}).out, "0,3\n");
    EXPECT_EQ(cli({"score", "--rules", "super", "PCYYV", "CPYOO"}).out, "1,2\n");
    EXPECT_EQ(cli({"score", "--pegs", "3", "--symbols", "010", "STY", "SYO"}).out, "BW \n");
}

TEST(Score, FaultsNameTheirCause) {
    expectFault(cli({"score", "YORB", "YYOO"}), "the guess repeats Y");
    expectFault(cli({"score", "YOR", "YORB"}), "the secret must have 4 symbols");
    expectFault(cli({"score", "YORB", "YORP"}), "\"P\", which is not one of YORBGV");
    expectFault(cli({"score", "--pegs", "7", "Y", "Y"}), "--pegs must be from 3 to 6");
    expectFault(cli({"score", "--rows", "3", "Y", "Y"}), "--rows must be from 4 to 15");
    expectFault(cli({"score", "--symbols", "11", "Y", "Y"}), "--symbols must be from 2 to 10");
    expectFault(cli({"score", "--symbols", "3", "Y", "Y"}), "3 symbols cannot fill 4 pegs");
    expectFault(cli({"score", "--rules", "chess", "Y", "Y"}), "chess");
    expectFault(cli({"scroe"}), "scroe");
    expectFault(cli({}), "command");
}

TEST(MemoCommand, ARefusedGuessCostsNoRow) {
    const Ran ran = cli({"memo", "--secret", "YRGB"}, "yobr\r\nYYYY\r\n\r\nY R G B\nunread");
    EXPECT_EQ(ran.out, "B WW\nBBBB\nThe guesser wins in 2 rows.\n");
    EXPECT_THAT(ran.err, HasSubstr("repeats Y"));
    EXPECT_EQ(ran.unread, "unread");
    EXPECT_EQ(ran.status, 0);
}

TEST(MemoCommand, ALostSecretIsShownAsOnItsBoard) {
    EXPECT_THAT(cli({"memo", "--secret", "YRGB"}, times(6, "YOBR\n")).out,
                EndsWith("B WW\nThe setter wins. The secret was YRGB.\n"));
    const std::string tenRows = times(10, "1234\n");
    EXPECT_EQ(cli({"memo", "--rules", "digits", "--secret", "7052"}, tenRows).out,
              times(10, "0,1\n") + "The setter wins.\n");
    EXPECT_THAT(cli({"memo", "--rules", "digits", "--secret", "7052", "--reveal"}, tenRows).out,
                EndsWith("The secret was 7052.\n"));
}

TEST(MemoCommand, ASeedFixesTheSecret) {
    const auto game = [](const char* seed) { return cli({"memo", "--seed", seed}, times(6, "YOBR\n")).out; };
    EXPECT_EQ(game("7"), game("7"));
    EXPECT_NE(game("7"), game("8"));
    // Scripts may rely on a seed, so what it means must never change.
    EXPECT_THAT(game("3"), EndsWith("The secret was VRGO.\n"));
    expectFault(cli({"memo", "--seed", "-1"}), "not a whole number");
}

TEST(MemoCommand, InputThatEndsEarlyIsAFaultAndLeaksNothing) {
    const Ran one = cli({"memo", "--rules", "digits", "--secret", "7052"}, "1234\n");
    const Ran other = cli({"memo", "--rules", "digits", "--secret", "4567"}, "1234\n");
    expectFault(one, "ended before");
    EXPECT_EQ(one.out + one.err, other.out + other.err);
}

TEST(Hint, CountsTheCodesLeftAndSuggestsAGuess) {
    EXPECT_TRUE(
        std::regex_match(cli({"hint", "--rules", "digits", "--json", "1234=0,1", "5678=0,2", "9025=1,2"}).out,
                         std::regex("\\{\"remaining\": 23, \"guess\": \"[0-9]{4}\"\\}\n")));
    EXPECT_EQ(cli({"hint", "--json", "yobr=b-ww"}).out, cli({"hint", "--json", "YOBR=B WW"}).out);
    EXPECT_EQ(cli({"hint", "YOBR=BBWW"}).out, "Codes left: 1\nBest guess: YORB\n");
}

TEST(Hint, NamesTheRowsThatClash) {
    const Ran ran = cli({"hint", "--rules", "mastermind", "--json", "YYYY=0,0", "GGVV=0,0", "YYOO=3,0"});
    EXPECT_EQ(ran.out, "{\"remaining\": 0, \"clash\": [1, 3]}\n");
    expectFault(ran, "rows 1, 3 cannot all be true");
}

TEST(Hint, FaultsNameTheirCause) {
    expectFault(cli({"hint", "YOBR"}), "GUESS=MARKS");
    expectFault(cli({"hint", "YOBR=1,2"}), "one of B, W and -");
    expectFault(cli({"hint", "YOBR=BW"}), "each of the 4 pegs");
    expectFault(cli({"hint", "--rules", "digits", "1234=0,1", "5678=3,2"}), "row 2 must be two numbers");
}

} // namespace
} // namespace guesswork::test

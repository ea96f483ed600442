#include "tests/app/console/run_console.h"
#include "tests/support/test_files.h"

namespace guesswork::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

std::string block(const std::string& word, int misses) {
    return ' ' + word + "\n +----+\n" + (misses > 0 ? " |/   |\n |    O\n" : " |/\n |\n") +
           (misses > 1 ? " |   /|\\\n" : " |\n") + (misses > 2 ? " |   / \\\n" : " |\n") + "-+-\n\n";
}

TEST(Penjat, ThePublicSamplesMatchByteForByte) {
    const auto folder = referenceFolder() / "penjat";
    if (!exists(folder)) {
        GTEST_SKIP() << "the reference samples are not beside this checkout";
    }
    for (const std::string sample : {"win", "loss"}) {
        const Ran ran = cli({"penjat"}, contentOf(folder / (sample + ".in")));
        EXPECT_EQ(ran.out, contentOf(folder / (sample + ".out")));
        EXPECT_EQ(ran.status, 0);
    }
}

TEST(Penjat, ARepeatedHitChangesNothingAndARepeatedMissCounts) {
    const Ran ran = cli({"penjat"}, "BANANA A A X X X B");
    EXPECT_EQ(ran.out, block("******", 0) + block("*A*A*A", 0) + block("*A*A*A", 0) + block("*A*A*A", 1) +
                           block("*A*A*A", 2) + block("*A*A*A", 3) + " FINAL\n");
    EXPECT_EQ(ran.unread, "B");
    EXPECT_EQ(ran.status, 0);
}

TEST(Penjat, RepeatsCanBeForgiven) {
    EXPECT_THAT(cli({"penjat", "--forgive-repeats"}, "BANANA X X X B A N").out,
                EndsWith(block("BANANA", 1) + " FINAL\n"));
}

TEST(Penjat, CaseLineEndsAndAByteOrderMarkDoNotMatter) {
    const std::string clean = cli({"penjat"}, "BANANA\nB\nA\nN\n").out;
    EXPECT_EQ(cli({"penjat"}, "\uFEFFbanana\r\nb\r\n\r\nA\rn").out, clean);
}

TEST(Penjat, TheAlphabetCanBeChosen) {
    EXPECT_THAT(cli({"penjat"}, "čebela c").out, EndsWith(block("Č*****", 0)));
    EXPECT_THAT(cli({"penjat", "--language", "sl"}, "čebela c").out, EndsWith(block("******", 1)));
}

TEST(Penjat, FaultsNameTheirCause) {
    const Ran early = cli({"penjat"}, "BANANA A");
    expectFault(early, "ended before");
    EXPECT_THAT(early.out, Not(HasSubstr("FINAL")));
    expectFault(cli({"penjat"}, ""), "empty");
    expectFault(cli({"penjat"}, "GIRAFFE A"), "has 7 letters, not six");
    expectFault(cli({"penjat"}, "BANANA 5"), "\"5\" is not one letter");
    expectFault(cli({"penjat"}, "RATOL\xCD A"), "not UTF-8");
    expectFault(cli({"penjat"}, std::string(5000, 'A')), "over 4096 bytes");
}

} // namespace
} // namespace guesswork::test

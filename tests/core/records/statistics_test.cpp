#include "core/formats/result_lines.h"
#include "core/records/statistics.h"
#include "tests/support/test_files.h"

#include <gmock/gmock.h>

namespace guesswork {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr memo::Rules colours;

std::string win(std::uint64_t game, int guesses, bool hinted = false) {
    return toLogLine(GameResult{game, colours, true, guesses, hinted});
}

std::string loss(std::uint64_t game, bool hinted = false) {
    return toLogLine(GameResult{game, colours, false, colours.rows, hinted});
}

std::string replaced(std::string line, std::string_view part, std::string_view by) {
    return line.replace(line.find(part), part.size(), by);
}

TEST(Statistics, TheSampleOfVersion1IsRead) {
    const Statistics read = readStatistics(test::sample("results-1.jsonl"));
    EXPECT_EQ(read.skippedLines, 0);
    EXPECT_THAT(read.records, ElementsAre(Record{hangman::Rules::penjat(), {2, 1, 0, 1, {{6, 1}}}},
                                          Record{hangman::Rules::classic(8), {}, {1, 1, 1, 1, {{11, 1}}}},
                                          Record{*memo::rulesNamed("memo-repeats"), {1, 1, 1, 1, {{4, 1}}}},
                                          Record{*memo::rulesNamed("digits"), {}, {1, 1, 1, 1, {{7, 1}}}}));
}

TEST(Statistics, TheSampleOfVersion2IsRead) {
    const Statistics read = readStatistics(test::sample("results-2.jsonl"));
    EXPECT_EQ(read.skippedLines, 0);
    // Of three games that were left, one was taken up again and won, and one is still being played.
    EXPECT_THAT(read.records, ElementsAre(Record{*memo::rulesNamed("digits"), {2, 1, 1, 1, {{2, 1}}}}));
}

TEST(Statistics, EveryRuleSetIsReadBackAndCountedApart) {
    std::vector<AnyRules> all{hangman::Rules::penjat(), memo::Rules{.board = memo::Board::Digits}};
    for (int misses = hangman::missesRange.least; misses <= hangman::missesRange.most; ++misses) {
        all.emplace_back(hangman::Rules::classic(misses));
    }
    for (const memo::NamedRules& set : memo::ruleSets) {
        all.emplace_back(set.rules);
    }
    std::string log;
    for (const AnyRules& rules : all) {
        const GameResult result{log.size(), rules, true, 3, false};
        EXPECT_EQ(readLogLine(toLogLine(result)), LogEntry(result));
        log += toLogLine(result);
    }
    EXPECT_EQ(readStatistics(log).records.size(), all.size());
}

TEST(Statistics, HintedGamesNeitherLengthenNorBreakTheOtherStreak) {
    const std::string log =
        win(1, 3) + loss(2, true) + win(3, 3) + win(4, 2, true) + win(5, 6) + loss(6) + win(7, 1);
    EXPECT_THAT(readStatistics(log).records,
                ElementsAre(Record{colours, {5, 4, 1, 3, {{1, 1}, {3, 2}, {6, 1}}}, {2, 1, 1, 1, {{2, 1}}}}));
}

TEST(Statistics, AGameThatEndsTwiceCountsAsItEndedLast) {
    EXPECT_THAT(readStatistics(loss(1) + win(2, 4) + win(1, 5, true)).records,
                ElementsAre(Record{colours, {1, 1, 1, 1, {{4, 1}}}, {1, 1, 1, 1, {{5, 1}}}}));
}

TEST(Statistics, NothingBeforeAResetCounts) {
    const Statistics read = readStatistics(win(1, 2) + "rubbish\n" + toLogLine(Reset()) + win(2, 3));
    EXPECT_THAT(read.records, ElementsAre(Record{colours, {1, 1, 1, 1, {{3, 1}}}}));
    EXPECT_EQ(read.skippedLines, 0);
}

TEST(Statistics, ALineTornAnywhereCostsOnlyItself) {
    const std::string line = win(2, 3);
    for (std::size_t length = 1; length < line.size() - 1; ++length) {
        const Statistics read = readStatistics(win(1, 3) + line.substr(0, length) + "\r\n\n" + win(3, 3));
        EXPECT_EQ(read.skippedLines, 1);
        EXPECT_EQ(read.recordOf(colours).unaided.streak, 2);
    }
}

TEST(Statistics, EveryValueIsChecked) {
    const std::string row = win(7, 3);
    const std::string word = toLogLine(GameResult{7, hangman::Rules::penjat(), true, 6, false});
    const std::string reset = toLogLine(Reset());
    for (const std::string& line : {replaced(row, "result\":1", "result\":2"),
                                    replaced(reset, "result\":1", "result\":2"),
                                    replaced(reset, "true", "false"),
                                    replaced(row, "\"7\"", "7"),
                                    replaced(row, "\"7\"", "\"7x\""),
                                    replaced(row, "\"7\"", "\"18446744073709551616\""),
                                    replaced(row, "memo", "chess"),
                                    replaced(row, "colours", "shapes"),
                                    replaced(row, "positions", "none"),
                                    replaced(row, "pegs\":4", "pegs\":7"),
                                    replaced(row, "pegs\":4", "pegs\":4294967300"),
                                    replaced(row, "symbols\":6", "symbols\":3"),
                                    replaced(row, "rows\":6", "rows\":6.5"),
                                    replaced(row, "guesses\":3", "guesses\":0"),
                                    replaced(row, "guesses\":3", "guesses\":-3"),
                                    replaced(row, "guesses\":3", "guesses\":7"),
                                    replaced(row, "won\":true", "won\":1"),
                                    replaced(row, "hinted", "helped"),
                                    replaced(row, "}", std::string_view("}\0{", 3)),
                                    replaced(word, "misses\":3", "misses\":4"),
                                    replaced(word, "penjat", "\xFF"),
                                    replaced(word, "guesses\":6", "guesses\":500"),
                                    std::string("[1]"),
                                    std::string(100'000, '[')}) {
        const Statistics read = readStatistics(line);
        EXPECT_EQ(read.skippedLines, 1) << line;
        EXPECT_THAT(read.records, IsEmpty()) << line;
    }
}

} // namespace
} // namespace guesswork

// What earns a star, what the review says of it, and a new player's first words.
#include "core/solver/clash.h"
#include "core/text/language.h"
#include "core/words/built_in.h"
#include "core/words/levels.h"
#include "tests/support/play.h"

#include <set>

namespace guesswork::test {
namespace {

using namespace command;
using enum proof::Verdict;
using Kind = proof::Mismatch::Kind;
using testing::ElementsAre;

MemoBoardView reviewed(std::string_view rules, std::string_view secret, std::string_view keys) {
    Play play;
    play.send(memoCode(secret, rules));
    play.type(keys);
    return std::get<MemoBoardView>(play.fullView());
}

std::vector<proof::Verdict> verdictsOf(const MemoBoardView& view) {
    std::vector<proof::Verdict> verdicts;
    std::ranges::transform(view.review.value().rows, std::back_inserter(verdicts),
                           &proof::RowReview::verdict);
    return verdicts;
}

Play newPlayer(const std::string& language, Seed seed = 1) {
    Play play(seed);
    play.state = {};
    play.send(Start{language});
    return play;
}

TEST(Stars, BestPlayEarnsThreeHoweverLongItTakes) {
    const memo::Rules rules;
    int longest = 0;
    std::vector<memo::Code> secrets = memo::allCodes(rules);
    Random(1).keep(secrets, 30);
    for (const memo::Code& secret : secrets) {
        Play play;
        play.send(PlayCode{MemoChallenge{rules, secret}});
        while (!play.game().isOver()) {
            play.guess(solver::advise(rules, play.memo().round.rows)->guess);
        }
        const auto view = std::get<MemoBoardView>(play.fullView());
        EXPECT_THAT(verdictsOf(view), testing::Each(testing::AnyOf(Best, Solved)));
        EXPECT_EQ(view.frame.ending.stars, 3);
        longest = std::max(longest, view.rowsPlayed());
    }
    EXPECT_GE(longest, 4);
}

TEST(Stars, ALuckyGameWithAFaultEarnsTwo) {
    const MemoBoardView view = reviewed("memo", "RBGY", "YORB OBGY RBGY ");
    EXPECT_THAT(verdictsOf(view), ElementsAre(Best, Slip, Solved));
    EXPECT_EQ(view.frame.ending.stars, 2);
    EXPECT_EQ(view.review->skill(), 6);
    EXPECT_GT(view.review->rows[1].luck, 0.67);
}

TEST(Stars, OrdinaryOpeningsAndGoodTestsCostNothing) {
    EXPECT_EQ(reviewed("mastermind", "GVRY", "YYYY GVRY ").frame.ending.stars, 3);
    EXPECT_EQ(reviewed("mastermind", "GVRY", "YYOO RRBB GGVV GVRY ").frame.ending.stars, 3);
    const MemoBoardView digits = reviewed("digits", "7052", "123456787052");
    EXPECT_TRUE(digits.review->rows[1].mismatch);
    EXPECT_EQ(digits.frame.ending.stars, 3);
    EXPECT_THAT(verdictsOf(reviewed("digits", "2143", "123456782143")), ElementsAre(Best, Wasted, Solved));
}

TEST(Stars, AgreeWithTheReviewWhichAlwaysHasItsReasons) {
    Random random(24);
    std::map<int, int> games;
    for (int game = 0; game < 60; ++game) {
        const memo::Rules rules{3, 5, game % 2 == 0,
                                game % 4 < 2 ? memo::Marking::Positions : memo::Marking::Counts, 15};
        Play play;
        play.send(PlayCode{MemoChallenge{rules, memo::randomCode(rules, random)}});
        while (!play.game().isOver()) {
            const memo::Code guess = memo::randomCode(rules, random);
            const std::vector<memo::Row> rows = play.memo().round.rows;
            if (!solver::contradictedRow(rules, rows, guess) ||
                (random.below(60) == 0 && std::ranges::count(rows, guess, &memo::Row::guess) == 0)) {
                play.guess(guess);
            }
        }
        const auto view = std::get<MemoBoardView>(play.fullView());
        const proof::Review& review = view.review.value();
        ++games[play.game().stars()];
        EXPECT_EQ(view.frame.ending.stars, play.game().stars());
        EXPECT_EQ(review.skill() == proof::Review::fullFigure, play.game().stars() == 3);
        for (const proof::RowReview& row : review.rows) {
            EXPECT_TRUE(!proof::isFault(row.verdict) || (row.mismatch && row.better));
            EXPECT_TRUE(!row.better || row.better->usually < row.left.usually);
        }
    }
    EXPECT_GT(games[2], 10);
    EXPECT_GT(games[3], 10);
}

TEST(Review, NamesTheRowAndThePegsThatAGuessWentAgainst) {
    const MemoBoardView view = reviewed("memo", "RBGY", "YORB OBGY YBGR RBGY ");
    EXPECT_THAT(verdictsOf(view), ElementsAre(Best, Slip, Wasted, Solved));
    const proof::Review& review = *view.review;
    EXPECT_EQ(review.rows[0].left.thisTime, 22);
    EXPECT_EQ(review.faultIn(1)->row, 0);
    EXPECT_EQ(review.faultIn(1)->kind, Kind::Out);
    EXPECT_TRUE(review.pointsAt(1, 0, 1) && review.pointsAt(1, 1, 0));
    EXPECT_FALSE(review.pointsAt(1, 0, 0) || review.pointsAt(0, 0, 1));
    EXPECT_EQ(review.rows[2].better, (proof::Leaving{*view.round.secret, 0, 0}));
}

/// Whether what the reason says of the secret is true of `code`.
bool holdsFor(const memo::Code& code, const proof::Mismatch& why, const memo::Code& row) {
    const memo::Marks counted = memo::score(code, row, memo::Marking::Counts);
    switch (why.kind) {
    case Kind::Repeated: return code != row;
    case Kind::Out: return code.count(why.symbol) == 0;
    case Kind::Belongs: return code[why.place] == why.symbol;
    case Kind::NotThere: return code[why.place] != why.symbol;
    case Kind::Missing: return code.count(why.symbol) > 0;
    case Kind::Copies:
        return why.shown > why.kept ? code.count(why.symbol) > why.kept : code.count(why.symbol) < why.kept;
    case Kind::Shared: return code.size() - counted.count(memo::Mark::None) == why.shown;
    case Kind::SharedPlaces: break;
    }
    return counted.count(memo::Mark::Black) == why.shown;
}

TEST(Review, EveryReasonIsTrueOfTheSecretAndFalseOfTheGuess) {
    std::set<Kind> kinds;
    Random random(5);
    for (int trial = 0; trial < 20'000; ++trial) {
        const memo::Rules rules{4, 4, true,
                                trial % 2 == 0 ? memo::Marking::Positions : memo::Marking::Counts};
        const memo::Code secret = memo::randomCode(rules, random);
        const memo::Code first = memo::randomCode(rules, random);
        const memo::Code guess = memo::randomCode(rules, random);
        const std::vector<memo::Row> rows{{first, memo::score(secret, first, rules.marking)}};
        if (const auto why = proof::mismatchOf(rules, rows, guess)) {
            kinds.insert(why->kind);
            ASSERT_TRUE(holdsFor(secret, *why, first) && !holdsFor(guess, *why, first)) << trial;
        }
    }
    EXPECT_EQ(kinds.size(), 8);
}

TEST(Review, LuckIsApartFromSkill) {
    const MemoBoardView atOnce = reviewed("memo", "RBGY", "RBGY ");
    EXPECT_EQ(atOnce.review->luck(), 10);
    const MemoBoardView slowly = reviewed("digits", "7052", "1234567820577052");
    EXPECT_LT(slowly.review->rows[0].luck, 0.2); // One digit in a wrong place is the commonest answer.
    EXPECT_LT(slowly.review->luck(), 8);
    EXPECT_EQ(slowly.review->skill(), atOnce.review->skill());
}

TEST(Stars, AClueThatNobodyAskedForIsNoHelp) {
    Play play = newPlayer("en");
    const auto winsThree = [&play] {
        EXPECT_NE(play.hangman().round->clue, "");
        play.restart();
        play.win();
        return play.hangman().frame.ending.stars == 3;
    };
    EXPECT_TRUE(winsThree());
    play.send(ChooseRules{hangman::Rules::penjat()});
    play.send(ChooseEasyWords{true});
    for (std::size_t topic = 0; topic < play.hangman().topics.size();
         ++topic) { // Some have too few easy words.
        play.send(ChooseTopic{static_cast<words::Topic>(topic)});
        EXPECT_TRUE(winsThree()) << topic;
    }
    play.send(PlayList{listOf("Pets", {"cat", "dog"})});
    play.send(Toggle{&Preferences::alwaysShowsClue});
    EXPECT_FALSE(winsThree()); // For this word it was asked for.
    play.send(NewGame());
    EXPECT_TRUE(winsThree());
}

TEST(Stars, TheWorkingOfAReviewOrOfTheComputerIsNoHelpInTheNextGame) {
    Play play;
    play.send(ShowBoard{BoardId::Colours});
    play.guess(play.secretCode());
    play.send(Toggle{&Preferences::showsWorking});
    play.send(NewGame());
    EXPECT_FALSE(play.game().attempt.hinted);
    play.send(ChooseMode{Mode::ComputerGuesses});
    play.send(Toggle{&Preferences::showsWorking});
    play.send(ChooseMode{Mode::Solo});
    EXPECT_FALSE(play.game().attempt.hinted);
    play.send(Toggle{&Preferences::showsWorking});
    play.guess(play.secretCode());
    EXPECT_EQ(play.game().stars(), 2);
    play.send(NewGame());
    EXPECT_TRUE(play.memo().coaching.showsWorking);
}

TEST(FirstWords, AreEasyAndGetHarderAsTheyAreWon) {
    for (const std::string& language : text::languageCodes()) {
        Play play = newPlayer(language);
        const auto entry = [&] {
            return *words::findWord(*words::builtInWords(language), play.secretWord());
        };
        for (int lost = 0; lost < 5; ++lost) {
            play.send(GiveUp());
            play.send(NewGame());
            EXPECT_TRUE(entry().isEasy && entry().letters <= 4) << entry().word;
        }
        for (int wins = 0; wins < words::winsToAllWords; ++wins) {
            EXPECT_TRUE(wins < 7 ? entry().isEasy : entry().letters <= 7) << entry().word;
            EXPECT_EQ(play.wordGame().clueIsGiven, wins < 5);
            const text::Alphabet keys = play.hangman().alphabet;
            for (const text::Key key : keys.allKeys()) {
                if (hangman::Round(*play.wordGame().round).guess(text::textOf(key)).kind ==
                    hangman::Answer::Kind::Hit) {
                    play.send(GuessLetter{text::textOf(key)});
                }
            }
            EXPECT_EQ(play.hangman().frame.ending.stars, 3);
            play.restart();
            play.send(NewGame());
        }
        EXPECT_EQ(play.wordGame().words.firstWins, std::nullopt);
    }
}

TEST(FirstWords, GiveWayToATopicAndToASeed) {
    Play play = newPlayer("en");
    play.send(ChooseTopic{words::Topic{11}});
    EXPECT_EQ(play.hangman().wordTopic, "Space and science");
    EXPECT_FALSE(play.wordGame().clueIsGiven);

    Play veteran;
    play = newPlayer("en");
    for (Play* each : {&play, &veteran}) {
        each->environment = Environment(7);
        each->send(Start{.language = "en", .afresh = true});
    }
    for (int game = 0; game < 5; ++game) {
        EXPECT_EQ(play.win(), veteran.win());
        play.send(NewGame());
        veteran.send(NewGame());
    }
}

} // namespace
} // namespace guesswork::test

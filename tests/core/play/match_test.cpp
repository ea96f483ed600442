#include "core/formats/progress_lines.h"
#include "core/words/spell_checker.h"
#include "tests/support/play.h"
#include "tests/support/test_files.h"

namespace guesswork::test {
namespace {

using namespace command;
using solver::Strength;
using End = RoundResult::End;

StartMatch matchOn(std::vector<BoardId> boards, int length = 1, Seat second = {"Ben"}) {
    return {{{Seat{"Anna"}, std::move(second)}, std::move(boards), length}};
}

/// Sets the secret 7052, and then guesses.
void playDigits(Play& play, const std::string& guesses) {
    play.type("7052");
    play.type(guesses);
}

/// Plays the computer's guesses until the round is over, and returns them.
std::vector<BoardView> letComputerGuess(Play& play) {
    std::vector<BoardView> seen;
    while (!play.state.game().isOver()) {
        seen.push_back(play.fullView());
        if (const auto* words = std::get_if<HangmanBoardView>(&seen.back())) {
            play.send(AnswerLetter{words->computersLetter().value(), {}});
        } else {
            const memo::Code guess = std::get<MemoBoardView>(seen.back()).draft.code().value();
            play.send(Check{guess});
        }
    }
    return seen;
}

TEST(Match, GoesRoundAllThreeBoardsAndSurvivesARestartAtEveryStep) {
    Play play;
    play.send(matchOn({BoardId::Hangman, BoardId::Colours, BoardId::Digits}, 3));
    const std::vector<std::pair<std::string, std::string>> rounds{
        {"banana", "xban"}, {"banana", "xyz"}, {"YRGB ", "YOBR YRGB "},
        {"YRGB ", "YRGB "}, {"7052", "7052"},  {"7052", "123456787052"}};
    for (int round = 0; round < 6; ++round) {
        const auto& [secret, guesses] = rounds[round];
        play.restart();
        EXPECT_EQ(play.state.game().handOver, HandOver::LookAway);
        EXPECT_EQ(play.state.match->setterOf(play.state.match->round), round % 2);
        round < 2 ? play.setWord(secret) : play.type(secret);
        play.restart();
        EXPECT_EQ(play.state.game().handOver, HandOver::TakeOver);
        play.type(guesses);
        play.restart();
        play.send(NewGame());
    }
    play.restart();
    // Anna: 0 + 8 + 10. Ben: 5 + 7 + 12.
    EXPECT_EQ(play.memo().frame.score.points, (std::array{18, 24}));
    EXPECT_TRUE(play.state.match->showsWinner);
    EXPECT_EQ(play.memo().frame.headToHead, (HeadToHead{{0, 1}}));
    EXPECT_EQ(play.log, "");
    play.send(Rematch());
    EXPECT_EQ(play.hangman().frame.score, (Score{{0, 0}, 1}));
}

TEST(Match, EachMoveWithHelpCostsPointsButASolveStillCounts) {
    Play play;
    play.send(matchOn({BoardId::Digits}, 2));
    playDigits(play, "");
    play.send(ShowHint{HintStep::Question});
    play.send(ShowHint{HintStep::Guess});
    play.type("7052");
    play.send(NewGame());
    playDigits(play, "");
    play.send(Toggle{&Preferences::showsWorking});
    play.type("12345678901234567052");
    play.send(NewGame());
    playDigits(play, "7052");
    EXPECT_THAT(play.state.match->results,
                testing::ElementsAre(RoundResult{End::Solved, 1, 9, 1}, RoundResult{End::Solved, 5, 5, 5},
                                     RoundResult{End::Solved, 1, 9, 0}));
    EXPECT_EQ(play.state.match->points(), (std::array{1, 22}));
}

TEST(Match, AHandicapAddsTriesForOnePlayerAndLeavesTheRulesAsTheyWere) {
    Play play;
    play.send(matchOn({BoardId::Hangman, BoardId::Colours}, 2, {"Ben", 2}));
    EXPECT_EQ(play.hangman().rules, hangman::Rules::classic(5));
    for (int round = 0; round < 2; ++round) {
        play.setWord("banana");
        play.win();
        play.send(NewGame());
        EXPECT_TRUE(round == 1 || play.hangman().rules == hangman::Rules::classic(3));
    }
    EXPECT_EQ(play.memo().rules().rows, 8);
    play.send(EndMatch());
    EXPECT_EQ(play.memo().rules().rows, 6);
    EXPECT_EQ(play.state.hangman().rules, hangman::Rules::penjat());
}

TEST(Match, NoWayOutOfARoundDodgesItsLoss) {
    Play play;
    play.send(matchOn({BoardId::Digits}, 2));
    playDigits(play, "1234");
    EXPECT_EQ(play.state.stakeOf(NewGame(), play.environment), Stake::Round);
    for (const Command& leaving :
         std::vector<Command>{ChooseMode{Mode::Solo}, memoCode("1234"), PlayDaily{BoardId::Digits},
                              SetTeams{{"", ""}}, EndMatch(), ResetScore()}) {
        EXPECT_EQ(play.state.stakeOf(leaving, play.environment), Stake::Match);
    }
    EXPECT_EQ(play.state.stakeOf(ChooseLanguage{"sl"}, play.environment), Stake::Nothing);
    play.send(TakeBack());
    play.send(Undo());
    EXPECT_EQ(play.memo().rowsPlayed(), 1);
    play.send(NewGame());
    play.send(TakeBack());
    play.send(NewGame());
    playDigits(play, "");
    play.send(NoteSecretSeen());
    EXPECT_THAT(play.state.match->results,
                testing::ElementsAre(testing::Field(&RoundResult::end, End::GaveUp),
                                     testing::Field(&RoundResult::end, End::Looked)));
    EXPECT_EQ(play.state.match->points(), (std::array{0, 0}));
}

TEST(HandOver, KeysDoNothingUntilTheGuesserTakesOverAndTheSetterMayStartAgain) {
    Play play;
    play.send(ShowBoard{BoardId::Digits});
    play.send(ChooseMode{Mode::TwoPlayers});
    play.type("12345");
    EXPECT_TRUE(play.memo().draft.isEmpty());
    play.send(Proceed());
    play.send(ReenterSecret());
    EXPECT_TRUE(play.memo().setting && play.memo().draft.isEmpty());
    playDigits(play, "1234");
    play.send(ReenterSecret());
    play.type("7052");
    EXPECT_EQ(play.memo().frame.score, (Score{{0, 1}, 0}));
}

TEST(HandOver, ALookForfeitsTheRoundOutsideAMatchToo) {
    Play play;
    play.send(ChooseMode{Mode::TwoPlayers});
    play.setWord("banana");
    play.send(NoteSecretSeen());
    play.send(TakeBack());
    play.restart();
    EXPECT_TRUE(play.hangman().frame.isForfeited);
    EXPECT_EQ(play.hangman().frame.score, (Score{{1, 0}, 0}));
}

TEST(HandOver, AnUnknownWordIsQuestionedUntilTheSetterInsists) {
    const ScratchFolder folder;
    std::ignore = folder.write("x.aff", "SET ISO8859-2\nSFX S Y 1\nSFX S 0 s .\n");
    const words::SpellChecker checker({folder.write("x.dic", "3\nbadger/S\nParis\n\xB9ola\n")});
    for (const char* known : {"badgers", "BADGER", "paris", "Šola, badger!"}) {
        EXPECT_TRUE(checker.accepts(known)) << known;
    }
    EXPECT_TRUE(words::SpellChecker({}).accepts("rabbti"));

    Play play;
    play.environment.isSpeltRightly = [&checker](const std::string&, const std::string& word) {
        return checker.accepts(word);
    };
    play.send(ChooseMode{Mode::TwoPlayers});
    play.setWord("rabbti");
    EXPECT_TRUE(play.hangman().wordIsUnknown && !play.hangman().round);
    play.send(SetSecret{play.hangman().rules, true});
    EXPECT_EQ(play.secretWord(), "rabbti");
    play.send(ReenterSecret());
    play.setWord("rabbit"); // It is built in.
    EXPECT_EQ(play.secretWord(), "rabbit");
}

TEST(ComputerSeat, ItsGuessDependsOnlyOnTheAnswersAtEveryStrength) {
    for (const Strength strength : {Strength::Easy, Strength::Medium, Strength::Hard}) {
        for (const BoardId board : {BoardId::Hangman, BoardId::Digits}) {
            const auto firstView = [&](const std::string& secret) {
                Play play;
                play.send(matchOn({board}, 1, {"", 0, strength}));
                play.send(NewGame()); // The person gives up their own round.
                play.send(NewGame());
                board == BoardId::Hangman ? play.setWord(secret) : play.type(secret);
                play.restart();
                return letComputerGuess(play).front();
            };
            EXPECT_TRUE(board == BoardId::Hangman ? firstView("banana") == firstView("turtle")
                                                  : firstView("7052") == firstView("1234"));
        }
    }
}

TEST(ComputerSeat, AStrongerOneScoresMore) {
    for (const BoardId board : {BoardId::Hangman, BoardId::Digits}) {
        std::vector<int> totals;
        for (const Strength strength : {Strength::Easy, Strength::Medium, Strength::Hard}) {
            int total = 0;
            for (Seed seed = 0; seed < 40; ++seed) {
                Play play(seed);
                play.send(ChooseRules{hangman::Rules::classic()});
                play.send(matchOn({board}, 1, {"", 0, strength}));
                const Challenge secret = play.state.game().challenge().value();
                play.send(NewGame());
                play.send(NewGame());
                if (const auto* code = std::get_if<MemoChallenge>(&secret)) {
                    play.type(memo::toText(code->secret, code->rules));
                } else {
                    play.setWord(std::get<WordChallenge>(secret).word);
                }
                letComputerGuess(play);
                total += play.state.match->points()[1];
            }
            totals.push_back(total);
        }
        EXPECT_TRUE(totals[0] < totals[1] && totals[1] < totals[2]) << testing::PrintToString(totals);
    }
}

TEST(ComputerSeat, GivingUpOnItDoesNotRobItOfItsPoints) {
    Play play;
    play.send(matchOn({BoardId::Digits}, 1, {"", 0, Strength::Easy}));
    play.send(NewGame());
    play.send(NewGame());
    play.type("7052");
    play.send(NewGame());
    EXPECT_EQ(play.state.match->points(), (std::array{0, 12}));
}

TEST(ComputerGuesser, TakesAPhraseThatIsOnlyInAPersonsHead) {
    Play play;
    play.send(ChooseRules{hangman::Rules::classic()});
    play.send(ChooseMode{Mode::ComputerGuesses});
    play.send(ChooseLength{{3, 5}});
    play.send(AnswerLetter{U'E', {2, 3, 6}});
    play.restart();
    EXPECT_EQ(tiles(*play.hangman().round), "**E **E**");
}

TEST(HeadToHead, IsKeptByNameWhateverTheSeatOrTheCase) {
    const Progress progress = readProgress(sample("progress-2.jsonl"));
    EXPECT_EQ(progress.headToHead({Seat{"ben"}, Seat{"Anna"}}), (HeadToHead{{2, 0}, 1}));
    EXPECT_EQ(progress.headToHead({Seat{"Anna"}, Seat{"", 0, Strength::Easy}}), (HeadToHead{{1, 0}}));
    EXPECT_EQ(progress.headToHead({Seat{"Anna"}, Seat{"", 0, Strength::Hard}}), HeadToHead());
    EXPECT_THAT(sample("progress-2.jsonl"),
                testing::StartsWith(toProgressLine(FinishedMatch{1, {"ANNA", "BEN"}, {3, 9}})));
}

} // namespace
} // namespace guesswork::test

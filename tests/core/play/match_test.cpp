#include "core/formats/progress_lines.h"
#include "core/words/spell_checker.h"
#include "tests/support/play.h"
#include "tests/support/test_files.h"

namespace guesswork::test {
namespace {

using namespace command;
using solver::Strength;
using End = RoundResult::End;

/// Hangman is El penjat.
void startMatch(Play& play, const std::vector<BoardId>& boards, int length = 1,
                const Seat& second = {"Ben"}) {
    MatchPlan plan{{Seat{"Anna"}, second}, {}, length};
    for (const BoardId id : boards) {
        plan.games.push_back(isMemo(id) ? infoOf(id).firstRules : hangman::Rules::penjat());
    }
    play.send(PlayTwo{boards.front()});
    play.send(StartMatch{plan});
}

/// The person gives up their own round, and then has to set a secret.
void goToComputersRound(Play& play) {
    play.send(GiveUp());
    play.send(NewGame());
}

void knowNoWords(Play& play) {
    play.environment.isSpeltRightly = [](const std::string&, const std::string&) { return false; };
}

/// Sets the secret 7052, and then guesses.
void playDigits(Play& play, const std::string& guesses) {
    play.type("7052");
    play.type(guesses);
}

/// Plays the computer's guesses until the round is over, and returns them.
std::vector<PageView> letComputerGuess(Play& play) {
    std::vector<PageView> seen;
    play.proceed();
    while (!play.game().isOver()) {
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
    startMatch(play, {BoardId::Hangman, BoardId::Colours, BoardId::Digits}, 3);
    const std::vector<std::pair<std::string, std::string>> rounds{
        {"banana", "xban"}, {"banana", "xyz"}, {"YRGB ", "YOBR YRGB "},
        {"YRGB ", "YRGB "}, {"7052", "7052"},  {"7052", "123456787052"}};
    for (int round = 0; round < 6; ++round) {
        const auto& [secret, guesses] = rounds[round];
        play.restart();
        EXPECT_EQ(play.match().handOver, HandOver::LookAway);
        EXPECT_EQ(play.match().match.setter(), round % 2);
        round < 2 ? play.setWord(secret) : play.type(secret);
        play.restart();
        EXPECT_EQ(play.match().handOver, round < 4 ? HandOver::TakeOver : HandOver::Entered);
        play.type(guesses);
        play.restart();
        play.send(NewGame());
    }
    play.restart();
    // Anna: 0 + 8 + 10. Ben: 5 + 7 + 12.
    EXPECT_EQ(play.match().match.points(), (std::array{18, 24}));
    EXPECT_TRUE(play.match().match.showsWinner);
    EXPECT_EQ(play.match().headToHead, (HeadToHead{{0, 1}}));
    EXPECT_EQ(play.log, "");
    play.send(Rematch());
    EXPECT_FALSE(play.match().match.hasScore());
    EXPECT_EQ(play.match().match.setter(), 1);
}

TEST(Match, EachMoveWithHelpCostsPointsButASolveStillCounts) {
    Play play;
    startMatch(play, {BoardId::Digits}, 2);
    playDigits(play, "");
    play.send(ShowHint{HintStep::Question});
    play.send(ShowHint{HintStep::Guess});
    play.type("7052");
    play.send(NewGame());
    playDigits(play, "");
    for (const char* row : {"1234", "5678", "9012", "3456", "7052"}) {
        play.send(ShowHint());
        play.type(row);
    }
    play.send(NewGame());
    playDigits(play, "7052");
    EXPECT_THAT(play.match().match.results,
                testing::ElementsAre(RoundResult{End::Solved, 1, 9, 1}, RoundResult{End::Solved, 5, 5, 5},
                                     RoundResult{End::Solved, 1, 9, 0}));
    EXPECT_EQ(play.match().match.points(), (std::array{1, 22}));
}

TEST(Match, AHandicapAddsTriesForOnePlayerAndLeavesTheRulesAsTheyWere) {
    Play play;
    startMatch(play, {BoardId::Hangman, BoardId::Colours}, 2, {"Ben", 2});
    EXPECT_EQ(play.hangman().rules, hangman::Rules::classic(5));
    for (int round = 0; round < 2; ++round) {
        play.setWord("banana");
        play.win();
        play.send(NewGame());
        EXPECT_TRUE(round == 1 || play.hangman().rules == hangman::Rules::classic(3));
    }
    EXPECT_EQ(play.memo().rules().rows, 8);
    play.send(PlayFreely{BoardId::Colours});
    EXPECT_EQ(play.memo().rules().rows, 6);
    EXPECT_EQ(play.state.freePlay.hangman().rules, hangman::Rules::penjat());
}

TEST(Match, OneClickStartsOneOfNoSetLengthWithTheUsualRules) {
    Play play;
    play.send(ChooseRules{memo::Rules{3, 4, true, memo::Marking::Counts, 4}});
    play.send(PlayTwo{BoardId::Colours});
    EXPECT_EQ(play.match().match.plan.length, std::nullopt);
    EXPECT_EQ(play.match().handOver, HandOver::LookAway);
    EXPECT_EQ(play.memo().rules(), memo::defaultRules(memo::Board::Colours));
    for (int round = 0; round < 2 * matchLengthRange.most + 2; ++round) {
        play.type("YRGB ");
        EXPECT_TRUE(!play.memo().round.secret && play.memo().draft.isEmpty());
        play.type("YRGB ");
        play.send(NewGame());
    }
    EXPECT_EQ(play.progressFile, "");
    play.send(FinishMatch());
    EXPECT_EQ(play.match().match.points(), (std::array{10 * 8, 10 * 8}));
    EXPECT_EQ(play.match().headToHead, (HeadToHead{.draws = 1}));
}

TEST(Match, NobodyWinsByEndingItBeforeTheOtherHasHadAsManyTurns) {
    Play play;
    play.send(PlayTwo{BoardId::Colours});
    play.type("YRGB ");
    play.type("YRGB ");
    play.send(NewGame());
    const Match afterOneRound = play.match().match;
    play.send(FinishMatch());
    play.send(StartMatch{afterOneRound.plan});
    EXPECT_EQ(play.match().match, afterOneRound);

    play.type("YRGB ");
    play.type("RYGB YRGB ");
    play.send(FinishMatch());
    EXPECT_EQ(play.match().match.points(), (std::array{7, 8}));
    EXPECT_EQ(play.match().headToHead, (HeadToHead{{0, 1}}));
}

TEST(Match, TheFlagStartsOneAndLeavesTheFreeBoardAlone) {
    Play play;
    play.send(memoCode("7052"));
    play.type("1234");
    const memo::Rules mastermind = memo::rulesNamed("mastermind").value();
    play.send(Start{.language = "en",
                    .board = BoardId::Colours,
                    .rules = mastermind,
                    .afresh = true,
                    .mode = Mode::TwoPlayers,
                    .names = {"Anna", "Ben"}});
    EXPECT_TRUE(play.match().match.plan == (MatchPlan{{Seat{"Anna"}, Seat{"Ben"}}, {mastermind}}));
    play.send(PlayFreely());
    EXPECT_EQ(play.memo().rowsPlayed(), 1);
}

TEST(Match, ItsRulesAndWordsCanBeChosenOnlyBeforeItStarts) {
    Play play;
    play.send(PlayTwo{BoardId::Hangman});
    play.send(ChooseRules{hangman::Rules::classic(8)});
    play.send(ChooseLanguage{"sl"});
    play.proceed();
    play.send(TypeSecret{{"banana", ""}});
    play.send(SetSecret{hangman::Rules::classic(3)});
    play.send(ChooseRules{hangman::Rules::classic(4)});
    play.send(ChooseLanguage{"hu"});
    EXPECT_EQ(play.hangman().rules, hangman::Rules::classic(8));
    EXPECT_EQ(play.hangman().language, "sl");
    EXPECT_EQ(play.secretWord(), "banana");
    EXPECT_EQ(play.state.freePlay.hangman().list()->language, "en");
}

TEST(Match, NothingThatTheSetterDoesCostsTheGuesserPoints) {
    Play play;
    play.send(PlayTwo{BoardId::Digits});
    const auto meddle = [&play] {
        for (const Command& each :
             std::vector<Command>{Toggle{&Preferences::showsWorking}, Toggle{&Preferences::warns}, ShowHint(),
                                  NoteSecretSeen(), NoteGuessWeighed(), GiveUp()}) {
            play.send(each);
        }
    };
    for (int round = 0; round < 2; ++round) {
        meddle();
        play.proceed();
        meddle();
        play.type("7052");
        meddle();
        play.send(Proceed());
        meddle();
        play.type("12347052");
        EXPECT_EQ(play.match().match.results.at(round), (RoundResult{End::Solved, 2, 8, 0}));
        play.send(Toggle{&Preferences::showsWorking}); // It is allowed now, and must not stay on.
        EXPECT_TRUE(play.memo().coaching.showsWorking);
        play.send(NewGame());
        EXPECT_FALSE(play.memo().coaching.showsWorking);
    }
    EXPECT_EQ(play.match().match.points(), (std::array{11, 11}));
}

TEST(Match, ThePointsAtStakeAreWhatFindingTheSecretThenScores) {
    Play play;
    play.send(PlayTwo{BoardId::Hangman});
    play.setWord("banana", "fruit");
    play.send(ShowClue());
    EXPECT_EQ(play.match().pointsAtStake, 0);
    play.proceed();
    EXPECT_EQ(play.match().pointsAtStake, 9);
    play.type("x");
    EXPECT_EQ(play.match().pointsAtStake, 8);
    play.send(ShowHint());
    EXPECT_EQ(play.match().pointsAtStake, 8 - play.frame().policy.hintPrice);
    play.send(ShowClue());
    play.restart();
    EXPECT_EQ(play.match().pointsAtStake, 4);
    play.win();
    EXPECT_EQ(play.match().match.points(), (std::array{0, 4}));
}

TEST(Match, NoWayOutOfARoundDodgesItsLoss) {
    Play play;
    startMatch(play, {BoardId::Digits}, 2);
    playDigits(play, "1234");
    const MemoBoardView before = play.memo();
    for (const Command& leaving :
         std::vector<Command>{NewGame(), TakeBack(), Undo(), ChooseMode{Mode::Solo}, memoCode("1234"),
                              PlayDaily{BoardId::Digits}, OpenLesson(), PlayFreely(), FinishMatch(),
                              Rematch(), StartMatch{play.match().match.plan}}) {
        play.send(leaving);
        play.send(PlayTwo{BoardId::Digits});
        EXPECT_TRUE(play.memo() == before) << leaving.index();
    }
    play.send(GiveUp());
    play.send(TakeBack());
    EXPECT_THAT(play.match().match.results, testing::ElementsAre(RoundResult{End::GaveUp, 1, 9, 0}));
    EXPECT_EQ(play.match().match.points(), (std::array{0, 0}));
}

TEST(Match, WhoeverResignsLosesItWhateverThePoints) {
    for (const int seat : {0, 1}) {
        Play play;
        startMatch(play, {BoardId::Digits}, 2);
        playDigits(play, "7052");
        play.send(Resign{seat});
        play.restart();
        EXPECT_EQ(play.match().match.leader(), 1 - seat);
        EXPECT_EQ(play.match().headToHead, (HeadToHead{{seat, 1 - seat}}));
    }
}

TEST(Match, ItCountsOnceItIsDecidedThoughNobodyLooksAtTheWinner) {
    Play play;
    startMatch(play, {BoardId::Digits});
    playDigits(play, "7052");
    play.send(NewGame());
    playDigits(play, "12347052");
    EXPECT_EQ(play.state.progress.headToHead({Seat{"Anna"}, Seat{"Ben"}}), (HeadToHead{{0, 1}}));
    play.send(NewGame());
    EXPECT_EQ(std::ranges::count(play.progressFile, '\n'), 1);
}

TEST(Match, AWordThatTheDictionaryLacksIsAnnouncedAndCanBeAgreedToBeNone) {
    Play play;
    knowNoWords(play);
    startMatch(play, {BoardId::Hangman});
    play.setWord("rabbit");
    play.type("xyz");
    EXPECT_FALSE(play.match().canAgreeNoWord);
    play.send(NewGame());
    play.setWord("zzxqzz");
    play.send(SetSecret{play.hangman().rules, true});
    play.proceed();
    play.send(AgreeNoWord());
    EXPECT_TRUE(play.hangman().dictionaryLacksWord && !play.match().canAgreeNoWord);
    play.type("aei");
    play.restart();
    EXPECT_TRUE(play.match().canAgreeNoWord);
    play.send(AgreeNoWord());
    play.restart();
    play.send(NewGame());
    EXPECT_EQ(play.match().match.points(), (std::array{solvingPoints, 0}));
    EXPECT_EQ(play.match().headToHead, (HeadToHead{{1, 0}}));
}

TEST(HandOver, KeysDoNothingUntilTheGuesserTakesOverAndTheSetterMayStartAgain) {
    Play play;
    play.send(PlayTwo{BoardId::Digits});
    play.type("12345");
    EXPECT_TRUE(play.memo().draft.isEmpty() && play.frame().canReenter);
    play.send(ReenterSecret());
    EXPECT_TRUE(play.memo().setting && play.memo().draft.isEmpty());
    playDigits(play, "1234");
    play.type("7052");
    EXPECT_EQ(play.match().match.points(), (std::array{0, 11}));
}

TEST(HandOver, NobodyCanEnterTheSecretAgainAfterIt) {
    for (const auto& [board, secret] :
         {std::pair{BoardId::Hangman, "banana"}, {BoardId::Colours, "YRGB "}, {BoardId::Digits, "7052"}}) {
        Play play;
        play.send(PlayTwo{board});
        isMemo(board) ? play.type(secret) : play.setWord(secret);
        for (int press = 0; press < 2; ++press) {
            play.send(Proceed());
            play.send(ReenterSecret());
            EXPECT_TRUE(play.game().hasSecret() && !play.frame().canReenter) << secret;
        }
    }
}

TEST(HandOver, AWordThatWasBeingTypedDoesNotReachTheNextSetter) {
    Play play;
    startMatch(play, {BoardId::Hangman});
    play.setWord("banana");
    play.win();
    play.send(NewGame());
    play.proceed();
    play.send(TypeSecret{{"turtle", ""}});
    play.send(Resign{1});
    play.send(Rematch());
    EXPECT_EQ(play.hangman().typed.word, "");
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
    play.send(PlayTwo{BoardId::Hangman});
    play.setWord("rabbti");
    EXPECT_TRUE(play.hangman().wordIsUnknown && !play.hangman().round);
    play.send(SetSecret{play.hangman().rules, true});
    EXPECT_EQ(play.secretWord(), "rabbti");
    play.win();
    play.send(NewGame());
    play.setWord("rabbit"); // It is built in.
    EXPECT_EQ(play.secretWord(), "rabbit");
    EXPECT_FALSE(play.hangman().dictionaryLacksWord);
}

TEST(ComputerSeat, ItsGuessDependsOnlyOnTheAnswersAtEveryStrength) {
    for (const Strength strength : {Strength::Easy, Strength::Medium, Strength::Hard}) {
        for (const BoardId board : {BoardId::Hangman, BoardId::Digits}) {
            const auto firstView = [&](const std::string& secret) {
                Play play;
                startMatch(play, {board}, 1, {"", 0, strength});
                goToComputersRound(play);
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
                startMatch(play, {board}, 1, {"", 0, strength});
                play.send(ChooseRules{hangman::Rules::classic()});
                const Challenge secret = play.game().challenge().value();
                goToComputersRound(play);
                if (const auto* code = std::get_if<MemoChallenge>(&secret)) {
                    play.type(memo::toText(code->secret, code->rules));
                } else {
                    play.setWord(std::get<WordChallenge>(secret).word);
                }
                letComputerGuess(play);
                total += play.match().match.points()[1];
            }
            totals.push_back(total);
        }
        EXPECT_TRUE(totals[0] < totals[1] && totals[1] < totals[2]) << testing::PrintToString(totals);
    }
}

TEST(ComputerSeat, ThePersonCannotRobItOfItsPoints) {
    Play play;
    startMatch(play, {BoardId::Hangman}, 1, {"", 0, Strength::Hard});
    goToComputersRound(play);
    play.setWord("banana", "fruit");
    for (const Command& each : std::vector<Command>{GiveUp(), NewGame(), ShowHint(), ShowClue(), Resign{1}}) {
        play.send(each);
    }
    for (const text::Key key : std::u32string(U"BAN")) {
        play.send(AnswerLetter{key, {}});
    }
    EXPECT_EQ(play.match().match.points(), (std::array{0, 6}));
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

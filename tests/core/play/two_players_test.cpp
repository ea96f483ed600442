#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace command;

TEST(TwoPlayers, ThePointGoesToWhoeverWonAndTheRolesSwap) {
    EXPECT_EQ(Score{}.next(Outcome::Won), (Score{{0, 1}, 1}));
    EXPECT_EQ(Score{}.next(Outcome::Lost), (Score{{1, 0}, 1}));
    EXPECT_EQ(Score{}.next(Outcome::Won).next(Outcome::Lost), (Score{{0, 2}, 0}));
}

TEST(TwoPlayers, AnAbandonedGameChangesNothing) {
    EXPECT_EQ(Score{}.next(Outcome::Playing), Score{});
}

TEST(TwoPlayers, IsPlayedOverSeveralWordsAndRestarts) {
    Play play;
    play.send(ChooseMode{Mode::TwoPlayers});
    const std::vector<std::pair<std::string, Score>> rounds{
        {"ban", {{0, 1}, 0}}, {"xyz", {{0, 2}, 1}}, {"xyz", {{1, 2}, 0}}, {"nab", {{2, 2}, 1}}};
    for (const auto& [letters, score] : rounds) {
        play.setWord("banana");
        EXPECT_EQ(tiles(*play.hangman().round), "******");
        EXPECT_EQ(play.hangman().typed.word, "");
        play.type(letters);
        play.restart();
        EXPECT_EQ(play.hangman().frame.score, score);
        play.send(NewGame());
    }
    play.send(ResetScore());
    EXPECT_EQ(play.hangman().frame.score, Score());
    play.send(Undo());
    EXPECT_EQ(play.hangman().frame.score, (Score{{2, 2}, 0}));
}

TEST(TwoPlayers, IsPlayedOnEitherMemoBoard) {
    for (const auto& [board, secret, wrong] :
         {std::tuple{BoardId::Colours, "YRGB ", "YOBR "}, {BoardId::Digits, "7052", "1234"}}) {
        Play play;
        play.send(ShowBoard{board});
        play.send(ChooseMode{Mode::TwoPlayers});
        play.type(secret);
        EXPECT_TRUE(!play.memo().round.secret && play.memo().draft.isEmpty());
        play.type(std::string(wrong) + secret);
        EXPECT_EQ(play.memo().frame.score, (Score{{0, 1}, 0}));
        play.send(NewGame());
        play.type(secret);
        for (int row = 0; row < play.memo().rules().rows; ++row) {
            play.type(std::string(wrong) + " "); // The same row again needs a second Check.
        }
        EXPECT_EQ(play.memo().frame.score, (Score{{0, 2}, 1}));
        play.send(TakeBack());
        EXPECT_EQ(play.memo().frame.score, (Score{{0, 1}, 1}));
    }
}

TEST(TwoPlayers, TheComputerFindsASecretThatItIsOnlyToldTheMarksOf) {
    Play play;
    play.send(ShowBoard{BoardId::Digits});
    play.send(ChooseMode{Mode::ComputerGuesses});
    const auto secret = std::get<MemoChallenge>(memoCode("7052").challenge);
    while (!play.memo().isOver()) {
        const SolverAnswer answer = askSolver(play.state.game().query({}, play.environment.pools).value());
        const memo::Code guess =
            std::get<MemoBoardView>(play.state.board().view(&answer)).draft.code().value();
        for (const memo::Mark mark : memo::score(secret.secret, guess, secret.rules.marking)) {
            play.send(mark == memo::Mark::None ? Move(UnknownKey()) : AddMark{mark});
        }
        play.send(Check{guess});
        play.restart();
    }
    EXPECT_EQ(play.memo().round.outcome, Outcome::Won);
    EXPECT_EQ(play.memo().round.rows.back().guess, secret.secret);
}

} // namespace
} // namespace guesswork::test

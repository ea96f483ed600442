#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace command;

TEST(ComputerGuesser, FindsASecretThatItIsOnlyToldTheMarksOf) {
    Play play;
    play.send(ShowBoard{BoardId::Digits});
    play.send(ChooseMode{Mode::ComputerGuesses});
    const auto secret = std::get<MemoChallenge>(memoCode("7052").challenge);
    while (!play.memo().isOver()) {
        const memo::Code guess = std::get<MemoBoardView>(play.fullView()).draft.code().value();
        for (const memo::Mark mark : memo::score(secret.secret, guess, secret.rules.marking)) {
            play.send(mark == memo::Mark::None ? Move(UnknownKey()) : AddMark{mark});
        }
        play.send(Check{guess});
        play.restart();
    }
    EXPECT_EQ(play.memo().round.outcome, Outcome::Won);
    EXPECT_EQ(play.memo().round.rows.back().guess, secret.secret);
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

TEST(ComputerGuesser, NobodyCanGiveUpOnItsTurn) {
    Play play;
    play.send(ChooseMode{Mode::ComputerWatched});
    play.setWord("banana");
    play.send(GiveUp());
    EXPECT_FALSE(play.frame().policy.givesUp);
    EXPECT_EQ(play.game().outcome(), Outcome::Playing);
    EXPECT_FALSE(play.state.freePlay.board().teacherView(Random(1), play.environment.pools).canReveal);
}

} // namespace
} // namespace guesswork::test

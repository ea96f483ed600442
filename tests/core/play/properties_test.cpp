// Seeded random play on the boards of free play and of a lesson, and what must hold after any of it.
#include "tests/core/play/any_command.h"

#include <set>

namespace guesswork::test {
namespace {

using namespace command;

/// One that stays within free play, or within a lesson.
Command anyCommandOnBoards(const Play& play, Random& random) {
    return random.below(50) == 0 ? ShowBoard{anyOf(gameBoards, random)} : anyCommandInActivity(play, random);
}

/// Calls `check` every few commands, in each of several long plays.
void duringRandomPlay(const std::function<void(const Play&, Random&)>& check) {
    std::set<std::pair<BoardId, Mode>> visited;
    for (Seed seed = 0; seed < 24 && !testing::Test::HasFailure(); ++seed) {
        Random random(seed);
        Play play(seed);
        if (seed % 4 > 0) {
            play.teach();
        }
        play.send(ShowBoard{gameBoards.at(seed % gameBoards.size())});
        play.send(ChooseMode{anyOf(play.frame().policy.modes, random)});
        for (int step = 0; step < 300 && !testing::Test::HasFailure(); ++step) {
            play.send(anyCommandOnBoards(play, random));
            if (step % 15 == 0) {
                SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
                check(play, random);
                visited.emplace(play.state.activity()->boardId(), play.game().mode);
            }
        }
    }
    EXPECT_EQ(visited.size(), 16) << "pairs of board and mode";
}

/// Changes the boards in view behind the back of the policy.
void changeBoards(Play& play, const std::function<void(ThreeBoards&)>& how) {
    if (play.state.screen == Screen::Lesson) {
        play.state.classes.change(play.environment.ids, how);
    } else {
        how(play.state.freePlay);
    }
}

/// The same state, less the messages and hints that last only until the next thing happens.
Play resumed(const Play& play) {
    Play copy = play.twin(7);
    changeBoards(copy, [](ThreeBoards& boards) {
        for (auto& [id, board] : boards.boards) {
            board.resume();
        }
    });
    copy.send(Start{copy.state.freePlay.hangman().words.deck.list()->language});
    return copy;
}

/// Its save, and the rows of its class. Undo leaves the places in other lists, and the teams, as they are.
std::string storedBoards(const PlayState& state) {
    std::string all = saving::toSaveFile(state);
    for (const auto& [name, row] :
         state.lesson() != nullptr ? saving::rowsOf(*state.lesson()) : saving::Rows()) {
        all += name.starts_with("board/") ? row.value : "";
    }
    return all;
}

TEST(AnyPlay, UndoRestoresEverything) {
    int undone = 0;
    duringRandomPlay([&undone](const Play& original, Random& random) {
        Play play = resumed(original);
        changeBoards(play, [](ThreeBoards& boards) { boards.boards.at(boards.inView).abandoned.reset(); });
        const PlayState before = play.state;
        const Board& earlier = before.activity()->board();
        const Statistics statistics = play.statistics();
        play.send(anySetup(before.activity()->boardId(), random));
        if (!play.frame().canUndo) {
            EXPECT_TRUE(!earlier.game().isInProgress() ||
                        play.game().attempt.id == earlier.game().attempt.id ||
                        play.hangman().goesThroughList())
                << "a game in progress was thrown away";
            return;
        }
        play.send(Undo());
        ++undone;
        EXPECT_EQ(play.game().streak.wins, earlier.game().streak.wins);
        // What has been seen stays seen, and a board's options are no part of its game.
        changeBoards(play, [&earlier](ThreeBoards& boards) {
            Board& board = boards.boards.at(boards.inView);
            board.knownSecrets = earlier.knownSecrets;
            board.game().attempt.hasCode = earlier.game().attempt.hasCode;
            board.game().streak = earlier.game().streak;
            board.preferences = earlier.preferences;
        });
        EXPECT_EQ(storedBoards(play.state), storedBoards(before));
        EXPECT_TRUE(play.view() == before.view(nullptr));
        EXPECT_TRUE(play.statistics().records == statistics.records) << play.log.substr(original.log.size());
    });
    EXPECT_GT(undone, 100);
}

TEST(AnyPlay, TakingAGuessBackRestoresThePointsAndTheTurn) {
    int takenBack = 0;
    duringRandomPlay([&takenBack](const Play& original, Random& random) {
        Play play = resumed(original);
        if (play.state.screen != Screen::Lesson) {
            return;
        }
        play.send(SetTeams{{"", "", ""}});
        const Teams before = play.teams();
        const int guesses = play.game().guessCount();
        for (int tries = 0; tries < 10 && play.game().guessCount() == guesses; ++tries) {
            play.send(anyGuessersMove(play.game(), random));
        }
        if (play.game().guessCount() > guesses) {
            EXPECT_NE(play.teams().turn, before.turn);
            if (play.game().isInProgress()) {
                play.send(NewGame());
                play.send(Undo());
            }
            play.send(TakeBack());
            ++takenBack;
            EXPECT_EQ(play.teams(), before);
        }
    });
    EXPECT_GT(takenBack, 100);
}

TEST(AnyPlay, ASavedAndReloadedStateBehavesTheSame) {
    duringRandomPlay([](const Play& original, Random& random) {
        Play kept = resumed(original);
        Play reloaded = resumed(original);
        reloaded.restart();
        for (int step = 0; step < 10; ++step) {
            ASSERT_TRUE(reloaded.view() == kept.view()) << step << '\n' << storedBoards(kept.state);
            const Command command = anyCommandOnBoards(kept, random);
            kept.send(command);
            reloaded.send(command);
        }
        EXPECT_EQ(reloaded.log, kept.log);
        EXPECT_EQ(saving::toSaveFile(reloaded.state), saving::toSaveFile(kept.state));
        EXPECT_TRUE(saving::recordsIn(reloaded.state) == saving::recordsIn(kept.state));
    });
}

/// What the guesser has been told, taken from the round and not from the board's view.
std::pair<std::string, std::vector<memo::Row>> answersIn(const Play& play) {
    if (const auto* game = std::get_if<MemoGame>(&play.state.activity()->board().now)) {
        return {{}, game->round->view().rows};
    }
    return {tiles(play.wordGame().round->view()), {}};
}

TEST(AnyPlay, TwoSecretsWithTheSameAnswersGiveEqualViews) {
    const std::vector<std::pair<PlayCode, PlayCode>> pairs{
        {wordCode("zyzzyva"), wordCode("fuzzily")},
        {wordCode("blorft"), wordCode("blurfs")},
        {memoCode("7052"), memoCode("7025")},
        {memoCode("YRGB", "memo"), memoCode("YRGV", "memo")}};
    int comparedAfterGuesses = 0;
    for (Seed seed = 0; seed < 40; ++seed) {
        Random random(seed);
        Play one;
        Play other;
        const auto sendBoth = [&](const Command& command) {
            one.send(command);
            other.send(command);
        };
        sendBoth(seed % 3 == 0 ? Command(OpenLesson()) : PlayFreely());
        one.send(pairs[seed % pairs.size()].first);
        other.send(pairs[seed % pairs.size()].second);
        sendBoth(seed % 3 == 0 ? Command(SetTeams{{"", ""}}) : Toggle{&Preferences::showsWorking});
        while (!one.game().isOver() && answersIn(one) == answersIn(other)) {
            ASSERT_TRUE(one.fullView() == other.fullView()) << seed;
            comparedAfterGuesses += one.game().guessCount() > 0 ? 1 : 0;
            sendBoth(anyGuessersMove(one.game(), random));
        }
    }
    EXPECT_GT(comparedAfterGuesses, 100);
}

} // namespace
} // namespace guesswork::test

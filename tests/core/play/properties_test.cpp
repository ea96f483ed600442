// Seeded random play, and what must hold after any of it.
#include "tests/support/any.h"
#include "tests/support/play.h"

#include <set>

namespace guesswork::test {
namespace {

using namespace command;

/// Two lists, one of them also as it is after an edit.
words::OwnList anyList(Random& random) {
    static const std::vector lists{listOf("Pets", {"cat", "dog", "hen"}, "kept"),
                                   listOf("Pets", {"ant", "cat", "hen", "bee"}, "kept"),
                                   listOf("Long", {"banana", "tomato"})};
    return anyOf(lists, random);
}

Setup anySetup(const PlayState& state, Random& random) {
    std::vector<Setup> setups{NewGame(), NewGame(), ResetScore(),
                              ChooseMode{anyOf(state.game().modes(), random)}};
    if (state.inView == BoardId::Hangman) {
        setups.insert(setups.end(),
                      {ChooseRules{hangman::Rules::classic(3 + random.below(3))},
                       ChooseRules{hangman::Rules::penjat()}, ChooseTopic{random.below(3)},
                       PlayList{anyList(random)}, PlayList{anyList(random)}, RestartList(),
                       RepeatWords{{0, random.below(2) + 1}}, wordCode("banana"),
                       ChooseEasyWords{random.below(2) == 0}, ChooseDigraphs{random.below(2) == 0},
                       ChooseLanguage{random.below(2) == 0 ? "hu" : "en"}});
    } else if (state.inView == BoardId::Puzzles) {
        setups.insert(setups.end(),
                      {OpenPuzzle{random.below(4)}, OpenPuzzle{random.below(proof::courseLength)},
                       OpenPuzzle{EndlessPuzzle{memo::Board::Colours, solver::Difficulty::Easy}}});
    } else if (state.inView == BoardId::Digits) {
        setups.emplace_back(memoCode("1234"));
    } else {
        setups.insert(setups.end(), {ChooseRules{memo::Rules{3, 4, true, memo::Marking::Counts, 4}},
                                     memoCode("YORB", "memo")});
    }
    return anyOf(setups, random);
}

Move anyWordMove(Random& random) {
    const char letter = "abcdeghmnot"[random.below(11)];
    if (random.below(3) > 0) {
        return GuessLetter{letter == 'n' && random.below(2) == 0 ? "ny" : std::string(1, letter)};
    }
    return anyOf<std::vector<Move>>(
        {ShowClue(), ShowHint(), TypeSecret{{"banana", "fruit"}}, TypeSecret{{"cat", ""}},
         SetSecret{hangman::Rules::classic()}, SetSecret{hangman::Rules::penjat()},
         AnswerLetter{static_cast<text::Key>(letter - 'a' + 'A'), {}}, ChooseLength{{5}},
         ChooseLength{{2, 3}}, Proceed(), Proceed(), ReenterSecret()},
        random);
}

Move anyMemoMove(const memo::Rules& rules, Random& random) {
    using enum memo::DraftEdit::Kind;
    const auto symbol = static_cast<memo::Symbol>(random.below(rules.symbols));
    const memo::Code code = memo::randomCode(rules, random);
    return anyOf<std::vector<Move>>(
        {UseGuess{code}, UseGuess{code}, UseGuess{code}, Check{code}, Check{code}, Check{code},
         memo::DraftEdit{Add, symbol}, memo::DraftEdit{Backspace}, memo::DraftEdit{CopyLastRow},
         CrossOut{symbol}, AddMark{memo::Mark::White}, AddMark(), ReopenRow{random.below(3)}, ShowHint(),
         Review{0}, CycleNote{proof::Fact::at(symbol, random.below(rules.pegs))}, Toggle{&Preferences::warns},
         Toggle{&Preferences::confirmRows}},
        random);
}

Move anyGuessersMove(const PlayState& state, Random& random) {
    const AnyRules rules = state.game().rulesInForce();
    return isMemo(state.inView) ? anyMemoMove(std::get<memo::Rules>(rules), random) : anyWordMove(random);
}

Command anyCommand(const PlayState& state, Random& random) {
    const int kind = random.below(100);
    if (kind < 12) {
        return anySetup(state, random);
    }
    if (kind < 28) {
        return anyOf<std::vector<Command>>({ShowBoard{allBoards.at(random.below(allBoards.size())).id},
                                            Undo(),
                                            Undo(),
                                            TakeBack(),
                                            TakeBack(),
                                            GiveUp(),
                                            RevealSecret(),
                                            NoteSecretSeen(),
                                            NoteCodeShown(),
                                            UpdateList{anyList(random)},
                                            SetTeams{{"Ants", "", ""}},
                                            SetTeams{{"", ""}},
                                            EndTeams(),
                                            EndTeams(),
                                            GiveTurn{1},
                                            AddPoints{random.below(3), random.below(2) == 0 ? 1 : -1},
                                            GuessWord{"banana"},
                                            ChooseClass{random.below(2) == 0 ? "4A" : ""},
                                            TryAgain{random.below(2)},
                                            PlayDaily{BoardId::Colours}},
                                           random);
    }
    return anyGuessersMove(state, random);
}

/// Calls `check` every few commands, in each of several long plays.
void duringRandomPlay(const std::function<void(const Play&, Random&)>& check) {
    std::set<std::pair<BoardId, Mode>> visited;
    for (Seed seed = 0; seed < 28 && !testing::Test::HasFailure(); ++seed) {
        Random random(seed);
        Play play(seed);
        play.send(ShowBoard{allBoards.at(seed % allBoards.size()).id});
        const std::vector<Mode> modes = play.state.game().modes();
        play.send(ChooseMode{modes.at(seed / allBoards.size() % modes.size())});
        for (int step = 0; step < 600 && !testing::Test::HasFailure(); ++step) {
            play.send(anyCommand(play.state, random));
            if (step % 20 == 0) {
                SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
                check(play, random);
                visited.emplace(play.state.inView, play.state.game().mode);
            }
        }
    }
    EXPECT_EQ(visited.size(), 20) << "pairs of board and mode";
}

/// The same state, less the messages and hints that last only until the next thing happens.
Play resumed(const Play& play) {
    Play copy(7, play.state);
    copy.log = play.log + copy.log;
    return copy;
}

TEST(AnyPlay, UndoRestoresEverything) {
    int undone = 0;
    duringRandomPlay([&undone](const Play& original, Random& random) {
        Play play = resumed(original);
        play.state.boards.at(play.state.inView).abandoned.reset();
        const PlayState before = play.state;
        const Statistics statistics = play.statistics();
        play.send(anySetup(play.state, random));
        if (!play.state.board().abandoned) {
            EXPECT_TRUE(!before.game().isInProgress() ||
                        play.state.game().attempt.id == before.game().attempt.id ||
                        play.hangman().goesThroughList())
                << "a game in progress was thrown away";
            return;
        }
        play.send(Undo());
        ++undone;
        // What has been seen stays seen, and a board's options are no part of its game.
        Board& board = play.state.boards.at(before.inView);
        board.knownSecrets = before.board().knownSecrets;
        board.game().attempt.hasCode = before.game().attempt.hasCode;
        EXPECT_EQ(board.game().streak.wins, before.game().streak.wins);
        board.game().streak = before.game().streak;
        board.preferences = before.board().preferences;
        EXPECT_EQ(saving::toSaveFile(play.state), saving::toSaveFile(before));
        EXPECT_TRUE(play.view() == before.view(before.inView, nullptr));
        EXPECT_TRUE(play.statistics().records == statistics.records)
            << play.log.substr(resumed(original).log.size());
    });
    EXPECT_GT(undone, 100);
}

TEST(AnyPlay, TakingAGuessBackRestoresThePointsAndTheTurn) {
    int takenBack = 0;
    duringRandomPlay([&takenBack](const Play& original, Random& random) {
        Play play = resumed(original);
        if (play.state.inView == BoardId::Puzzles) { // An answer to a puzzle cannot be taken back.
            return;
        }
        play.send(SetTeams{{"", "", ""}});
        const Teams before = play.state.teams->teams;
        const int guesses = play.state.game().guessCount();
        for (int tries = 0; tries < 10 && play.state.game().guessCount() == guesses; ++tries) {
            play.send(anyGuessersMove(play.state, random));
        }
        if (play.state.game().guessCount() > guesses) {
            EXPECT_NE(play.state.teams->teams.turn, before.turn);
            if (play.state.game().isInProgress()) {
                play.send(NewGame());
                play.send(Undo());
            }
            play.send(TakeBack());
            ++takenBack;
            EXPECT_EQ(play.state.teams->teams, before);
        }
    });
    EXPECT_GT(takenBack, 100);
}

TEST(AnyPlay, AMatchCanBeReloadedAfterAnyCommand) {
    int decided = 0;
    for (Seed seed = 0; seed < 12; ++seed) {
        Random random(seed);
        Play play(seed);
        const Seat rival{"Ben", 1, seed % 2 == 0 ? std::optional(solver::Strength::Easy) : std::nullopt};
        const StartMatch start{{{Seat{"Ana"}, rival}, {allBoards.at(seed % 3).id}}};
        for (int step = 0; step < 300; ++step) {
            const int kind = random.below(10);
            play.send(!play.state.match ? start
                      : kind == 0 ? anyOf<std::vector<Command>>({Proceed(), Proceed(), NewGame()}, random)
                      : kind == 1 ? anyCommand(play.state, random)
                                  : anyGuessersMove(play.state, random));
            Play reloaded = resumed(play);
            reloaded.restart();
            ASSERT_TRUE(reloaded.state.match == play.state.match) << seed << ' ' << step;
            decided += play.state.match && play.state.match->isDecided() ? 1 : 0;
        }
    }
    EXPECT_GT(decided, 0);
}

TEST(AnyPlay, ASavedAndReloadedStateBehavesTheSame) {
    duringRandomPlay([](const Play& original, Random& random) {
        Play kept = resumed(original);
        Play reloaded = resumed(original);
        reloaded.restart();
        for (int step = 0; step < 20; ++step) {
            ASSERT_TRUE(reloaded.view() == kept.view()) << step << '\n' << saving::toSaveFile(kept.state);
            ASSERT_TRUE(reloaded.state.teamsView() == kept.state.teamsView());
            const Command command = anyCommand(kept.state, random);
            kept.send(command);
            reloaded.send(command);
        }
        EXPECT_EQ(reloaded.log, kept.log);
        EXPECT_EQ(saving::toSaveFile(reloaded.state), saving::toSaveFile(kept.state));
    });
}

/// What the guesser has been told, taken from the round and not from the board's view.
std::pair<std::string, std::vector<memo::Row>> answersIn(const PlayState& state) {
    if (const auto* game = std::get_if<MemoGame>(&state.board().now)) {
        return {{}, game->round->view().rows};
    }
    return {tiles(state.hangman().round->view()), {}};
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
        one.send(pairs[seed % pairs.size()].first);
        other.send(pairs[seed % pairs.size()].second);
        sendBoth(seed % 3 == 0 ? Command(SetTeams{{"", ""}}) : Toggle{&Preferences::showsWorking});
        while (!one.state.game().isOver() && answersIn(one.state) == answersIn(other.state)) {
            ASSERT_TRUE(one.fullView() == other.fullView()) << seed;
            ASSERT_TRUE(one.state.teamsView() == other.state.teamsView()) << seed;
            comparedAfterGuesses += one.state.game().guessCount() > 0 ? 1 : 0;
            sendBoth(anyGuessersMove(one.state, random));
        }
    }
    EXPECT_GT(comparedAfterGuesses, 100);
}

} // namespace
} // namespace guesswork::test

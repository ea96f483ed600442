#include "core/formats/game_code/game_code.h"
#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace command;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

words::OwnList pets() {
    return listOf("Pets", {"cat", "dog", "hen", "mouse"});
}

/// One word is won, and the second has had a miss.
Play halfWayThrough(const words::OwnList& list) {
    Play play;
    play.send(PlayList{list});
    play.win();
    play.send(NewGame());
    play.type("z");
    return play;
}

/// The words from the one on the board to the end of the list.
std::vector<std::string> winTheRest(Play& play) {
    std::vector<std::string> words{play.win()};
    while (!play.progress().isLastWord()) {
        play.send(NewGame());
        words.push_back(play.win());
    }
    return words;
}

TEST(Lists, EveryWordComesOnceAndTheMissedOnesComeAgain) {
    Play play;
    play.send(PlayList{pets()});
    std::vector<std::string> seen;
    for (int word = 1; word <= 4; ++word) {
        play.send(word == 1 ? Command(RepeatWords{{4}})
                            : NewGame()); // There is no such word, so it does nothing.
        EXPECT_EQ(play.progress().word, word);
        seen.push_back(play.secretWord());
        play.type(seen.back() == "cat" || seen.back() == "hen" ? "zxqjkv" : seen.back());
        play.restart();
    }
    EXPECT_THAT(seen, UnorderedElementsAre("cat", "dog", "hen", "mouse"));
    EXPECT_EQ(play.progress(), (words::ListPosition{4, 4, 2}));
    std::vector<int> hard;
    for (const words::Bookmark::Word& word : play.wordGame().words.list->drill.hardestFirst()) {
        EXPECT_EQ(word.misses, word.found ? U"" : U"ZXQJKV");
        EXPECT_EQ(word.wasHard(), hard.size() < 2);
        if (word.wasHard()) {
            hard.push_back(word.entry);
        }
    }
    play.send(RepeatWords{hard});
    EXPECT_THAT(winTheRest(play), UnorderedElementsAre("cat", "hen"));
    play.send(NewGame());
    EXPECT_EQ(play.progress(), (words::ListPosition{1, 4, 0}));
}

TEST(Lists, AListKeepsItsProgressWhereverThePlayerGoes) {
    const std::vector<Command> elsewhere{PlayCode{readGameCode("868T-5PR2-NWPK").value()},
                                         ChooseTopic{1},
                                         ChooseLanguage{"sl"},
                                         PlayList{listOf("Fruit", {"fig", "plum"})},
                                         ChooseMode{Mode::ComputerWatched},
                                         PlayTwo{BoardId::Hangman},
                                         PlayDaily{BoardId::Hangman},
                                         OpenLesson(),
                                         ChooseMode{Mode::Slippery},
                                         Start{.language = "en", .afresh = true}};
    for (const Command& away : elsewhere) {
        Play play = halfWayThrough(pets());
        const HangmanBoardView before = play.hangman();
        play.restart();
        play.send(away);
        play.type("e");
        play.restart();
        EXPECT_EQ(play.records->rows.at("player").at("place/" + pets().id.fingerprint).copy,
                  pets().id.fingerprint)
            << "its copy is kept";
        play.send(PlayFreely());
        play.send(PlayList{pets()});
        EXPECT_EQ(play.progress(), (words::ListPosition{2, 4, 1}));
        EXPECT_EQ(play.hangman().round, before.round);
    }
}

TEST(Lists, AWordThatWasLeftAndThenWonIsOneGame) {
    Play play = halfWayThrough(pets());
    play.send(ChooseTopic{});
    play.send(PlayList{pets()});
    play.win();
    EXPECT_EQ(play.record().unaided.played, 2);
    EXPECT_EQ(play.record().unaided.won, 2);
}

TEST(Lists, StartingAListAgainCanBeUndone) {
    Play play = halfWayThrough(pets());
    play.win();
    play.send(RestartList());
    EXPECT_EQ(play.progress(), (words::ListPosition{1, 4, 0}));
    play.send(Undo());
    EXPECT_EQ(play.progress(), (words::ListPosition{2, 4, 2}));
}

TEST(Lists, ACorrectedWordReplacesTheTypoWhereverPlayHasGotTo) {
    const std::vector<std::string> others{"because", "friend", "island"};
    const auto spellings = [&others](const std::string& word) {
        std::vector<std::string> all = others;
        all.push_back(word);
        return listOf("Spellings", all, "kept");
    };
    for (Seed seed = 0; seed < 12; ++seed) {
        Play play(seed);
        play.send(PlayList{spellings("neccessary")});
        std::vector<std::string> seen;
        if (play.secretWord() != "neccessary") {
            seen.push_back(play.win());
            play.send(NewGame());
        }
        play.send(UpdateList{spellings("necessary")});
        play.restart();
        EXPECT_EQ(play.progress().found, std::ssize(seen));
        std::ranges::copy(winTheRest(play), std::back_inserter(seen));
        EXPECT_THAT(seen, UnorderedElementsAre("because", "friend", "island", "necessary")) << seed;
    }
}

TEST(Lists, AnEditToOtherWordsLeavesTheBoardAsItIs) {
    Play play = halfWayThrough(listOf("Pets", {"cat", "dog", "hen"}, "kept"));
    const HangmanBoardView before = play.hangman();
    play.send(UpdateList{listOf("Pets", {"ant", "cat", "dog", "hen", "pig"}, "kept")});
    EXPECT_EQ(play.hangman().round, before.round);
    EXPECT_EQ(play.progress(), (words::ListPosition{2, 5, 1}));
    EXPECT_THAT(winTheRest(play), testing::IsSupersetOf({"ant", "pig"}));
}

TEST(Lists, AListThatWasEditedWhileClosedGoesOnWithItsNewWords) {
    Play play;
    play.send(PlayList{listOf("Spellings", {"neccessary"}, "kept")});
    play.type("n");
    play.send(ChooseTopic{});
    play.send(PlayList{listOf("Spellings", {"necessary"}, "kept")});
    EXPECT_THAT(winTheRest(play), ElementsAre("necessary"));
}

TEST(Lists, UndoDoesNotBringATypoBack) {
    Play play;
    play.send(PlayList{listOf("Spellings", {"neccessary"}, "kept")});
    play.type("n");
    play.send(ChooseTopic{});
    play.send(UpdateList{listOf("Spellings", {"necessary"}, "kept")});
    play.send(Undo());
    EXPECT_EQ(play.secretWord(), "necessary");
}

TEST(Lists, TheClueCanAlwaysShow) {
    Play play;
    play.send(PlayList{listOf("Pets", {"cat", "dog"})});
    EXPECT_EQ(play.hangman().round->clue, "");
    play.send(Toggle{&Preferences::alwaysShowsClue});
    EXPECT_EQ(play.hangman().round->clue, "clue");
    play.restart();
    play.send(NewGame());
    EXPECT_EQ(play.hangman().round->clue, "clue");
}

} // namespace
} // namespace guesswork::test

// A save of version 4 with every activity in use, and the records of the same home.
#include "core/formats/json_fields.h"
#include "tests/support/play.h"
#include "tests/support/test_files.h"

namespace guesswork::test {
namespace {

using namespace command;
using testing::ElementsAre;

std::shared_ptr<MemoryRecords> sampleRecords() {
    const saving::Json saved = saving::parse(sample("records-1.json"));
    auto records = std::make_shared<MemoryRecords>();
    for (const auto& [owner, rows] : saved.at("rows").items()) {
        for (const auto& [name, row] : rows.items()) {
            records->rows[owner][name] = {row.at("value").get<std::string>(),
                                          row.at("copy").get<std::string>()};
        }
    }
    saved.at("copies").get_to(records->copies);
    return records;
}

Play sampleHome() {
    Play play(1, sampleRecords(), sample("version-4.json"));
    play.environment.today = [] { return readIsoDate("2027-01-01").value(); };
    return play;
}

TEST(SaveOfVersion4, HasTheFreeBoardsAndTheGameThatWasLeft) {
    Play play = sampleHome();
    EXPECT_EQ(play.state.screen, Screen::Lesson);
    play.send(PlayFreely());
    EXPECT_TRUE(play.memo().isDigits() && play.memo().rowsPlayed() == 0);
    play.send(Undo());
    play.type("7052");
    EXPECT_TRUE(play.memo().isOver() && play.memo().rowsPlayed() == 2);
    play.send(ShowBoard{BoardId::Colours});
    EXPECT_EQ(play.memo().rules(), memo::rulesNamed("mastermind"));
    EXPECT_EQ(play.memo().round.rows.at(1).marks, memo::countedMarks(1, 1, 4));
    play.send(ShowBoard{BoardId::Hangman});
    EXPECT_EQ(play.hangman().list->name, "Pets");
    EXPECT_EQ(play.hangman().round->misses, U"X");
}

TEST(SaveOfVersion4, HasTheGamesOfTheDayAndThePuzzle) {
    Play play = sampleHome();
    play.send(PlayDaily{BoardId::Digits});
    EXPECT_EQ(play.game().outcome(), Outcome::Won);
    play.send(PlayDaily{BoardId::Colours});
    EXPECT_EQ(memo::toText(play.memo().round.rows.at(0).guess, play.memo().rules()), "GRYO");
    play.send(OpenPuzzle{1});
    EXPECT_TRUE(play.memo().isOut(0));
}

TEST(SaveOfVersion4, HasBothMatches) {
    Play play = sampleHome();
    play.send(PlayTwo{BoardId::Hangman});
    EXPECT_TRUE(play.match().match.plan ==
                (MatchPlan{{Seat{"Ana"}, Seat{"Ben", 1}}, {hangman::Rules::classic(4), memo::Rules()}, 2}));
    EXPECT_THAT(play.match().match.results, ElementsAre(RoundResult{RoundResult::End::NoWord, 5, 0, 0}));
    EXPECT_EQ(tiles(*play.hangman().round), "*A*A*A");
    EXPECT_EQ(play.match().pointsAtStake, solvingPoints + 4 - hintCost);

    play.send(PlayTwo{BoardId::Digits});
    EXPECT_EQ(play.match().match.plan.length, std::nullopt);
    EXPECT_EQ(play.match().handOver, HandOver::Entered);
    play.type("9876");
    EXPECT_EQ(play.match().match.points(), (std::array{12, 11}));
}

TEST(SaveOfVersion4, HasThePupilsItemAndNotes) {
    Play play = sampleHome();
    play.openHomework(*play.state.assignment.value().homework(), "Zala");
    EXPECT_EQ(play.frame().homework->item, 2);
    EXPECT_TRUE(play.memo().isOut(2));
}

TEST(SampleRecords, HaveTheClassWithItsTeamsBoardsAndPlace) {
    Play play(1, sampleRecords());
    EXPECT_THAT(play.classNames(), ElementsAre("", "Čmrlji 4A"));
    play.teach("Čmrlji 4A");
    EXPECT_EQ(play.teams(), (Teams{{{"Ants", 1}, {"Bees", 2}, {"", 4}}, 2, 30}));
    EXPECT_EQ(play.frame().mode, Mode::ForClass);
    EXPECT_EQ(play.memo().round.rows.at(0).marks, memo::countedMarks(0, 4, 4));
    play.send(RestoreTeamScores());
    EXPECT_EQ(play.teams().teams.at(1).points, 2 + 7);

    play.send(ShowBoard{BoardId::Hangman});
    EXPECT_EQ(play.hangman().list->name, "Pets");
    EXPECT_EQ(play.progress(), (words::ListPosition{2, 4, 1}));
    EXPECT_EQ(play.hangman().round->misses, U"Z");
    EXPECT_EQ(play.hangman().rules, hangman::Rules::classic(8));
    EXPECT_EQ(play.frame().lesson->showsFlower, true);
    EXPECT_TRUE(play.hangman().alphabet.writing.lowerCase);
}

TEST(SampleRecords, HaveThePlayersPlaces) {
    Play play(1, sampleRecords());
    play.send(PlayList{listOf("Fruit", {"fig", "plum", "pear"})});
    EXPECT_EQ(play.progress(), (words::ListPosition{2, 3, 1}));
    EXPECT_EQ(play.hangman().round->misses, U"Z");
    play.send(PlayList{listOf("Pets", {"cat", "dog", "hen", "mouse"}, "pets")});
    EXPECT_EQ(play.hangman().round->misses, U"X");
}

TEST(SampleRecords, HaveAPupilsWork) {
    const homework::Homework set = homework::readHomeworkFile(sample("homework-1/secrets.guesswork")).value();
    const homework::Work work = sampleRecords()->work(set, "ZALA").value();
    EXPECT_EQ(work.name, "Zala");
    EXPECT_EQ(work.tries.at(0),
              (homework::Try{.codes = {std::get<homework::Secrets>(set.items).secrets.at(0)}}));
    EXPECT_EQ(work.tries.at(1).moves(), 1);
    EXPECT_TRUE(work.tries.at(1).hinted);
}

} // namespace
} // namespace guesswork::test

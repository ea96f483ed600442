#include "app/desktop/sound/speaker.h"
#include "app/desktop/sound/tunes.h"
#include "app/sound/play_samples.h"
#include "tests/support/window/player.h"
#include "tests/support/window/suite.h"

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

QString written(const memo::Code& code, const memo::Rules& rules) {
    return QString::fromStdString(memo::toText(code, rules));
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aFirstStartShowsAClassicWordWithItsClue() {
        const test::Home home;
        const Player player(home, {"--language", "en"});
        QVERIFY(player.says("rules", "Classic"));
        QVERIFY(player.sees("clue"));
        player.choose("rules", {"Hard: 6 letters, 3 misses"});
        QCOMPARE(player.read("gallows"), "3 misses left");
    }

    void theFirstPuzzleIsSolvedByFollowingItsHints_data() { test::withEitherHands(); }
    void theFirstPuzzleIsSolvedByFollowingItsHints() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        player.press("puzzlesTab");
        QVERIFY(player.nextStep().contains("Read the marks · puzzle 1"));
        player.press("puzzle1");
        while (!player.find("check")->isEnabled()) {
            player.waitForThought();
            player.press("continueHint");
        }
        player.press("check");
        QCOMPARE(player.read("stars"), "Stars: 3 of 3");
        player.press("nextGame");
        QCOMPARE(player.read("gameTitle"), "Read the marks · puzzle 2");
        player.press("allPuzzles");
        player.press("land3");
        player.press("puzzle20");
        QCOMPARE(player.read("gameTitle"), "Count the places · puzzle 4");
    }

    void aSuppositionIsFollowedStepByStepAndLeavesOnlyItsResult() {
        const Player player({"--game", "puzzles"});
        player.click("land7");
        player.click("puzzle49");
        for (player.waitForThought(); !player.says("coachTitle", "What if?"); player.waitForThought()) {
            player.click("continueHint");
        }
        const proof::Notes before = std::get<MemoBoardView>(player.window().view()).notes;
        player.click("stepThrough");
        QVERIFY(player.says("coachTitle", "Step 1 of") && player.says("coach", "Suppose"));
        while (!player.says("coach", "That cannot be!")) {
            player.click("continueHint");
        }
        player.click("continueHint");
        QCOMPARE(player.read("continueHint"), "Write it down");
        QVERIFY(std::get<MemoBoardView>(player.window().view()).notes == before);
    }

    void aWrongAnswerNamesItsRowAndStarsOutlastTheWindow() {
        const auto [rules, puzzle] = proof::coursePuzzle(4);
        const test::Home home;
        {
            const Player player(home, {"--language", "en", "--game", "puzzles"});
            player.click("puzzle5");
            player.row(written(puzzle.rows[0].guess, rules));
            QVERIFY(player.nextStep().contains("row 1 would have other marks"));
            for (int place = 0; place < rules.pegs; ++place) {
                player.click("backspace");
            }
            player.row(written(puzzle.solution, rules));
        }
        const Player first(home, {"--language", "en"});
        const Player second(home, {"--language", "en", "--game", "puzzles"});
        QCOMPARE(second.read("puzzle5"), "Read the marks 5. Stars: 2 of 3");
    }

    void theSoundSwitchIsRemembered() {
        if (!desktop::Speaker::exists()) {
            QSKIP("this build has no sound");
        }
        const test::Home home;
        const auto isOn = [](const Player& player) {
            return qobject_cast<QAbstractButton*>(player.find("sound"))->isChecked();
        };
        {
            const Player player(home);
            QVERIFY(isOn(player));
            player.click("sound");
        }
        QVERIFY(!isOn(Player(home)));
    }

    void eachTuneIsShortQuietAndWithoutAClick() {
        QSet<QList<qint16>> tunes;
        for (const Cue cue : {Cue::Row, Cue::Hit, Cue::Miss, Cue::Win, Cue::Loss}) {
            const QList<qint16> tune = desktop::tuneFor(cue);
            QCOMPARE_LT(tune.size(), sound::samplesPerSecond);
            QCOMPARE_GT(std::ranges::max(tune), 2000);
            QCOMPARE_LT(std::ranges::max(tune), 10'000);
            QCOMPARE_LT(std::abs(tune.front()) + std::abs(tune.back()), 10);
            tunes << tune;
        }
        QCOMPARE(tunes.size(), 5);
    }
};

const bool added = test::addSuite<PuzzlesTest>("puzzles_test");

#include "puzzles_test.moc"

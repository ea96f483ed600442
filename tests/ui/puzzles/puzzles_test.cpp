#include "app/desktop/sound/speaker.h"
#include "app/desktop/sound/tunes.h"
#include "app/sound/play_samples.h"
#include "tests/support/window/player.h"
#include "tests/support/window/suite.h"

using namespace guesswork;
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

    void aWrongAnswerNamesItsRowAndStarsOutlastTheWindow() {
        const auto [rules, puzzle, given] = proof::coursePuzzle(4);
        const test::Home home;
        {
            const Player player(home, {"--language", "en", "--game", "puzzles"});
            player.click("puzzle5");
            player.row(written(puzzle.rows[0].guess, rules));
            QVERIFY(player.nextStep().contains("row 1 would have other marks"));
            player.symbols(written(puzzle.solution, rules).left(1));
            QVERIFY(player.nextStep().startsWith("The row is full."));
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

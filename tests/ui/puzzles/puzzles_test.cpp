#include "app/desktop/sound/speaker.h"
#include "app/desktop/sound/tunes.h"
#include "app/sound/play_samples.h"
#include "app/storage/result_log.h"
#include "core/play/daily.h"
#include "tests/support/window/menu_items.h"
#include "tests/support/window/player.h"
#include "tests/support/window/suite.h"

#include <QClipboard>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

QString written(const memo::Code& code, const memo::Rules& rules) {
    return QString::fromStdString(memo::toText(code, rules));
}

QString secretOfTheDay(const Player& player, BoardId board) {
    const auto game = std::get<MemoChallenge>(gameOfTheDay(player.state().date, board, "en"));
    return written(game.secret, game.rules);
}

QString rotated(const QString& code) {
    return code.mid(1) + code.front();
}

int gamesCounted(const Player& player, const memo::Rules& rules) {
    player.finishWriting();
    const Record record = desktop::loadStatistics().value().recordOf(rules);
    return record.unaided.played + record.hinted.played;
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
        player.press("puzzle20");
        QCOMPARE(player.read("gameTitle"), "Count the places · puzzle 4");
    }

    void aSuppositionIsFollowedStepByStepAndLeavesOnlyItsResult() {
        const Player player({"--game", "puzzles"});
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

    void theGameOfTheDayGivesAResultThatHidesItsSecret() {
        const Player player({"--game", "puzzles"});
        QVERIFY(!player.sees("copyToday"));
        player.click("daily.digits");
        const Day day = player.state().date;
        QVERIFY(QDate::fromString(QString::fromStdString(toIsoDate(day)), Qt::ISODate)
                    .daysTo(QDate::currentDate()) <= 1);
        const auto game = std::get<MemoChallenge>(gameOfTheDay(day, BoardId::Digits, "en"));
        player.symbols(written(game.secret, game.rules));
        player.click("allPuzzles");
        QCOMPARE(player.read("daysInARow"), "1 day in a row");
        player.click("copyToday");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "Guesswork " + QString::fromStdString(toIsoDate(day)) + "\n★★★ Digits\n1 day in a row");
    }

    void theGameOfTheDayAndAMatchLeaveTheOwnGameAlone() {
        const Player player({"--rules", "mastermind", "--seed", "3"});
        player.row("YYOO");
        player.row("RRBB");
        const QStringList before = player.boards();
        player.click("puzzlesTab");
        player.click("daily.colours");
        player.row(rotated(secretOfTheDay(player, BoardId::Colours)));
        QCOMPARE(player.game().guessCount(), 1);
        player.click("memoTab");
        QCOMPARE(player.boards(), before);
        player.twoPlayers();
        player.row("YRGB");
        player.row("YRGB");
        player.click("me");
        QCOMPARE(player.boards(), before);
        QCOMPARE(gamesCounted(player, memo::rulesNamed("mastermind").value()), 0);
    }

    void theGameOfTheDayHasItsDateAndIsPlayedOnce() {
        const Player player({"--game", "puzzles"});
        player.click("daily.digits");
        const QDate date =
            QDate::fromString(QString::fromStdString(toIsoDate(player.state().date)), Qt::ISODate);
        QCOMPARE(player.read("gameTitle"),
                 "Game of the day: " + QLocale().toString(date, QLocale::LongFormat));
        const QString secret = secretOfTheDay(player, BoardId::Digits);
        player.symbols(rotated(secret));
        for (const char* name : {"newGame", "rules", "twoPlayers", "showWorking"}) {
            QVERIFY2(!player.sees(name), name);
        }
        QVERIFY(!test::menuItems(player, "menu").contains(QRegularExpression("code|Teacher|Weigh")));
        const QStringList before = player.boards();
        player.key(Qt::Key_N, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_F3, Qt::Key_F4, Qt::Key_F6}) {
            player.key(key);
        }
        QVERIFY(player.dialog() == nullptr && Player::teachersWindow() == nullptr && !player.sees("charts"));
        player.click("allPuzzles");
        player.click("daily.digits");
        QCOMPARE(player.boards(), before);

        player.symbols(secret);
        QVERIFY(player.sees("showWorking") && !player.sees("tryAgain"));
        QCOMPARE(player.read("nextGame"), "Next game of the day");
        player.click("nextGame");
        QVERIFY(player.sees("word") && player.says("gameTitle", "Game of the day"));
        player.click("allPuzzles");
        player.click("daily.digits");
        QCOMPARE(player.read("result"), "You cracked it in 2 tries!");
        QCOMPARE(gamesCounted(player, memo::defaultRules(memo::Board::Digits)), 0);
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

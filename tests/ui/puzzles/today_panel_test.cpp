#include "app/desktop/play/wall_clock.h"
#include "app/storage/result_log.h"
#include "core/play/daily.h"
#include "tests/support/window/menu_items.h"
#include "tests/support/window/player.h"
#include "tests/support/window/suite.h"
#include "ui/widgets/dates.h"

#include <QClipboard>
#include <QScopeGuard>
#include <QSignalSpy>

#include <ctime>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

QString secretOfTheDay(const Player& player, BoardId board) {
    const auto game = std::get<MemoChallenge>(gameOfTheDay(player.state().date, board, "en"));
    return QString::fromStdString(memo::toText(game.secret, game.rules));
}

/// The first symbols in order, or else backwards.
QString wrongFor(const QString& secret) {
    QString guess = (secret.front().isDigit() ? QString("01234") : QString("YORBG")).left(secret.size());
    if (guess == secret) {
        std::ranges::reverse(guess);
    }
    return guess;
}

int gamesCounted(const Player& player, const memo::Rules& rules) {
    player.finishWriting();
    const Record record = desktop::loadStatistics().value().recordOf(rules);
    return record.unaided.played + record.hinted.played;
}

} // namespace

class TodayPanelTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theGameOfTheDayGivesAResultThatHidesItsSecret() {
        const Player player({"--game", "puzzles"});
        QVERIFY(!player.sees("copyToday"));
        player.click("daily.digits");
        const Day day = player.state().date;
        QVERIFY(ui::toQDate(day).daysTo(QDate::currentDate()) <= 1);
        player.symbols(secretOfTheDay(player, BoardId::Digits));
        player.click("allPuzzles");
        QCOMPARE(player.read("daysInARow"), "1 day in a row");
        player.click("copyToday");
        QCOMPARE(QGuiApplication::clipboard()->text(), "Guesswork " + QString::fromStdString(toIsoDate(day)) +
                                                           "\n★★★ Digits: 1 try\n1 day in a row");
    }

    void theGameOfTheDayAndAMatchLeaveTheOwnGameAlone() {
        const Player player({"--rules", "mastermind", "--seed", "3"});
        player.row("YYOO");
        player.row("RRBB");
        const QStringList before = player.boards();
        player.click("puzzlesTab");
        player.click("daily.colours");
        player.row(wrongFor(secretOfTheDay(player, BoardId::Colours)));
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
        const QDate date = ui::toQDate(player.state().date);
        QCOMPARE(player.read("gameTitle"),
                 "Game of the day: " + QLocale().toString(date, QLocale::LongFormat));
        const QString secret = secretOfTheDay(player, BoardId::Digits);
        player.symbols(wrongFor(secret));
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
        QCOMPARE(player.read("nextGame"), "Next: Word");
        player.click("nextGame");
        QVERIFY(player.sees("word") && player.says("gameTitle", "Game of the day"));
        player.click("allPuzzles");
        player.click("daily.digits");
        QCOMPARE(player.read("result"), "You cracked it in 2 tries!");
        QCOMPARE(gamesCounted(player, memo::defaultRules(memo::Board::Digits)), 0);
    }

    void aPastDayIsOpenedFromTheCalendarAndAddsNothingToTheStreak_data() { test::withEitherHands(); }
    void aPastDayIsOpenedFromTheCalendarAndAddsNothingToTheStreak() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "puzzles"}, hands);
        const QDate today = ui::toQDate(player.state().date);
        QVERIFY(!player.sees("laterMonth"));
        if (const QWidget* tomorrow = player.find(QString("day%1").arg(today.day() + 1))) {
            QVERIFY(!tomorrow->isEnabled());
        }
        player.press("earlierMonth");
        player.press("day1");
        player.press("daily.digits");
        const Day opened = ui::toDay(today.addDays(1 - today.day()).addMonths(-1));
        const auto game = std::get<MemoChallenge>(gameOfTheDay(opened, BoardId::Digits, "en"));
        const QString secret = QString::fromStdString(memo::toText(game.secret, game.rules));
        QVERIFY(player.nextStep().contains(game.rules.repeats ? "may have repeats" : "different digits"));
        player.symbols(wrongFor(secret));
        player.press("allPuzzles");
        QVERIFY(player.says("daily.digits", "Go on") && player.says("daily.colours", "Play"));
        player.press("daily.digits");
        player.symbols(secret);
        player.press("allPuzzles");
        QVERIFY(player.says("daily.digits", "Stars: 3 of 3. 2 tries"));
        QVERIFY(player.says("day1", "Played later: 1 of 3"));
        player.press("backToToday");
        QCOMPARE(player.read("daily.digits"), "Today: Digits. Play");
        QCOMPARE(player.read("daysInARow"), "No streak yet");
    }

    void theAlarmRingsOnceAndNotWhenItIsStopped() {
        desktop::WallClock clock;
        const QSignalSpy rings(&clock, &desktop::WallClock::rang);
        clock.ringAt(QDateTime::currentDateTime().addSecs(-1));
        clock.stop();
        QTest::qWait(50);
        clock.ringAt(QDateTime::currentDateTime().addSecs(3600));
        QTest::qWait(50);
        QCOMPARE(rings.size(), 0);
        clock.ringAt(QDateTime::currentDateTime().addSecs(-1));
        QTRY_COMPARE(rings.size(), 1);
        QTest::qWait(50);
        QCOMPARE(rings.size(), 1);
    }

#ifdef Q_OS_LINUX
    void theDayTurnsOverWhileTheWindowIsOpen() {
        const Player player({"--game", "puzzles"});
        const auto restore = qScopeGuard([zone = qgetenv("TZ")] {
            zone.isEmpty() ? qunsetenv("TZ") : qputenv("TZ", zone);
            tzset();
        });
        // A time zone in which midnight is three seconds away.
        qputenv("TZ", QDateTime::currentDateTimeUtc().addSecs(3).toString("'NOW+'HH:mm:ss").toLatin1());
        tzset();
        const Day evening = ui::toDay(QDate::currentDate());
        player.send(command::PlayDaily{BoardId::Colours});
        const Day dealt = player.state().today.inView.first;
        if (dealt != evening) {
            QSKIP("the machine took longer than the evening lasted");
        }
        QTRY_VERIFY_WITH_TIMEOUT(player.state().date == evening + std::chrono::days(1), 30'000);
        QVERIFY(player.says("gameTitle", QLocale().toString(QDate::currentDate(), QLocale::LongFormat)));
    }
#endif
};

const bool added = test::addSuite<TodayPanelTest>("today_panel_test");

#include "today_panel_test.moc"

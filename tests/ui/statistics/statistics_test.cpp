#include "app/desktop/statistics_controller.h"
#include "app/storage/result_log.h"
#include "core/formats/result_lines.h"
#include "tests/support/window/legibility.h"
#include "tests/support/window/menu_items.h"
#include "tests/support/window/player.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QTranslator>

#include <atomic>
#include <thread>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

constexpr memo::Rules colours;
constexpr memo::Rules longest{6, 10, true, memo::Marking::Positions, 15, memo::Board::Digits};

QString logPath() {
    return desktop::dataPath("results.jsonl");
}

QByteArray logBytes() {
    QFile file(logPath());
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool writeLog(const std::string& bytes) {
    return QDir().mkpath(QFileInfo(logPath()).path()) && desktop::writeAtomically(logPath(), bytes);
}

QString told(const Player& player, const QString& card) {
    return player.sees(card) ? player.find(card)->accessibleDescription() : QString();
}

bool openStatistics(const Player& player, const AnyRules& rules) {
    desktop::showStatistics(player.window(), rules);
    return QTest::qWaitFor([&] { return !told(player, "unaided").isEmpty(); });
}

/// English, two fifths longer.
class Wordy : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        const QString text = QString::fromUtf8(source);
        return text + QString(" and more").repeated(20).left(text.size() * 2 / 5);
    }
};

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writersAtOnceLoseNothing() {
        const test::Home home;
        constexpr int each = 2000;
        std::atomic<std::uint64_t> game = 0;
        const auto write = [&game](bool hinted) {
            for (int count = 0; count < each; ++count) {
                std::ignore = desktop::appendToLog(GameResult{++game, colours, true, 3, hinted});
            }
        };
        std::thread other(write, true);
        write(false);
        other.join();
        const Statistics read = desktop::loadStatistics().value();
        QCOMPARE(read.skippedLines, 0);
        QCOMPARE(read.recordOf(colours).unaided.played, each);
        QCOMPARE(read.recordOf(colours).hinted.played, each);
    }

    void tornAndNewerLinesAreReportedAndKept() {
        const Player player;
        const QByteArray before = "{\"guesswork-result\":3}\n{\"guesswork-res";
        QVERIFY(writeLog(before.toStdString()));
        QVERIFY(desktop::appendToLog(GameResult{1, colours, true, 3, false}));
        QVERIFY(openStatistics(player, colours));
        QVERIFY(told(player, "unaided").contains("Games won: 1 of 1."));
        QVERIFY(player.read("note").startsWith("2 result"));
        QVERIFY(logBytes().startsWith(before));
    }

    void aLogThatCannotBeOpenedIsReported() {
        const Player player;
        QVERIFY(QDir().mkpath(logPath()));
        QVERIFY(!desktop::appendToLog(GameResult{1, colours, true, 3, false}));
        desktop::showStatistics(player.window(), colours);
        QTRY_VERIFY(player.says("note", "The results could not be read"));
    }

    void itOpensOnTheRulesInViewAndOffersThosePlayed() {
        const Player player;
        QVERIFY(desktop::appendToLog(GameResult{1, colours, true, 4, false}));
        QVERIFY(desktop::appendToLog(GameResult{2, colours, false, 6, true}));
        QVERIFY(openStatistics(player, hangman::Rules::penjat()));
        const auto* rules = qobject_cast<QComboBox*>(player.find("rulesShown"));
        QCOMPARE(rules->count(), 2);
        QVERIFY(rules->currentText().startsWith("Hard: 6 letters"));
        QVERIFY(told(player, "unaided").startsWith("No games yet."));
        QVERIFY(!player.sees("note"));
        player.key(Qt::Key_Down);
        QCOMPARE(player.read("unaided"), "By myself");
        QVERIFY(told(player, "unaided")
                    .startsWith("Games won: 1 of 1. Wins in a row: 1. Most in a row: 1. Wins in 4 tr"));
        QVERIFY(told(player, "hinted").startsWith("Games won: 0 of 1."));
    }

    void aResetAsksFirstAndRewritesNothing_data() { test::withEitherHands(); }
    void aResetAsksFirstAndRewritesNothing() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        QVERIFY(desktop::appendToLog(GameResult{1, colours, true, 4, false}));
        const QByteArray before = logBytes();
        QVERIFY(openStatistics(player, colours));
        player.press("Reset…");
        player.press("Keep them");
        QCOMPARE(logBytes(), before);
        player.press("Reset…");
        player.press("Reset");
        QTRY_VERIFY(told(player, "unaided").startsWith("No games yet."));
        QVERIFY(logBytes().startsWith(before));
    }

    void itFitsAndCanBeRead_data() {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }
    void itFitsAndCanBeRead() {
        QFETCH(const bool, dark);
        const Player player;
        std::string log = "damaged\n";
        for (int game = 1; game <= 5000; ++game) {
            log +=
                toLogLine(GameResult{static_cast<std::uint64_t>(game), longest, true, 1 + game % 15, false});
        }
        QVERIFY(writeLog(log + toLogLine(GameResult{0, longest, false, 15, true})));
        Wordy wordy;
        QCoreApplication::installTranslator(&wordy);
        player.window().setPalette(ui::paletteOf(dark ? ui::darkTheme() : ui::lightTheme()));
        player.window().setMinimumSize(0, 0);
        const QSize room(800, 500);
        player.resize(room);
        QVERIFY(openStatistics(player, longest));
        QCoreApplication::processEvents();
        QCOMPARE(player.dialog()->size().boundedTo(room), player.dialog()->size());
        QCOMPARE(player.layoutFaults(), QStringList());
        QCOMPARE(test::illegibleTexts(*player.dialog(), player.window().font().pixelSize()).join("; "),
                 QString());
    }

    void itIsOfferedNeitherToARoomNorInALesson() {
        const Player player;
        QVERIFY(test::menuItems(player, "menu").contains("Statistics"));
        player.key(Qt::Key_F5);
        QVERIFY(!test::menuItems(player, "menu").contains("Statistics"));
        player.key(Qt::Key_F5);
        player.lesson();
        QVERIFY(!test::menuItems(player, "menu").contains("Statistics"));
    }
};

const bool added = test::addSuite<StatisticsTest>("statistics_test");

#include "statistics_test.moc"

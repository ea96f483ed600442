#include "tests/support/window/teacher.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QSemaphore>
#include <QThread>

#include <cstdio>

using namespace guesswork;
using test::Player;

namespace {

constexpr const char* victimCommand = "kill_victim";
constexpr const char* teacherCommand = "kill_teacher";

void say(const QByteArray& line) {
    std::puts(line.constData());
    std::fflush(stdout);
}

void tell(const char* what, const Player& player) {
    QStringList boards = player.boards();
    for (QString& part : boards) { // The digits of a half-entered secret come back masked.
        if (part.startsWith("secret")) {
            part.replace(QRegularExpression("\\d"), "hidden");
        }
    }
    boards.sort();
    const QByteArray state =
        QCryptographicHash::hash(boards.join('\n').toUtf8(), QCryptographicHash::Md5).toHex();
    say((player.sees("notice") ? "notice" : what) + (' ' + state));
}

void makeMove(const Player& player, Random& random) {
    const int kind = random.below(100);
    const bool words = player.sees("gallows");
    if (kind < 6) {
        player.key(static_cast<Qt::Key>(Qt::Key_1 + kind / 2), Qt::ControlModifier);
    } else if (kind < 9) {
        player.click(kind == 6 ? "twoPlayers" : "me");
    } else if (player.sees("proceed")) {
        player.click("proceed");
    } else if (player.sees("nextGame") || player.sees("reveal")) {
        player.key(Qt::Key_N, Qt::ControlModifier);
    } else if (kind < 40 && (!words || player.sees("handOver"))) {
        player.key(kind < 25 ? Qt::Key_Return : Qt::Key_Backspace);
    } else {
        player.type(QChar(words ? u'a' + random.below(26) : u'1' + random.below(6)));
    }
}

/// The real program, played as fast as it will go. It tells its state at the start and after each move.
[[noreturn]] int playUntilKilled(int /*argc*/, char** argv) {
    const Player player(Player::InheritedHome{});
    tell("start", player);
    QSemaphore told; // With GCC 12, the standard one can miss a release.
    for (Random random(std::stoull(argv[1]));;) {
        player.finishWriting(); // A person is slower than the disk.
        // The store waits, so that no state reaches the disk before it has been told.
        player.store().ask([&told](desktop::RecordKeeper&) { return told.acquire(), true; }, qApp,
                           [](bool) {});
        makeMove(player, random);
        tell("done", player);
        told.release();
    }
}

/// The states that a start may show after what the victim told: only the last move may be missing.
QByteArrayList statesAllowedAfter(const QByteArrayList& lines) {
    QByteArrayList states;
    for (const QByteArray& line : lines) {
        states << line.split(' ').back().trimmed();
    }
    // A key that changed nothing, or only moved the cursor, is no move.
    states.erase(std::unique(states.begin(), states.end()), states.end());
    return states.last(std::min<qsizetype>(2, states.size()));
}

/// The real program again. By turns it gives a point in 3A and makes a class, and tells of each once the
/// store has written it.
[[noreturn]] int teachUntilKilled(int /*argc*/, char** argv) {
    const Player teacher(Player::InheritedHome{});
    const auto confirm = [&teacher](const QByteArray& what) {
        const bool failed = teacher.store().finishWriting().records;
        say(failed || teacher.sees("notice") ? "notice" : what);
        teacher.type({});
    };
    for (int number = 0;; ++number) {
        teacher.send(command::ShowClassroom());
        teacher.send(command::ChooseClass{teacher.state().classes.named("3A").value()});
        teacher.send(command::OpenLesson());
        teacher.send(command::AddPoints{0, 1});
        confirm("point");
        const QByteArray name = argv[1] + ('.' + QByteArray::number(number));
        teacher.send(command::ShowClassroom());
        teacher.send(command::AddClass{name.toStdString()});
        confirm(name);
    }
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void twoHundredKillsLoseAtMostAMoveEach() {
        constexpr int kills = 200;
        const test::Home home;
        const QTemporaryDir folder;
        QFile list(folder.filePath("week.txt"));
        QVERIFY(list.open(QIODevice::WriteOnly) && list.write("cat\ndog\nice cream\nrabbit\ncafé\n") > 0 &&
                list.flush());
        QByteArrayList allowed;
        Random random(6);
        int moves = 0;
        for (int kill = 0; kill <= kills; ++kill) {
            if (kill == kills / 2) { // From here on the words come from a list.
                const Player player(home, {list.fileName().toStdString()});
                QTRY_VERIFY(player.says("topic", "week"));
                allowed.clear();
            }
            QProcess victim;
            victim.start(QCoreApplication::applicationFilePath(), {victimCommand, QString::number(kill)});
            QByteArrayList lines;
            for (const int wanted = 1 + random.below(16); lines.size() < wanted; lines << victim.readLine()) {
                while (!victim.canReadLine()) {
                    QVERIFY2(victim.waitForReadyRead(120'000), victim.readAllStandardError());
                }
            }
            QThread::usleep(random.below(kill % 2 == 0 ? 2'000 : 30'000));
            QVERIFY2(!victim.waitForFinished(0), victim.readAllStandardError());
            victim.kill();
            QVERIFY(victim.waitForFinished());

            while (victim.canReadLine()) {
                lines << victim.readLine();
            }
            QVERIFY(!lines.join().contains("notice"));
            moves += static_cast<int>(lines.join().count("done"));
            const QByteArray started = lines.front().split(' ').back().trimmed();
            QVERIFY2(allowed.isEmpty() || allowed.contains(started),
                     qPrintable(QString("after kill %1").arg(kill)));
            // The very first games may be killed before they were ever written.
            allowed = kill == 0 ? QByteArrayList() : statesAllowedAfter(lines);
        }
        qInfo() << moves << "moves";
        QCOMPARE_GT(moves, kills);
        const QDir games(desktop::dataPath("games"));
        QCOMPARE(games.entryList({"*.json", "*.damaged*"}), QStringList{"1.json"});
    }

    void twoProgramsThatAreKilledLoseNoClassAndNoPoint() {
        constexpr int rounds = 25;
        const test::Home home;
        {
            const Player teacher(home);
            test::makeClass(teacher, "3A");
            test::startTeams(teacher, "Ants");
        }
        Random random(21);
        QByteArrayList told;
        int started = 0;
        for (int round = 0; round < rounds; ++round) {
            std::array<QProcess, 2> programs;
            for (QProcess& program : programs) {
                program.start(QCoreApplication::applicationFilePath(),
                              {teacherCommand, QString::number(++started)});
            }
            for (QProcess& program : programs) {
                QVERIFY2(program.waitForReadyRead(120'000), program.readAllStandardError());
            }
            for (QProcess& program : programs) {
                QThread::usleep(random.below(60'000));
                QVERIFY2(!program.waitForFinished(0), program.readAllStandardError());
                program.kill();
                QVERIFY(program.waitForFinished());
                while (program.canReadLine()) {
                    told << program.readLine().trimmed();
                }
            }
        }
        QVERIFY(!told.contains("notice"));
        const qsizetype points = told.removeAll("point");
        qInfo() << points << "points and" << told.size() << "classes";
        const Player teacher(home, {"--class", "3A"});
        QVERIFY(!teacher.sees("notice"));
        const int stored = teacher.state().lesson()->teams->teams.teams.front().points;
        QCOMPARE_GE(stored, points);
        QCOMPARE_LE(stored, points + started); // Each may have stored one that it had not yet told of.
        teacher.classroom();
        const QStringList classes = test::classesOf(teacher);
        for (const QByteArray& name : std::as_const(told)) {
            QVERIFY2(classes.contains(name), name);
        }
        QCOMPARE(classes.filter("(2)"), QStringList());
        QCOMPARE(QDir(desktop::dataPath({})).entryList({"*.damaged*"}), QStringList());
    }
};

const bool added = test::addSuite<KillTest>("kill_test") &&
                   test::addCommand(victimCommand, playUntilKilled) &&
                   test::addCommand(teacherCommand, teachUntilKilled);

#include "kill_test.moc"

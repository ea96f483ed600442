#include "tests/support/window/player.h"
#include "ui/board/game_page.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QThread>

#include <cstdio>

using namespace guesswork;
using test::Player;

namespace {

constexpr const char* victimCommand = "kill_victim";

/// `tab` is the game in view, or the one that is about to be.
void tell(const char* what, const Player& player, std::optional<BoardId> tab = {}) {
    QStringList boards = player.boards();
    boards.front() = tab ? QString::number(static_cast<int>(*tab)) : boards.front();
    for (QString& part : boards) { // The digits of a half-entered secret come back masked.
        if (part.startsWith("secret")) {
            part.replace(QRegularExpression("\\d"), "hidden");
        }
    }
    boards.sort();
    const QByteArray state =
        QCryptographicHash::hash(boards.join('\n').toUtf8(), QCryptographicHash::Md5).toHex();
    std::printf("%s %s\n", player.sees("notice") ? "notice" : what, state.constData());
    std::fflush(stdout);
}

void makeMove(const Player& player, Random& random) {
    const int kind = random.below(100);
    const bool words = player.sees("gallows");
    if (kind < 6) {
        tell("saving", player, allBoards.at(kind / 2).id);
        player.key(static_cast<Qt::Key>(Qt::Key_1 + kind / 2), Qt::ControlModifier);
    } else if (kind < 9) {
        player.send(command::ChooseMode{kind == 6 ? Mode::TwoPlayers : Mode::Solo});
    } else if (player.sees("nextGame") || player.sees("reveal")) {
        player.key(Qt::Key_N, Qt::ControlModifier);
    } else if (kind < 40 && (!words || player.sees("handOver"))) {
        player.key(kind < 25 ? Qt::Key_Return : Qt::Key_Backspace);
    } else {
        player.type(QChar(words ? u'a' + random.below(26) : u'1' + random.below(6)));
    }
}

/// The real program, played as fast as it will go. It tells its state at the start, whenever it is about to
/// save one, and when a move is done.
[[noreturn]] int playUntilKilled(int /*argc*/, char** argv) {
    const Player player(Player::InheritedHome{});
    tell("start", player);
    for (const BoardInfo& board : allBoards) {
        QObject::connect(&player.window().page(board.id), &ui::GamePage::refreshed,
                         [&] { tell("saving", player); });
    }

    for (Random random(std::stoull(argv[1]));;) {
        player.finishWriting(); // A person is slower than the disk.
        makeMove(player, random);
        tell("done", player);
    }
}

/// The states that a start may show after what the victim told: the last move may be missing, and one
/// that it had not finished may be there.
QByteArrayList statesAllowedAfter(const QByteArrayList& lines) {
    QByteArrayList done;
    QByteArrayList begun;
    for (const QByteArray& line : lines) {
        const QByteArray state = line.split(' ').back().trimmed();
        if (line.startsWith("saving")) {
            begun << state;
        } else {
            done << state;
            begun.clear();
        }
    }
    // A key that changed nothing, or only moved the cursor, is no move.
    done.erase(std::unique(done.begin(), done.end()), done.end());
    return done.last(std::min<qsizetype>(2, done.size())) + begun;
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
};

const bool added = test::addSuite<KillTest>("kill_test") && test::addCommand(victimCommand, playUntilKilled);

#include "kill_test.moc"

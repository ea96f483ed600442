#include "tests/support/files_on_disk.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/full_disk.h"

#include <QProcess>

#include <cstdio>

using namespace guesswork;
using namespace guesswork::test;
using desktop::dataPath;

namespace {

constexpr const char* pupilCommand = "pupil_to_be_killed";
constexpr const char* oldMoves = "homework/21e367b2-fa069c19a050c6e5.txt";

QString samplePath(const QString& name) {
    return QString(sourceFolder) + "/tests/samples/" + name;
}

/// Its first words are HERON and STOAT.
void openHomework(const Player& pupil) {
    drop(pupil, samplePath("homework-1/words.guesswork"));
    QTRY_VERIFY(pupil.sees("name"));
    pupil.key(Qt::Key_A, Qt::ControlModifier); // The last name is offered.
    pupil.type("Ana\r");
    QTRY_VERIFY(pupil.dialog() == nullptr && pupil.says("homework", "Ana"));
}

void verifyAtSecondWord(const Player& pupil) {
    QVERIFY(pupil.says("homework", "Ana · 2 of 10"));
    QCOMPARE(pupil.read("word"), "The word: S * * * *");
    QCOMPARE(pupil.read("result"), "Missed: Z");
    QVERIFY(!pupil.sees("notice"));
}

int playAndWait(int /*argc*/, char** /*argv*/) {
    const Player pupil(Player::InheritedHome{});
    openHomework(pupil);
    pupil.type("heron\rsz");
    pupil.finishWriting();
    std::puts("played");
    std::fflush(stdout);
    return QApplication::exec();
}

} // namespace

class PupilsMovesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void homeworkThatASignalEndedOpensAtOnceOnAnotherComputer() {
        const Home home;
        QProcess program;
        program.start(QCoreApplication::applicationFilePath(), {pupilCommand});
        while (!program.canReadLine()) { // On Windows, a warning on the other channel ends the wait too.
            QVERIFY2(program.waitForReadyRead(120'000), program.readAllStandardError());
        }
#ifdef Q_OS_UNIX
        program.terminate();
#else
        program.kill();
#endif
        QVERIFY(program.waitForFinished());
        const QString lock = dataPath("games/1.lock");
        QVERIFY(QFile::exists(lock));
        putFile(lock, "1\nguesswork\nanother-computer\n");
        QFile left(lock); // One that was written in this very millisecond is not tried for staleness.
        QVERIFY(left.open(QIODevice::Append) &&
                left.setFileTime(QDateTime::currentDateTime().addSecs(-1), QFile::FileModificationTime));
        left.close();

        const Player resumed(home);
        verifyAtSecondWord(resumed);
        const Player fromTheFile(home);
        openHomework(fromTheFile);
        verifyAtSecondWord(fromTheFile);
    }

    void aFullDiskMakesClosingAsk() {
#ifdef Q_OS_UNIX
        const Home home;
        {
            const Player pupil(home);
            openHomework(pupil);
            pupil.finishWriting();
            std::optional<FullDisk> full(std::in_place);
            pupil.type("heron\rsz");
            const bool closed = pupil.window().close();
            full.reset();
            QVERIFY(!closed);
            QVERIFY(pupil.allText().join('\n').contains("Your homework could not be saved"));
            pupil.press("Keep playing");
            QVERIFY(pupil.window().close()); // There is room again.
        }
        verifyAtSecondWord(Player(home));
#else
        QSKIP("there is no limit on the size of files to stand in for a full disk");
#endif
    }

    void twoWindowsGiveOneFirstTry() {
        const Home home;
        {
            const Player one(home);
            openHomework(one);
            const Player other(home);
            openHomework(other);
            one.send(command::GuessLetter{"z"}); // No event is processed, so the other has not heard of it.
            one.finishWriting();
            other.send(command::GuessLetter{"h"});
            QTRY_VERIFY(other.says("keyZ", "not in the word"));
            QCOMPARE(other.read("word"), "The word: * * * * *");
            other.click("keyE");
            QTRY_COMPARE(one.read("word"), "The word: * E * * *");
        }
        const Player later(home);
        QCOMPARE(later.read("word"), "The word: * E * * *");
        QCOMPARE(later.read("result"), "Missed: Z");
    }

    void movesFromBeforeTheDatabaseAreTakenOver() {
        const Home home;
        putFile(dataPath(oldMoves), bytesAt(samplePath("home-3/") + oldMoves));
        {
            const Player pupil(home);
            openHomework(pupil);
            verifyAtSecondWord(pupil);
            pupil.type("t");
            pupil.click("leave");
        }
        const Player later(home);
        openHomework(later);
        QCOMPARE(later.read("word"), "The word: S T * * T");
    }

    void oldMovesThatCannotBeReadAreReportedAndStay() {
        const Home home;
        const QByteArray damaged = bytesAt(samplePath("home-3/") + oldMoves).chopped(8);
        putFile(dataPath(oldMoves), damaged);
        const Player pupil(home);
        openHomework(pupil);
        QVERIFY(pupil.says("notice", "earlier moves could not be read") && pupil.says("homework", "1 of 10"));
        QCOMPARE(bytesAt(dataPath(oldMoves)), damaged);
    }
};

const bool added = addSuite<PupilsMovesTest>("pupils_moves_test") && addCommand(pupilCommand, playAndWait);

#include "pupils_moves_test.moc"

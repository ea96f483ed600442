#include "app/desktop/homework/setting.h"
#include "core/formats/homework/homework_file.h"
#include "core/formats/records/rows.h"
#include "tests/support/files_on_disk.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/menu_items.h"
#include "tests/support/window/teacher.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFileOpenEvent>
#include <QPlainTextEdit>

using namespace guesswork;
using namespace guesswork::test;

namespace {

void giveName(const Player& pupil, const QString& name) {
    QTRY_VERIFY(pupil.sees("name"));
    pupil.type(name + '\r');
    QTRY_COMPARE(pupil.state().screen, Screen::Homework);
}

QString receiptOf(const Player& pupil) {
    pupil.click("nextGame");
    pupil.click("Copy");
    return QGuiApplication::clipboard()->text();
}

QString quotedAndWrapped(QString text) {
    for (qsizetype place = 0; place < text.size(); place += 31) {
        text.insert(place, "\r\n> > ");
    }
    return text;
}

Finished guessworkRun(const QStringList& arguments) {
    return run(QString(programFolder) + "/guesswork", arguments, {"QT_QPA_PLATFORM=none"});
}

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

    [[nodiscard]] QString write(const QString& name, const QString& text) const {
        return desktop::writeAtomically(folder_.filePath(name), text.toStdString()) ? folder_.filePath(name)
                                                                                    : QString();
    }

    [[nodiscard]] QString setFromShell(const QStringList& flags) const {
        const Home home;
        const QString path = folder_.filePath("shell.guesswork");
        const Finished finished = guessworkRun(QStringList{"--homework", path, "--seed", "4"} + flags);
        return finished.status == 0 ? path : throw std::runtime_error(finished.err.toStdString());
    }

private Q_SLOTS:
    void tenWordsAreSetDoneInThreeHomesAndMarkedFromOneMail() {
        const QString path = folder_.filePath("Week 3.guesswork");
        {
            const QString list =
                write("animals.txt",
                      "otter;swims\nbadger;digs\nwalrus;has tusks\ntoad;hops\nheron;wades\nlemur;climbs\n"
                      "stoat;hunts\ncamel;has humps\ntiger;has stripes\nsloth;is slow\n");
            const Player teacher({"--rules", "classic", list.toStdString()});
            QTRY_VERIFY(teacher.says("topic", "animals"));
            teacher.classroom();
            teacher.click("setHomework");
            teacher.type("Week 3");
            pick(teacher, "hints", "Without");
            QVERIFY(teacher.says("note", "Words ticked: 10."));
            teacher.click("Save the file…");
            nameFile(teacher, path);
            QTRY_VERIFY(teacher.says("note", "Saved as"));
        }
        const homework::Homework set = desktop::loadHomework(path).value();
        QCOMPARE(set.size(), 10);
        const auto answer = [&set](int item) { return QString::fromStdString(set.answer(item)); };
        const auto play = [&](const Player& pupil, int from, int to, int lost) {
            for (int item = from; item < to; ++item) {
                QVERIFY(pupil.says("homework", QString("%1 of 10").arg(item + 1)));
                QVERIFY(pupil.sees("clue"));
                for (int later = item; later < 10; ++later) {
                    QVERIFY(!pupil.allText().join('\n').contains(answer(later), Qt::CaseInsensitive));
                }
                pupil.type((item == lost ? "zxqjkv" : answer(item)) + (item < 9 ? "\r" : ""));
            }
        };

        QStringList receipts;
        {
            const Player ana({path.toStdString()});
            giveName(ana, "Ana");
            ana.key(Qt::Key_F6);
            QVERIFY(Player::teachersWindow() == nullptr);
            for (const char* name : {"hint", "showWorking", "newGame", "classroom", "memoTab", "topics",
                                     "rules", "twoPlayers"}) {
                QVERIFY2(!ana.sees(name), name);
            }
            play(ana, 0, 10, -1);
            receipts << receiptOf(ana);
            QVERIFY(receipts.back().size() < 300);
            QCOMPARE(ana.layoutFaults(), QStringList());
        }
        {
            const Home home;
            {
                const Player crt(home, {"--language", "en"});
                drop(crt, path);
                giveName(crt, "Črt");
                play(crt, 0, 4, 2);
                crt.type("zx");
            }
            const Player crt(home, {"--language", "en", path.toStdString()});
            giveName(crt, ""); // The name is remembered.
            QCOMPARE(crt.read("result"), "Missed: Z X");
            play(crt, 4, 10, -1);
            receipts << receiptOf(crt);
        }
        {
            const Player other;
            other.type("z");
            const QStringList before = other.boards();
            other.key(Qt::Key_O, Qt::ControlModifier);
            nameFile(other, path);
            giveName(other, "=Bea");
            play(other, 0, 10, 2);
            receipts << receiptOf(other);
            other.click("Close");
            other.click("leave");
            QCOMPARE(other.boards(), before);
        }

        const QString mail =
            "Dear Miss,\nhere it is:" + receipts[0] +
            ", love Ana\n-- \nSent from my phone\nOn Monday they wrote:" + quotedAndWrapped(receipts[1]) +
            "\n" + receipts[2].left(40) + "\nOops, again!\n" + quotedAndWrapped(receipts[2]);
        const Player teacher;
        teacher.classroom();
        drop(teacher, path);
        waitForMarks(teacher);
        clickMark(teacher, 0, 0);
        QVERIFY(teacher.sees("marks") && !teacher.allText().join('\n').contains("otter"));
        teacher.click("Close");
        pasteReceipts(teacher, mail);
        QVERIFY(teacher.read("note").startsWith("=Bea (Pasted text, line"));
        teacher.click("OK");
        clickMark(teacher, 1, 0);
        QCOMPARE(rowsOf(teacher, "marks"),
                 QStringList({"=Bea|9 / 10|1×|✓ 0|✓ 0|✗|✓ 0|✓ 0|✓ 0|✓ 0|✓ 0|✓ 0|✓ 0",
                              "Ana|10 / 10|1×" + QString("|✓ 0").repeated(10),
                              "Črt|9 / 10|1×|✓ 0|✓ 0|✗|✓ 0|✓ 2|✓ 0|✓ 0|✓ 0|✓ 0|✓ 0"}));
        QVERIFY(teacher.read("summary").endsWith("Hardest: " + answer(2) + " (found by 1 of 3)"));
        QCOMPARE(teacher.layoutFaults(), QStringList());

        teacher.click("replay");
        QVERIFY(teacher.says("move", "Move 1 of"));
        teacher.click("Next move");
        QVERIFY(teacher.says("move", "Move 2 of"));
        teacher.click("Close");
        teacher.click("exportHomework");
        nameFile(teacher, folder_.filePath("marks.csv"));
        QTRY_VERIFY(teacher.says("note", "Saved as"));
        QFile csv(folder_.filePath("marks.csv"));
        QVERIFY(csv.open(QIODevice::ReadOnly));
        const Finished shell =
            run(QString(programFolder) + "/guesswork-cli", {"mark", path, write("mail.txt", mail)});
        QVERIFY(shell.out.contains("\"'=Bea\",9,10,0,1,0,1,0,0,6,"));
        QCOMPARE(csv.readAll().replace("\r\n", "\n"), "\xEF\xBB\xBF" + shell.out);
    }

    void aTeacherTypesHerOwnSecrets() {
        const QString path = folder_.filePath("codes.guesswork");
        const Player player({"--game", "digits"});
        player.classroom();
        player.click("setHomework");
        auto* secrets = qobject_cast<QPlainTextEdit*>(player.find("secrets"));
        secrets->setPlainText("7052\n\n1123\n");
        QVERIFY(player.says("note", "Line 3"));
        QVERIFY(!player.find("Save the file…")->isEnabled());
        secrets->setPlainText("7052\n\n1 2 3 4\n");
        player.click("Save the file…");
        nameFile(player, path);
        QTRY_VERIFY(player.says("note", "Saved as"));
        player.click("Close");
        player.click("hangmanTab"); // On the Classroom page, the file would go into the mark book.
        drop(player, path);
        giveName(player, "Ana");
        player.click("hint");
        player.type("90257052");
        player.click("nextGame");
        player.type("1234");
        const QString receipt = write("ana.txt", receiptOf(player));
        QVERIFY(run(QString(programFolder) + "/guesswork-cli", {"mark", path, receipt})
                    .out.endsWith("\"Ana\",2,2,1,1,2,1,1\n"));
    }

    void puzzlesAreSetFromAShell() {
        const QString path = setFromShell({"--rules", "digits", "--level", "easy", "--count", "2"});
        const homework::Homework set = desktop::loadHomework(path).value();
        const Player pupil({path.toStdString()});
        giveName(pupil, "Ana");
        QCOMPARE(pupil.read("gameTitle"), "You can answer 3 times.");
        QVERIFY(!pupil.sees("allPuzzles"));
        pupil.type(QString::fromStdString(set.answer(0) + "\r\r" + set.answer(0) + '\r'));
        QCOMPARE(pupil.read("gameTitle"), "You can answer 2 more times.");
        pupil.send(command::UseGuess{std::get<homework::Puzzles>(set.items).puzzles[1].solution});
        pupil.type("\r\r");
        QCOMPARE(pupil.read("heading"), "Finished! You found 2 of 2.");
    }

    void theSystemCanHandAFileOverAsAnEvent() {
        const QString path =
            setFromShell({"-platform", "none", "--style=fusion", "-reverse", "--title", "Con"});
        const Player player;
        QFileOpenEvent opened(path);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &opened);
        QTRY_VERIFY(player.sees("name"));
        QCOMPARE(player.read("heading"), "Con");
    }

    void aFileIsNeverNamedAfterADevice() {
        const Player player;
        player.classroom();
        player.click("setHomework");
        player.type("Con\r");
        QVERIFY(qobject_cast<QFileDialog*>(player.dialog())->selectedFiles().front().endsWith("/Con_.html"));
    }

    void theShellNamesWhatIsWrong() {
        const Home home;
        const QString list = write("list.txt", "cat\ndog\n");
        const QString out = folder_.filePath("out.guesswork");
        for (const auto& [flags, cause] : QList<std::pair<QStringList, QString>>{
                 {{"--homework", list}, "left as it is"},
                 {{"--homework", out, "--count", "51"}, "at most 50"},
                 {{"--homework", out, "--rules", "digits", list}, "needs a Hangman rule set"},
                 {{"--homework", out, "--rules", "penjat", list}, "None of the words fits"},
                 {{"--count", "3"}, "requires --worksheet or --homework"},
                 {{"--worksheet", folder_.filePath("a.pdf"),
                   write("w.guesswork",
                         toHomeworkFile(desktop::loadHomework(setFromShell({})).value()).c_str())},
                  "answers stay hidden"}}) {
            const Finished finished = guessworkRun(flags);
            QVERIFY(finished.status != 0);
            QVERIFY2(finished.err.contains(cause), qPrintable(finished.err));
        }
        QVERIFY(!QFile::exists(out));
    }

    void theShellAsksAboutAListAndTakesTheAnswer() {
        const Home home;
        const QString list = write("birds.csv", "stoat,wren,toad\nvole,newt,lark\n");
        for (const QStringList& flags : {QStringList{"--homework", folder_.filePath("birds.guesswork"), list},
                                         QStringList{"--worksheet", folder_.filePath("birds.pdf"), list}}) {
            QVERIFY(guessworkRun(flags).err.contains("Which are the words to guess? Taken: --column 1"));
            QCOMPARE(guessworkRun(flags + QStringList{"--column", "0"}).err, "");
        }
        const auto set = desktop::loadHomework(folder_.filePath("birds.guesswork")).value();
        QCOMPARE(std::get<homework::Words>(set.items).list->entries.size(), 6U);
    }

    void troubleWithTheFilesIsNamed() {
        const QString path = setFromShell({"--count", "2"});
        const Home home;
        // An earlier release kept the moves in this file.
        const std::string owner = saving::ownerOf(desktop::loadHomework(path).value().id, "Ana");
        putFile(desktop::dataPath("homework/" +
                                  QString::fromStdString(owner.substr(saving::workPrefix.size())) + ".txt"),
                "[GW1-AAz");
        const Player pupil(home, {"--language", "en", path.toStdString()});
        giveName(pupil, "Ana");
        QVERIFY(pupil.says("notice", "starts again"));
        drop(pupil, write("cut.guesswork", "{\"guesswork-homework\":1"));
        QTRY_VERIFY(pupil.says("note", "damaged"));
    }

    void aSecondWindowGoesOnFromTheSameMoves() {
        const QString path = setFromShell({write("one.txt", "otter\n"), "--rules", "classic"});
        const Home home;
        const Player first(home, {"--language", "en", path.toStdString()});
        giveName(first, "Ana");
        first.type("z");
        first.finishWriting();
        const Player second(home, {"--language", "en", path.toStdString()});
        giveName(second, "ANA");
        QCOMPARE(second.read("result"), "Missed: Z");
    }

    void aRestartGoesOnWithoutTheFile() {
        const QString path = setFromShell({write("one.txt", "otter\n"), "--rules", "classic"});
        const Home home;
        {
            const Player pupil(home, {"--language", "en", path.toStdString()});
            giveName(pupil, "Ana");
            pupil.type("zt");
        }
        QVERIFY(QFile::remove(path));
        const Player pupil(home, {"--language", "en"});
        QVERIFY(pupil.says("homework", "Ana · 1 of 1"));
        QCOMPARE(pupil.read("word"), "The word: * T T * *");
        QCOMPARE(pupil.read("result"), "Missed: Z");
    }

    void noShortcutOrMenuItemGetsRoundTheRules() {
        const Player pupil({setFromShell({"--rules", "digits", "--hints", "no"}).toStdString()});
        giveName(pupil, "Ana");
        pupil.type("1234");
        const QStringList before = pupil.boards();
        for (const Qt::Key key : {Qt::Key_F2, Qt::Key_F3, Qt::Key_F4, Qt::Key_F6}) {
            pupil.key(key);
        }
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_Z, Qt::Key_1, Qt::Key_4}) {
            pupil.key(key, Qt::ControlModifier);
            QCOMPARE(pupil.boards(), before);
        }
        QVERIFY(pupil.dialog() == nullptr && Player::teachersWindow() == nullptr);
        QVERIFY(!pupil.sees("charts") && !pupil.game().attempt.hinted);
        QVERIFY(!menuItems(pupil, "menu").contains(QRegularExpression("code|Teacher|Weigh|words")));
    }

    void aHintKnowsNothingOfTheWordsThatWereSet() {
        const Player pupil(
            {setFromShell({write("odd.txt", "zqxjzq\n"), "--rules", "classic"}).toStdString()});
        giveName(pupil, "Ana");
        pupil.click("hint");
        QTRY_VERIFY(pupil.says("nextStep", "Try "));
        QVERIFY2(pupil.nextStep().contains(
                     QRegularExpression("^Try [^ZQXJ]\\. (It may be a miss|I think it is in)")),
                 qPrintable(pupil.nextStep()));
    }

    void presentedHomeworkAsksBeforeItShowsTheMarks() {
        const Player pupil({setFromShell({write("one.txt", "otter\n"), "--rules", "classic"}).toStdString()});
        giveName(pupil, "Ana");
        pupil.choose("menu", {"Present"});
        QVERIFY(!pupil.sees("homework") && !pupil.sees("game"));
        QCOMPARE(pupil.layoutFaults(), QStringList());
        pupil.type("oter\r");
        QCOMPARE(pupil.read("heading"), "The class can see this screen");
        pupil.click("Not now");
        QCOMPARE(pupil.dialog(), nullptr);
        pupil.click("nextGame");
        pupil.click("Show anyway");
        QCOMPARE(pupil.read("heading"), "Finished! You found 1 of 1.");
    }
};

namespace {
const bool added = addSuite<HomeworkTest>("homework_test");
} // namespace

#include "homework_test.moc"

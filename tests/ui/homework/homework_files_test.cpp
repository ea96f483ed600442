#include "app/desktop/homework/setting.h"
#include "core/formats/homework/homework_file.h"
#include "core/formats/homework/receipt.h"
#include "core/words/reading/reading.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/teacher.h"

#include <QClipboard>
#include <QMenu>
#include <QPlainTextEdit>

using namespace guesswork;
using namespace guesswork::test;

class HomeworkFilesTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

    [[nodiscard]] QString write(const QString& name, std::string_view bytes) const {
        return desktop::writeAtomically(folder_.filePath(name), bytes) ? folder_.filePath(name) : QString();
    }

    [[nodiscard]] Finished set(const QString& name, const QStringList& flags) const {
        return run(QString(programFolder) + "/guesswork",
                   QStringList{"--homework", folder_.filePath(name)} + flags, {"QT_QPA_PLATFORM=none"});
    }

    [[nodiscard]] std::string bytesOf(const QString& name) const {
        return words::bytesOf(desktop::toPath(folder_.filePath(name))).value();
    }

    [[nodiscard]] homework::Homework read(const QString& name) const {
        return desktop::loadHomework(folder_.filePath(name)).value();
    }

    void saveAs(const Player& teacher, const QString& typed, const QString& name) const {
        teacher.click("Save the file…");
        nameFile(teacher, folder_.filePath(typed));
        QTRY_VERIFY_WITH_TIMEOUT(teacher.says("note", "Saved as “" + name), 60'000);
    }

    void begin(const Player& pupil, const QString& file, const QString& name) const {
        drop(pupil, folder_.filePath(file));
        QTRY_VERIFY(pupil.sees("name"));
        pupil.key(Qt::Key_A, Qt::ControlModifier);
        pupil.type(name + '\r');
        QTRY_VERIFY(pupil.sees("receipt") || pupil.says("homework", name));
    }

    static int startsOnReceipt(const Player& pupil) {
        const QString receipt = qobject_cast<QPlainTextEdit*>(pupil.find("receipt"))->toPlainText();
        return homework::readReceipt(receipt.mid(1).toStdString()).starts;
    }

private Q_SLOTS:
    void savingAgainAsAnyKindGivesTheSameHomework_data() {
        QTest::addColumn<QString>("task");
        for (const char* task : {"Words", "Memo secrets", "Puzzles"}) {
            QTest::newRow(task) << QString(task);
        }
    }
    void savingAgainAsAnyKindGivesTheSameHomework() {
        QFETCH(const QString, task);
        const Player teacher;
        teacher.classroom();
        teacher.click("setHomework");
        pick(teacher, "kind", task);
        QCOMPARE(teacher.layoutFaults(), QStringList());
        saveAs(teacher, task + " 3.1", task + " 3.1.html");
        pick(teacher, "fileKind", "SCORM");
        saveAs(teacher, task, task + ".zip");
        saveAs(teacher, task + ".guesswork", task + ".guesswork");
        QVERIFY(bytesOf(task + " 3.1.html").starts_with("<!DOCTYPE html>") &&
                bytesOf(task + ".zip").starts_with("PK"));
        QCOMPARE(*read(task + " 3.1.html").file, bytesOf(task + ".guesswork"));
        QCOMPARE(*read(task + ".zip").file, bytesOf(task + ".guesswork"));
    }

    void aSeedGivesTheSameHomeworkAndAnotherLeavesItToBeMarked() {
        const Home home;
        for (const char* name : {"a.html", "b.zip", "c.guesswork"}) {
            QCOMPARE(set(name, {"--seed", "4", "--count", "1"}).err, "");
            const homework::Homework first = read(name);
            QCOMPARE(first.id, read("a.html").id);
            const std::string before = bytesOf(name);
            QCOMPARE(set(name, {"--seed", "4", "--count", "1"}).err, "");
            QCOMPARE(bytesOf(name), before);
        }
        for (const char* name : {"a.html", "b.zip", "c.guesswork"}) {
            const homework::Homework first = read(name);
            QCOMPARE(set(name, {"--seed", "5", "--rules", "digits"}).err, "");
            const auto all = homework::readAllHomework(bytesOf(name)).value();
            QCOMPARE(all.size(), 2U);
            QVERIFY(all[0].id != first.id && all[1].id == first.id && all[1].answer(0) == first.answer(0));
        }
    }

    void theShellReplacesNothingButHomework() {
        const Home home;
        for (const auto& [name, bytes] :
             {std::pair("list.html", "<ul><li>cat</ul>"), std::pair("photos.zip", "PK\x03\x04"),
              std::pair("new.guesswork", R"({"guesswork-homework":99})")}) {
            QVERIFY(!write(name, bytes).isEmpty());
            QVERIFY(set(name, {}).status != 0);
            QCOMPARE(bytesOf(name), bytes);
        }
    }

    void theFlowerAndSmallLettersOfAClassReachThePupil() {
        {
            const Player teacher;
            makeClass(teacher, "Infants");
            openLesson(teacher, "Infants");
            teacher.send(command::ChoosePicture{true});
            teacher.send(command::Toggle{&Preferences::lowerCase});
            teacher.classroom();
            teacher.click("setHomework");
            saveAs(teacher, "infants", "infants.html");
        }
        const Player pupil;
        begin(pupil, "infants.html", "Ana");
        QCOMPARE(ui::displayOptionsOf(&pupil.window()).picture, ui::Picture::Flower);
        QVERIFY(std::get<HangmanBoardView>(pupil.window().view()).alphabet.writing.lowerCase);
        pupil.click("leave");
        QCOMPARE(ui::displayOptionsOf(&pupil.window()).picture, ui::Picture::Gallows);
    }

    void aFirstGoUnderAnotherNameShowsOnTheReceipt() {
        const Home home;
        QCOMPARE(set("one.zip", {write("one.txt", "otter\n"), "--rules", "classic"}).err, "");
        const Player pupil(home, {"--language", "en"});
        begin(pupil, "one.zip", "Ana");
        begin(pupil, "one.zip", "Batman");
        begin(pupil, "one.zip", "Ana");
        pupil.type("oter\r");
        QCOMPARE(startsOnReceipt(pupil), 2);
        QVERIFY(pupil.allText().join('\n').contains("started on this device: 2."));
        pupil.click("Close");
        begin(pupil, "one.zip", "Ben");
        QCOMPARE(pupil.state().assignment->work().starts, 3);
        begin(pupil, "one.zip", "Ana");
        QCOMPARE(startsOnReceipt(pupil), 2);
    }

    void finishedHomeworkWaitsUntilItsReceiptIsTaken() {
        const Home home;
        QCOMPARE(set("done.html", {write("one.txt", "otter\n"), "--rules", "classic"}).err, "");
        {
            const Player pupil(home, {"--language", "en"});
            begin(pupil, "done.html", "Ana");
            pupil.type("oter\r");
            pupil.click("Close");
        }
        QVERIFY(QFile::remove(folder_.filePath("done.html")));
        {
            const Player pupil(home, {"--language", "en"});
            QCOMPARE(pupil.state().screen, Screen::Homework);
            pupil.click("nextGame");
            pupil.click("Copy");
            QVERIFY(QGuiApplication::clipboard()->text().startsWith("[GW2-"));
            pupil.click("Close");
        }
        const Player pupil(home, {"--language", "en"});
        pupil.finishWriting();
        QCOMPARE(pupil.state().screen, Screen::Free);
        QVERIFY(!pupil.sees("homeworkTab") && !pupil.sees("notice"));
    }

    void aTabLeadsBackToHomeworkWithoutItsFile() {
        const Home home;
        QCOMPARE(set("Week 1.html", {write("one.txt", "otter\n"), "--rules", "classic"}).err, "");
        const Player pupil(home, {"--language", "en"});
        QVERIFY(!pupil.sees("homeworkTab"));
        begin(pupil, "Week 1.html", "Ana");
        pupil.type("z");
        pupil.click("leave");
        QCOMPARE(pupil.layoutFaults(), QStringList());
        pupil.click("homeworkTab");
        QTRY_VERIFY(pupil.says("homework", "Ana"));

        begin(pupil, "Week 1.html", "Ben");
        QVERIFY(QFile::remove(folder_.filePath("Week 1.html")));
        pupil.type("oter\r");
        pupil.click("Copy");
        pupil.click("Close");
        pupil.click("leave");
        pupil.click("homeworkTab");
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().size(), 2);
        QCOMPARE(menu->actions().back()->text(), "Week 1 · Ana · 1 of 1");
        menu->close();
        pupil.finishWriting();

        const Player otherWindow(home, {"--language", "en"});
        QTRY_VERIFY(otherWindow.sees("homeworkTab"));
        otherWindow.click("homeworkTab");
        QTRY_VERIFY(otherWindow.says("homework", "Ana"));
        QCOMPARE(otherWindow.read("result"), "Missed: Z");
    }
};

namespace {
const bool added = addSuite<HomeworkFilesTest>("homework_files_test");
} // namespace

#include "homework_files_test.moc"

#include "app/desktop/marks/book_edits.h"
#include "app/storage/backup.h"
#include "app/storage/mark_store.h"
#include "core/formats/homework/homework_file.h"
#include "core/words/reading/reading.h"
#include "core/words/sifting.h"
#include "core/zip_file.h"
#include "tests/support/files_on_disk.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/cut_texts.h"
#include "tests/support/window/teacher.h"
#include "ui/words/word_checklist.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>

using namespace guesswork;
using namespace guesswork::test;

namespace {

/// Cat, dog and hen, with three misses.
homework::Homework week(int number) {
    const auto list = words::sift(words::readBytes("cat;purrs\ndog;barks\nhen;clucks\n").value(), "en").list;
    hangman::Rules rules = hangman::Rules::classic();
    rules.misses = 3;
    homework::Homework set{"Week " + std::to_string(number), true, homework::Words{rules, list},
                           static_cast<Seed>(number)};
    set.look.flower = number == 2;
    return homework::readHomeworkFile(toHomeworkFile(set)).value();
}

/// The pupil finds the first `solved` words.
QString receipt(int number, const QString& name, int solved, int starts = 1) {
    homework::Work work{name.toStdString(), {{U"CAT"}, {U"DOG"}, {U"HEN"}}, starts};
    std::fill(work.tries.begin() + solved, work.tries.end(), homework::Try{U"XYZ"});
    return QString::fromStdString(toReceipt(week(number), work)) + '\n';
}

void listPupils(const Player& teacher, const QString& names) {
    teacher.press("classPupils");
    qobject_cast<QPlainTextEdit*>(teacher.find("newPupils"))->setPlainText(names);
    teacher.press("Done");
    waitForMarks(teacher);
}

/// The files among the user's data that hold these bytes.
QStringList filesWith(const QString& text) {
    QStringList names;
    for (QDirIterator files(desktop::dataPath({}), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (bytesAt(files.next()).contains(text.toUtf8())) {
            names << files.fileName();
        }
    }
    names.sort();
    return names;
}

QString partOf(const QString& workbook, const std::string& name) {
    const ZipFile zip = ZipFile::at(desktop::toPath(workbook)).value();
    const auto part = std::ranges::find(zip.parts(), name, &ZipFile::Part::name);
    return part == zip.parts().end() ? QString() : QString::fromStdString(zip.unpacked(*part).value());
}

std::vector<std::string> inEnglish() {
    return {"--language", "en"};
}

} // namespace

class MarkBookTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

    [[nodiscard]] QString write(const QString& name, const QString& text) const {
        putFile(folder_.filePath(name), text.toUtf8());
        return folder_.filePath(name);
    }

    void addWeek(const Player& teacher, int number) const {
        drop(teacher, write("week.guesswork", QString::fromStdString(*week(number).file)));
        waitForMarks(teacher);
    }

    /// With weeks 1 and 2.
    void makeOak(const Player& teacher, const QString& pupils = "Ana\nBor\nOliver") const {
        makeClass(teacher, "Oak");
        listPupils(teacher, pupils);
        addWeek(teacher, 1);
        addWeek(teacher, 2);
    }

private Q_SLOTS:
    void aLateReceiptJoinsTheRestAndANameIsAskedAboutOnce_data() { withEitherHands(); }
    void aLateReceiptJoinsTheRestAndANameIsAskedAboutOnce() {
        QFETCH(const Hands, hands);
        const Player teacher({}, hands);
        makeOak(teacher);
        pasteReceipts(teacher, receipt(1, "ana", 3) + receipt(1, "Oilver", 1) + receipt(2, "Ana", 2));
        QCOMPARE(teacher.nextStep(), "2 receipts marked. 1 receipt waits for your answer.");
        pasteReceipts(teacher, receipt(1, "Oilver", 1));
        QCOMPARE(teacher.nextStep(), "No new marks yet. 1 receipt waits for your answer.");
        QCOMPARE(teacher.read("question"),
                 "Week 1, 1 of 3 found: a receipt is from “Oilver”. Is that Oliver?");
        teacher.press("answerYes");
        waitForMarks(teacher);
        teacher.press("undoMarks");
        QCOMPARE(marksOf(teacher).back(), "Oliver|not in|not in|");
        QCOMPARE(teacher.nextStep(), "Undone: The receipt from “Oilver” went to Oliver.");
        teacher.press("answerYes");
        pasteReceipts(teacher, receipt(2, "Oilver", 2) + receipt(1, "ana", 3));
        QVERIFY(teacher.says("nextStep", "1 receipt marked. 1 receipt was in the book already."));
        QVERIFY(!teacher.sees("question"));
        QCOMPARE(marksOf(teacher), QStringList({"Ana|3|2|83%", "Bor|not in|not in|", "Oliver|1|2|50%"}));
    }

    void whatIsSetIsRememberedOnceAndOutlivesItsFile() {
        const Player teacher;
        makeClass(teacher, "Elm");
        makeClass(teacher, "Oak");
        const QString path = folder_.filePath("set.guesswork");
        const auto save = [&](const QString& to) {
            QFile::remove(to);
            teacher.click("Save the file…");
            nameFile(teacher, to);
            QTRY_VERIFY(teacher.says("note", "Saved as “" + QFileInfo(to).fileName()));
        };
        teacher.click("setHomework");
        pick(teacher, "homeworkClass", "Elm");
        save(folder_.filePath("set.html"));
        save(path);
        teacher.click("Close");
        QVERIFY(!teacher.sees("markBook"));
        const homework::Homework set = homework::readHomeworkFile(bytesAt(path).toStdString()).value();
        QVERIFY(QFile::remove(path));
        pasteReceipts(
            teacher, QString::fromStdString(toReceipt(set, {"Ana", std::vector<homework::Try>(set.size())})));
        QCOMPARE(teacher.read("lessonTitle"), "Lesson with Elm");
        QCOMPARE(marksOf(teacher), QStringList("Ana|0|0%"));
    }

    void homeworkThatTheShellReplacesCanStillBeMarked() {
        const Player teacher;
        const QString path = write("shell.guesswork", QString::fromStdString(*week(1).file));
        QCOMPARE(run(QString(programFolder) + "/guesswork", {"--homework", path}).err, "");
        pasteReceipts(teacher, "");
        QCOMPARE(rowsOf(teacher, "markBook"), QStringList("0 / 0|"));
        pasteReceipts(teacher, receipt(1, "Ana", 2));
        QCOMPARE(marksOf(teacher), QStringList("Ana|2|not in|67%"));
    }

    void theKeysOpenAMarkAndAReaderSaysAllOfIt() {
        const Player teacher;
        makeOak(teacher);
        pasteReceipts(teacher, receipt(2, "Bor", 2, 3));
        auto* table = qobject_cast<QTableView*>(teacher.find("markBook"));
        table->setFocus();
        table->setCurrentIndex(table->model()->index(0, 0));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right}) {
            teacher.key(key);
        }
        QCOMPARE(table->currentIndex().data(Qt::AccessibleTextRole).toString(),
                 "Bor, Week 2: Found 2 of 3. It had been started 3 times on that device.");
        teacher.key(Qt::Key_Return);
        waitForMarks(teacher);
        QCOMPARE(rowsOf(teacher, "marks"), QStringList("Bor|2 / 3|3×|✓ 0|✓ 0|✗"));
        QVERIFY(teacher.says("summary", "Not handed in (2): Ana, Oliver"));
        QGuiApplication::clipboard()->setText(receipt(2, "Ana", 3));
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        dropOn(*teacher.dialog(), {200, 200}, write("oliver.txt", receipt(2, "Oliver", 3)));
        waitForMarks(teacher);
        QVERIFY(teacher.says("summary", "Everyone has handed in.") && teacher.says("aboutReceipt", "Bor"));
        teacher.key(Qt::Key_Return);
        QVERIFY(teacher.says("move", "Move 1 of 3"));
        QCOMPARE(teacher.state().screen, Screen::Classroom);
    }

    void aReceiptIsMovedAndRemovedWithUndo() {
        const Player teacher;
        makeOak(teacher, "Sam\nSam");
        pasteReceipts(teacher, receipt(1, "Sam", 3) + receipt(1, "Sam", 1));
        for (const char* pupil : {"Sam (2)", "Sam"}) {
            QVERIFY(teacher.says("question", "more than one pupil is called “Sam”"));
            QVERIFY(!teacher.sees("answerYes"));
            teacher.choose("answerOther", {pupil});
            waitForMarks(teacher);
        }
        QCOMPARE(marksOf(teacher), QStringList({"Sam|1|not in|33%", "Sam (2)|3|not in|100%"}));
        clickMark(teacher, 2, 0);
        teacher.choose("moveReceipt", {"Sam · has handed in"});
        waitForMarks(teacher);
        QCOMPARE(rowsOf(teacher, "marks").back(), "Sam, again|1 / 3|1×|✓ 0|✗|✗");
        QCOMPARE(teacher.read("note"),
                 "The receipt from “Sam” came first, so the mark for Sam is now 3, in place of 1.");
        teacher.doubleClick("removeReceipt");
        waitForMarks(teacher);
        QCOMPARE(teacher.read("note"),
                 "The receipt from “Sam” is removed. The other receipt of Sam counts now, with a mark of 1.");
        QVERIFY(!teacher.find("removeReceipt")->isEnabled());
        QCOMPARE(rowsOf(teacher, "marks"), QStringList("Sam|1 / 3|1×|✓ 0|✗|✗"));
        teacher.click("undoMarks");
        waitForMarks(teacher);
        teacher.click("Close");
        teacher.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(marksOf(teacher), QStringList({"Sam|1|not in|33%", "Sam (2)|3|not in|100%"}));
    }

    void aNameThatIsLikeTwoPupilsHasNoLikeliest() {
        const Player teacher;
        makeOak(teacher, "Ana\nOliver\nOliver");
        pasteReceipts(teacher, receipt(1, "Oilver", 3));
        QVERIFY(teacher.says("question", "like more than one") && !teacher.sees("answerYes"));
        teacher.click("answerOther");
        const QList<QAction*> offered = QApplication::activePopupWidget()->actions();
        QCOMPARE(offered.at(0)->text() + '|' + offered.at(1)->text(), "Oliver|Oliver (2)");
        QApplication::activePopupWidget()->close();
    }

    void aPupilWhoHasHandedInIsNamedAsSuch() {
        const Player teacher;
        makeOak(teacher);
        pasteReceipts(teacher, receipt(1, "Oliver", 1) + receipt(1, "Oilver", 3));
        QVERIFY(teacher.says("question", "a second receipt is from “Oilver”. Is that Oliver again?"));
        teacher.choose("answerOther", {"Oliver · has handed in"});
        waitForMarks(teacher);
        QVERIFY(teacher.says("nextStep", "is a second one for Oliver, whose mark stays 1."));
        QCOMPARE(marksOf(teacher).back(), "Oliver|1|not in|33%");
    }

    void ofTwoGoesThatArePastedTogetherTheEarlierCounts() {
        const Player teacher;
        makeOak(teacher);
        pasteReceipts(teacher, receipt(1, "Ana", 3, 3) + receipt(1, "Ana", 2, 2));
        QVERIFY(teacher.says("question", "Week 1, 3 of 3 found: a second receipt"));
        teacher.click("answerYes");
        QCOMPARE(marksOf(teacher).front(), "Ana|2|not in|67%");
        pasteReceipts(teacher, receipt(1, "Ana", 3, 1)); // A fresh browser does not buy a new first try.
        teacher.click("answerYes");
        QCOMPARE(marksOf(teacher).front(), "Ana|2|not in|67%");
    }

    void aReceiptIsNotSaidToGoToAPupilWhoHasGone() {
        const markbook::Book shown{.rows = {{7, "Ana", {}}}};
        markbook::Filing filing;
        filing.receipts[1] = {1, 1, "Anna", 1, markbook::nobody, markbook::Score()};
        QCOMPARE(desktop::BookEdits::answer(shown, 1, 7)(filing).text, "");
        QCOMPARE(desktop::BookEdits::move(shown, 1, 7)(filing).text, "");
        filing.pupils[7] = {7, {}, "Ana"};
        QCOMPARE(desktop::BookEdits::answer(shown, 1, 7)(filing).text,
                 "The receipt from “Anna” went to Ana.");
    }

    void aQuestionCanWait() {
        const Player teacher;
        makeOak(teacher);
        pasteReceipts(teacher, receipt(1, "Batman", 3) + receipt(1, "Oilver", 1));
        teacher.choose("answerOther", {"Ask me later"});
        teacher.click("answerYes");
        QCOMPARE(marksOf(teacher).back(), "Oliver|1|not in|33%");
        QVERIFY(teacher.says("question", "Batman"));
    }

    void aMissingMarkOpensNobodysReceipt() {
        const Player teacher;
        makeOak(teacher);
        pasteReceipts(teacher, receipt(1, "Ana", 3));
        clickMark(teacher, 2, 0);
        QVERIFY(teacher.says("summary", "Bor") && !teacher.find("removeReceipt")->isEnabled());
    }

    void addingPupilsSaysWhatCameOfIt() {
        const Player teacher;
        makeClass(teacher, "Oak");
        listPupils(teacher, "Ana\nBor");
        QCOMPARE(teacher.nextStep(), "2 pupils added.");
        listPupils(teacher, "Bor\nAna");
        QCOMPARE(teacher.nextStep(), "They are all in the class already.");
        listPupils(teacher, "Bor");
        QCOMPARE(teacher.nextStep(), "1 pupil added. More than one is now called “Bor”.");
        teacher.click("undoMarks");
        addWeek(teacher, 1);
        QCOMPARE(marksOf(teacher), QStringList({"Ana|not in|", "Bor|not in|"}));
    }

    void theMarksAreCoveredAfterALessonAndAtTheLaunch() {
        const Home home;
        const auto showsAna = [](const Player& teacher) {
            return marksOf(teacher).value(0).startsWith("Ana|3");
        };
        {
            const Player teacher(home, inEnglish());
            makeOak(teacher);
            pasteReceipts(teacher, receipt(1, "Ana", 3) + receipt(1, "Oilver", 1));
            teacher.click("goOn");
            teacher.click("leave");
            QVERIFY(!showsAna(teacher) && !teacher.sees("question"));
            QCOMPARE(teacher.nextStep(), "1 receipt waits for your answer.");
            teacher.click("showMarks");
            QVERIFY(showsAna(teacher));
        }
        const Player teacher(home, inEnglish());
        QVERIFY(!showsAna(teacher));
        QGuiApplication::clipboard()->setText(receipt(2, "Bor", 3));
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(!showsAna(teacher) && teacher.says("nextStep", "1 receipt marked."));
    }

    void theCoverComesWithPresentingAndOnlyAPressLiftsIt() {
        const Player teacher;
        makeOak(teacher, "Ana");
        pasteReceipts(teacher, receipt(1, "Ana", 3));
        const auto marksAfterABoard = [&teacher](bool presented) {
            teacher.click("hangmanTab");
            if (presented) {
                teacher.key(Qt::Key_F5);
                teacher.key(Qt::Key_F5);
            }
            teacher.classroom();
            return marksOf(teacher);
        };
        const QStringList marks("Ana|3|not in|100%");
        QCOMPARE(marksAfterABoard(false), marks);
        QCOMPARE(marksAfterABoard(true), QStringList());
        QCOMPARE(marksAfterABoard(false), QStringList());
        teacher.click("showMarks");
        QCOMPARE(marksAfterABoard(false), marks);
    }

    void namesWithCommasStayApartInTheListOfThoseNotIn() {
        const Player teacher;
        makeOak(teacher, "Kos, Bor\nNovak, Ana");
        clickMark(teacher, 1, 0);
        QVERIFY(teacher.allText().join('\n').contains("Not handed in (2): Kos, Bor; Novak, Ana"));
    }

    void escapeAsksBeforeItDropsHomeworkThatWasNotSaved() {
        const Player teacher;
        teacher.classroom();
        teacher.click("setHomework");
        teacher.click("Pick others");
        teacher.key(Qt::Key_Escape);
        QCOMPARE(teacher.dialog(), nullptr);
        teacher.click("setHomework");
        teacher.type("Week 9");
        teacher.key(Qt::Key_Escape);
        teacher.click("Go on editing");
        teacher.click("Save the file…");
        nameFile(teacher, folder_.filePath("nine.html"));
        QTRY_VERIFY(teacher.says("note", "Saved as"));
        teacher.key(Qt::Key_Escape);
        QCOMPARE(teacher.dialog(), nullptr);
    }

    void escapeAsksBeforeItDropsTypedNames() {
        const Player teacher;
        makeOak(teacher);
        const qsizetype before = marksOf(teacher).size();
        teacher.click("classPupils");
        teacher.type("Zoja");
        teacher.key(Qt::Key_Escape);
        teacher.click("Go on typing");
        teacher.click("Add them");
        teacher.type("Slip");
        teacher.key(Qt::Key_Escape);
        teacher.click("Give them up");
        QCOMPARE(teacher.dialog(), nullptr);
        waitForMarks(teacher);
        QCOMPARE(marksOf(teacher).size(), before + 1);
        QVERIFY(marksOf(teacher).back().startsWith("Zoja|"));
        teacher.click("classPupils");
        teacher.key(Qt::Key_Escape);
        QCOMPARE(teacher.dialog(), nullptr);
    }

    void aRenamedPupilStaysChosen() {
        const Player teacher;
        makeOak(teacher);
        teacher.click("classPupils");
        teacher.click("Rename…");
        teacher.key(Qt::Key_A, Qt::ControlModifier);
        teacher.type("Zoja\r");
        waitForMarks(teacher);
        QCOMPARE(qobject_cast<QListWidget*>(teacher.find("pupils"))->currentItem()->text(), "Zoja");
    }

    void howManyFollowsTheChoiceAndKeepsIt() {
        const Player teacher;
        teacher.classroom();
        teacher.click("setHomework");
        auto* count = qobject_cast<QSpinBox*>(teacher.find("count"));
        auto* words = qobject_cast<ui::WordChecklist*>(teacher.find("words"));
        words->item(20)->setCheckState(Qt::Checked);
        QCOMPARE(count->value(), 11);
        const std::vector<int> chosen = words->ticked();
        count->stepUp();
        const std::vector<int> more = words->ticked();
        QVERIFY(std::vector(more.begin() + 1, more.end()) == chosen);
        count->setValue(3);
        QVERIFY(words->ticked() == std::vector(more.begin(), more.begin() + 3));

        pick(teacher, "kind", "Memo secrets");
        auto* secrets = qobject_cast<QPlainTextEdit*>(teacher.find("secrets"));
        secrets->setPlainText("YORB\n\nGVRB\n");
        QCOMPARE(count->value(), 2);
        count->stepUp();
        QVERIFY(secrets->toPlainText().contains(QRegularExpression("^YORB\nGVRB\n[A-Z]{4}$")));
    }

    void deletingNamesThePupil() {
        const Player teacher;
        makeOak(teacher);
        teacher.click("classPupils");
        teacher.click("Delete…");
        teacher.click("Delete");
        waitForMarks(teacher);
        QCOMPARE(teacher.read("note"), "“Ana” is deleted. 2 pupils");
        QVERIFY(!teacher.find("Delete…")->isEnabled());
    }

    void theRowsOfSetHomeworkStandApart() {
        const Player teacher;
        teacher.classroom();
        teacher.click("setHomework");
        pick(teacher, "kind", "Puzzles");
        QCoreApplication::processEvents();
        QCOMPARE_GT(teacher.find("homeworkRules")->y(), teacher.find("kind")->geometry().bottom() + 2);
    }

    void receiptsWaitForHomeworkThatAReleaseSet() {
        const QString samples = QString(sourceFolder) + "/tests/samples/mails/";
        const Home home;
        {
            const Player teacher(home, inEnglish());
            drop(teacher, samples + "header-without-space.eml");
            waitForMarks(teacher);
            QVERIFY(teacher.says("question", "2 receipts wait"));
        }
        const Player teacher(home, inEnglish());
        waitForMarks(teacher);
        teacher.click("answerYes");
        nameFile(teacher, QFileInfo(samples + "homework.guesswork").canonicalFilePath());
        waitForMarks(teacher);
        teacher.click("showMarks");
        QCOMPARE(marksOf(teacher).size(), 2);
        QVERIFY(!teacher.sees("question") && teacher.says("nextStep", "2 receipts marked."));

        makeClass(teacher, "Oak");
        chooseClass(teacher, "No class");
        clickMark(teacher, 0, 0);
        teacher.choose("homeworkMenu", {"Move it to Oak"});
        teacher.click("Move");
        QCOMPARE(marksOf(teacher), QStringList());
        chooseClass(teacher, "Oak");
        QCOMPARE(marksOf(teacher).size(), 2);
        clickMark(teacher, 0, 0);
        teacher.choose("homeworkMenu", {"Remove it"});
        teacher.click("Remove");
        QCOMPARE(marksOf(teacher), QStringList());
    }

    void pastingOnABoardFindsTheClassButALessonShowsNoName() {
        const Player teacher;
        makeOak(teacher);
        makeClass(teacher, "Elm");
        teacher.click("goOn");
        teacher.key(Qt::Key_F5);
        QGuiApplication::clipboard()->setText(receipt(1, "Oliver", 1) + receipt(1, "Bor", 1).left(22));
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        waitForMarks(teacher);
        QGuiApplication::clipboard()->setText("Hello");
        QVERIFY(teacher.says("notice", "1 receipt marked."));
        QVERIFY(!teacher.allText().join('\n').contains(QRegularExpression("Oliver|Bor")));
        teacher.key(Qt::Key_F5);
        teacher.key(Qt::Key_V, Qt::ControlModifier);
        waitForMarks(teacher);
        QCOMPARE(teacher.state().screen, Screen::Lesson);
        drop(teacher, write("oliver.txt", receipt(2, "Oilver", 3)));
        waitForMarks(teacher);
        QCOMPARE(teacher.state().screen, Screen::Lesson);
        const QString news = "No new marks yet. 1 receipt waits for your answer on the Classroom page.";
        QVERIFY(teacher.says("notice", news) && teacher.says("notice", "which could not be marked"));
        teacher.click("dismiss");
        drop(teacher, folder_.filePath("oliver.txt"));
        waitForMarks(teacher);
        QCOMPARE(teacher.read("notice"), news);
        QVERIFY(!teacher.allText().join('\n').contains(QRegularExpression("Oliver|Oilver")));
        teacher.classroom();
        QVERIFY(!teacher.sees("notice"));
        teacher.click("hangmanTab");
        drop(teacher, write("ana.txt", receipt(1, "Ana", 3)));
        QCOMPARE(marksOf(teacher), QStringList());
        teacher.click("showMarks");
        QCOMPARE(marksOf(teacher),
                 QStringList({"Ana|3|not in|100%", "Bor|not in|not in|", "Oliver|1|not in|33%"}));
    }

    void aLessonThatIsRemovedUnderTheProjectorUncoversNoMarks() {
        const Home home;
        const Player desk(home, inEnglish());
        desk.classroom();
        addWeek(desk, 1);
        pasteReceipts(desk, receipt(1, "Ana", 3));
        makeClass(desk, "Elm");
        desk.finishWriting();
        const Player board(home, {"--language", "en", "--class", "Elm", "--present"});
        board.finishWriting();
        desk.click("removeClass");
        desk.click("Remove");
        waitForMarks(desk);
        board.store().refresh();
        QTRY_COMPARE(board.state().screen, Screen::Classroom);
        QCOMPARE(marksOf(board), QStringList());
        board.click("showMarks");
        QCOMPARE(marksOf(board), QStringList("Ana|3|100%"));
    }

    void homeworkThatAnotherWindowMovesClosesItsDialog() {
        const Home home;
        const Player one(home, inEnglish());
        makeClass(one, "Elm");
        makeOak(one);
        pasteReceipts(one, receipt(1, "Ana", 3));
        const Player other(home, inEnglish());
        chooseClass(other, "Oak");
        pasteReceipts(other, "");
        clickMark(one, 1, 0);
        clickMark(other, 1, 0);
        other.choose("homeworkMenu", {"Move it to Elm"});
        other.click("Keep it");
        QVERIFY(other.sees("marks") && one.sees("marks"));
        other.choose("homeworkMenu", {"Move it to Elm"});
        other.click("Move");
        waitForMarks(other);
        QTRY_COMPARE(one.dialog(), nullptr);
    }

    void undoOwnsUpToWhatAnotherWindowHasChangedSince() {
        const Home home;
        const Player one(home, inEnglish());
        makeClass(one, "Elm");
        makeOak(one);
        pasteReceipts(one, receipt(1, "Oilver", 3));
        one.click("answerYes");
        waitForMarks(one);
        const Player other(home, inEnglish());
        chooseClass(other, "Oak");
        pasteReceipts(other, "");
        clickMark(other, 1, 0);
        other.choose("homeworkMenu", {"Move it to Elm"});
        other.click("Move");
        waitForMarks(other);
        one.click("undoMarks");
        QTRY_COMPARE(one.nextStep(), "That cannot be fully undone, since the book has changed again.");
    }

    void homeworkForAClassThatHasJustBeenRemovedSaysSo() {
        const Home home;
        const Player one(home, inEnglish());
        makeClass(one, "Elm");
        one.finishWriting();
        const Player other(home, inEnglish());
        chooseClass(other, "Elm");
        one.click("setHomework");
        other.click("removeClass");
        other.click("Remove");
        waitForMarks(other);
        one.click("Save the file…");
        nameFile(one, folder_.filePath("elm.html"));
        QTRY_VERIFY(one.says("note", "that class has been removed. Choose another."));
    }

    void twoWindowsSeeAndKeepEachOthersMarks() {
        const Home home;
        const Player one(home, inEnglish());
        makeOak(one);
        const Player other(home, inEnglish());
        chooseClass(other, "Oak");
        pasteReceipts(one, receipt(1, "Ana", 3) + receipt(1, "Oilver", 2));
        pasteReceipts(other, receipt(1, "Bor", 1));
        other.click("answerYes");
        const QStringList all{"Ana|3|not in|100%", "Bor|1|not in|33%", "Oliver|2|not in|67%"};
        QTRY_COMPARE(marksOf(other), all);
        QTRY_COMPARE(marksOf(one), all);
    }

    void restoringAddsAndLosesNothing() {
        const QString backup = folder_.filePath("backup.zip");
        const QStringList both{"Ana|3|not in|100%", "Bor|not in|1|33%", "Oliver|not in|not in|"};
        {
            const Player teacher;
            makeOak(teacher);
            pasteReceipts(teacher, receipt(1, "Ana", 3));
            QVERIFY(desktop::backUp(backup));
            clickMark(teacher, 1, 0);
            teacher.click("removeReceipt");
            teacher.click("Close");
            pasteReceipts(teacher, receipt(2, "Bor", 1));
            QVERIFY(desktop::restore(backup) && desktop::restore(backup));
            QTRY_COMPARE(marksOf(teacher), both);
        }
        const Player elsewhere;
        pasteReceipts(elsewhere, receipt(2, "Bor", 1));
        QVERIFY(desktop::restore(backup));
        elsewhere.store().refresh();
        QTRY_COMPARE(classesOf(elsewhere), QStringList("Oak"));
        chooseClass(elsewhere, "Oak");
        QCOMPARE(marksOf(elsewhere), both);
    }

    void theFirstVersionOfTheBookStillOpens() {
        const Home home;
        putFile(desktop::recordsPath(), bytesAt(QString(sourceFolder) + "/tests/samples/marks-1.sqlite"));
        const Player teacher(home, inEnglish());
        chooseClass(teacher, "4 Oak");
        QCOMPARE(marksOf(teacher).mid(3, 2),
                 QStringList({"Mia|8|8|not in|6|not in|73%", "Oliver|7|6|7|7|not in|68%"}));
        QVERIFY(teacher.says("question", "“Oilver”") && teacher.says("hardest", "necessary, rhythm"));
        clickMark(teacher, 2, 4);
        QVERIFY(rowsOf(teacher, "marks").at(1).startsWith("Bor|9 / 10|3×|✓ 1|✓ 1|✓ 0|✗|"));
    }

    void deletingLeavesNoByteInAnyFile() {
        const Player teacher;
        QString others;
        QString mail;
        for (int pupil = 0; pupil < 60; ++pupil) { // Enough for the rows to move between pages.
            others += QString("Classmate %1\n").arg(pupil);
            mail += receipt(1 + pupil % 2, QString("Classmate %1").arg(pupil), 2);
        }
        makeOak(teacher, others + "Zebedee Quist");
        const QString his = receipt(1, "Zebedee Qiust", 1);
        pasteReceipts(teacher, his + mail);
        desktop::Database database;
        QVERIFY(database.keepDatedCopy(QDate(2020, 1, 1))); // While his receipt is nobody's.
        teacher.click("answerYes");
        pasteReceipts(teacher, receipt(2, "Zebedee Quist", 2));
        QVERIFY(database.keepDatedCopy(QDate(2020, 1, 2)));
        const QByteArray whole = bytesAt(desktop::recordsPath());
        putFile(desktop::damagedPath(desktop::recordsPath(), 1), whole.chopped(1));
        putFile(desktop::damagedPath(desktop::recordsPath(), 2), "Nothing of his");
        QVERIFY(filesWith("Zebedee").size() >= 4 && filesWith(his.mid(1, 40)).size() >= 4);

        teacher.click("classPupils");
        qobject_cast<QListWidget*>(teacher.find("pupils"))->setCurrentRow(60);
        teacher.click("Delete…");
        teacher.click("Delete");
        teacher.click("Done");
        QCOMPARE(marksOf(teacher).size(), 60);
        QCOMPARE(filesWith("Zebedee") + filesWith("ZEBEDEE") + filesWith(his.mid(1, 40)), QStringList());
        QVERIFY(filesWith("Classmate 7").contains("records-2020-01-01.sqlite"));
        QCOMPARE(filesWith("Nothing of his").size(), 1);

        teacher.click("removeClass");
        teacher.click("Remove");
        waitForMarks(teacher);
        QCOMPARE(filesWith("Classmate") + filesWith("GW2-") + filesWith("Week 1") + filesWith("\"Oak\""),
                 QStringList());
        QVERIFY(database.lastGoodCopy());
    }

    void theHardestWordsBecomeALessonOrHomework() {
        const Player teacher;
        makeOak(teacher);
        pasteReceipts(teacher, receipt(2, "Ana", 2) + receipt(2, "Bor", 1));
        QCOMPARE(teacher.read("hardest"), "Hardest in Week 2: hen, dog");
        clickMark(teacher, 0, 1);
        QVERIFY(teacher.read("summary").endsWith("Hardest: hen (found by 0 of 2), dog (found by 1 of 2)"));
        teacher.click("Close");
        teacher.click("hardToHomework");
        QVERIFY(teacher.says("note", "Words ticked: 2."));
        QCOMPARE(qobject_cast<QComboBox*>(teacher.find("picture"))->currentText(), "Flower");
        teacher.click("Close");
        clickMark(teacher, 1, 2);
        QCOMPARE(teacher.read("hardest"), "Hardest for Ana: hen");
        teacher.click("hardToLesson");
        QCOMPARE(teacher.state().screen, Screen::Lesson);
        QCOMPARE(teacher.state().classes.lesson()->hangman().list()->entries.at(0).clue, "clucks");
        QVERIFY(teacher.says("notice", "To go back, choose the earlier ones under “Words”"));
        teacher.classroom();
        teacher.choose("classWords", {"Guesswork’s own words", "English"});
        QCOMPARE(teacher.read("lessonWords"), "Guesswork’s own words");
    }

    void anExportKeepsNamesAsTextAndMarksAsNumbers() {
        const Player teacher;
        teacher.classroom();
        addWeek(teacher, 1);
        pasteReceipts(teacher, receipt(1, "=1+1", 2) + receipt(1, "007", 3));
        for (const char* name : {"marks.xlsx", "marks.csv"}) {
            teacher.click("exportMarks");
            nameFile(teacher, folder_.filePath(name));
            QTRY_VERIFY(teacher.says("nextStep", QString("Saved as “%1”.").arg(name)));
        }
        const QString sheet = partOf(folder_.filePath("marks.xlsx"), "xl/worksheets/sheet1.xml");
        const QString texts = partOf(folder_.filePath("marks.xlsx"), "xl/sharedStrings.xml");
        QVERIFY(texts.contains("<t>=1+1</t>") && texts.contains("<t>007</t>") && !sheet.contains("<f>"));
        QVERIFY(sheet.contains("<c r=\"B3\"><v>2</v></c>"));
        QCOMPARE(bytesAt(folder_.filePath("marks.csv")),
                 "\xEF\xBB\xBF\"Pupil\",\"Week 1\"\r\n\"Out of\",3\r\n\"'=1+1\",2\r\n\"007\",3\r\n");
    }

    void aWordListComesBackFromItsWorkbook() {
        const Player teacher;
        teacher.classroom();
        teacher.choose("classWords", {"Type or paste"});
        teacher.type("true\r");
        teacher.press("Keep");
        QTRY_VERIFY(teacher.says("lessonWords", "word 1 of 1"));
        teacher.click("myLists");
        teacher.press("Export…");
        QTRY_VERIFY(teacher.sees("fileNameEdit"));
        nameFile(teacher, folder_.filePath("list.xlsx"));
        QCOMPARE(words::readFile(desktop::toPath(folder_.filePath("list.xlsx"))).value().entries,
                 std::vector<words::Entry>({{"true", ""}}));
    }

    void aYearOfMarksFitsTheSmallestWindow() {
        const Player teacher;
        teacher.classroom();
        for (int number = 1; number <= 200; ++number) {
            const homework::Homework set = week(number);
            QVERIFY(desktop::MarkStore().remember({}, {&set, 1}));
        }
        QString mail;
        for (int pupil = 0; pupil < 35; ++pupil) {
            mail += receipt(200, QString("Pupil %1").arg(pupil), pupil % 4) + receipt(200, "Pupil 1", 0);
        }
        pasteReceipts(teacher, mail);
        teacher.resize({1400, 900});
        teacher.resize({800, 560});
        QVERIFY(teacher.sees("question") && teacher.sees("hardest"));
        QCOMPARE(teacher.layoutFaults() + cutTexts(teacher.window()), QStringList());
        const auto* table = qobject_cast<QTableView*>(teacher.find("markBook"));
        QVERIFY(table->viewport()->rect().contains(table->visualRect(table->model()->index(2, 199))));
        QVERIFY(table->viewport()->rect().contains(table->visualRect(table->model()->index(2, 200))));
    }
};

namespace {
const bool added = addSuite<MarkBookTest>("mark_book_test");
} // namespace

#include "mark_book_test.moc"

#include "app/desktop/homework/setting.h"
#include "tests/support/files_on_disk.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/teacher.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QStandardPaths>

using namespace guesswork;
using namespace guesswork::test;

/// One homework from end to end: the teacher's window, Chromium, a pupil's window, and the mark book.
class HomeworkJourneyTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;
    const std::vector<std::string> english_{"--language", "en"};

    void set(const Player& teacher, const QString& page) const {
        putFile(folder_.filePath("animals.txt"), "otter;swims\nheron;wades\nlemur;climbs\n");
        makeClass(teacher, "Oak");
        openLesson(teacher, "Oak");
        playList(teacher, folder_.filePath("animals.txt"));
        teacher.classroom();
        teacher.click("classPupils");
        qobject_cast<QPlainTextEdit*>(teacher.find("newPupils"))->setPlainText("Ana\nBor\nČrt\nDora\nEva");
        teacher.click("Done");
        waitForMarks(teacher);
        teacher.click("setHomework");
        teacher.type("Week 3\r");
        nameFile(teacher, page);
        QTRY_VERIFY_WITH_TIMEOUT(teacher.says("note", "Saved as"), 60'000);
        teacher.click("Close");
    }

    static QString receiptFromTheProgram(const QString& page, const QString& keys) {
        const auto backToSchool =
            qScopeGuard([data = qgetenv("XDG_DATA_HOME"), config = qgetenv("XDG_CONFIG_HOME")] {
                qputenv("XDG_DATA_HOME", data);
                qputenv("XDG_CONFIG_HOME", config);
            });
        const Player pupil({page.toStdString()});
        if (QTest::qWaitFor([&pupil] { return pupil.sees("name"); })) {
            pupil.type(keys.section('\n', 0, 0) + '\r');
        }
        if (QTest::qWaitFor([&pupil] { return pupil.sees("homework"); })) {
            pupil.type(keys.section('\n', 1).replace('\n', '\r'));
            pupil.click("Copy");
        }
        return QGuiApplication::clipboard()->text();
    }

private Q_SLOTS:
    void threePupilsInABrowserAndOneInTheProgramAreMarkedOverTwoDays() {
        const QString node = QStandardPaths::findExecutable("node");
        if (node.isEmpty()) {
            QSKIP("Skipped, for want of: node");
        }
        const QString page = folder_.filePath("Week 3.html");
        const Home school;
        set(Player(school, english_), page);
        const homework::Homework week = desktop::loadHomework(page).value();
        const auto word = [&week](int item) { return QString::fromStdString(week.answer(item)) + '\n'; };
        const QString lost = "zxqjkv\n";

        // Bor looks at the first word as Batman, and Črt mistypes his name and closes the page half-way.
        const Finished browser = run(node, {QString(sourceFolder) + "/tests/web/pupil.js", page,
                                            "Ana\n" + word(0) + word(1) + word(2),
                                            "Batman\n" + lost + "\fBor\n" + word(0) + lost + lost,
                                            "Črtt\n" + word(0) + "zx\fČrtt\n\n" + word(1) + lost});
        if (browser.status == 77) {
            QSKIP(browser.out.constData());
        }
        QVERIFY2(browser.status == 0, qPrintable(browser.err));
        const QStringList receipts = QString::fromUtf8(browser.out).trimmed().split('\n');
        QCOMPARE(receipts.size(), 3);
        const QString dora = receiptFromTheProgram(page, "Dora\nq" + word(0) + word(1) + word(2));
        QVERIFY(QFile::remove(page));

        {
            const Player monday(school, english_);
            pasteReceipts(monday,
                          "Dear Miss,\n" + receipts[0] + "\nAna\n\nOn Monday Bor wrote:\n> " + receipts[1]);
            QCOMPARE(marksOf(monday),
                     QStringList({"Ana|3|100%", "Bor|1|33%", "Črt|not in|", "Dora|not in|", "Eva|not in|"}));
        }
        const Player tuesday(school, english_);
        pasteReceipts(tuesday, receipts[2] + '\n' + dora + '\n' + receipts[0]);
        QVERIFY(tuesday.says("question", "Is that Črt?"));
        tuesday.click("answerYes");
        QCOMPARE(marksOf(tuesday),
                 QStringList({"Ana|3|100%", "Bor|1|33%", "Črt|2|67%", "Dora|3|100%", "Eva|not in|"}));
        clickMark(tuesday, 0, 0);
        QCOMPARE(rowsOf(tuesday, "marks").mid(0, 4),
                 QStringList({"Ana|3 / 3|1×|✓ 0|✓ 0|✓ 0", "Bor|1 / 3|2×|✓ 0|✗|✗", "Črt|2 / 3|1×|✓ 0|✓ 2|✗",
                              "Dora|3 / 3|1×|✓ 1|✓ 0|✓ 0"}));
    }
};

namespace {
const bool added = addSuite<HomeworkJourneyTest>("homework_journey_test");
} // namespace

#include "homework_journey_test.moc"

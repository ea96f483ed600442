#include "app/storage/list_store.h"
#include "tests/support/files_on_disk.h"
#include "tests/support/window/player.h"

#include <QFileDialog>
#include <QLineEdit>

using namespace guesswork;
using namespace guesswork::test;

namespace {

/// A Hungarian list with a picture.
QByteArray sampleList() {
    return bytesAt(QString(sourceFolder) + "/tests/samples/version-2.list");
}

void answerFileDialog(const Player& player, const QString& path) {
    QTRY_VERIFY(qobject_cast<QFileDialog*>(player.dialog()) != nullptr);
    qobject_cast<QLineEdit*>(player.find("fileNameEdit"))->setText(path);
    qobject_cast<QDialog*>(player.dialog())->accept();
}

} // namespace

class SentListTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aColleagueKeepsTheListWithItsPicturesAndLanguage() {
        const QTemporaryDir folder;
        const QString sent = folder.filePath("week.guesswork-list");
        {
            const Player teacher;
            putFile(desktop::dataPath("lists/1.list"), sampleList());
            teacher.choose("topics", {"My own words", "My lists"});
            teacher.press("Export…");
            answerFileDialog(teacher, folder.filePath("week"));
            QCOMPARE(bytesAt(sent), sampleList());
        }
        const Player colleague;
        colleague.choose("topics", {"My own words", "Open a file"});
        answerFileDialog(colleague, sent);
        QTRY_VERIFY(colleague.says("summary", "1 word to play"));
        colleague.press("Play");
        QTRY_VERIFY(colleague.says("topic", "Képek"));
        const QString id = desktop::ListStore().lists().value(0).id;
        QCOMPARE(bytesAt(desktop::dataPath("lists/" + id + ".list")), sampleList());
    }
};

const bool added = addSuite<SentListTest>("sent_list_test");

#include "sent_list_test.moc"

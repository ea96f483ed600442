#include "app/desktop/worksheets/printing.h"
#include "app/desktop/worksheets/worksheet.h"
#include "app/desktop/worksheets/worksheets_controller.h"
#include "app/storage/backup.h"
#include "app/storage/sheet_store.h"
#include "core/words/built_in.h"
#include "core/words/selection.h"
#include "tests/support/files_on_disk.h"
#include "tests/support/window/player.h"
#include "tests/ui/paper/pdfs.h"

#include <QFileDialog>

using namespace guesswork;
using namespace guesswork::test;
using desktop::SheetStore;

namespace {

words::ListPointer petsList(const std::string& catsClue = "🐈 It purrs") {
    const words::WordList list{
        "en",
        words::builtInWords("en")->alphabet,
        {},
        {{"cat", catsClue}, {"dog", "It barks"}, {"hen", "It lays eggs"}, {"pig", "It oinks"}}};
    return words::listOfEntries(list, {0, 1, 2, 3}, "Pets");
}

void openSheetsOf(const Player& player, const words::ListPointer& list) {
    desktop::openWorksheets(player.window(), {BoardId::Hangman, {}, {hangman::Rules::classic()}, list, {}});
    player.key(Qt::Key_Shift); // Lets it become the active window.
    QTRY_VERIFY(player.find("Save as PDF…")->isEnabled());
}

/// Under the name that is offered.
void saveInto(const Player& player, const QString& folder) {
    QTRY_VERIFY(player.find("Save as PDF…")->isEnabled());
    player.click("Save as PDF…");
    const auto* chooser = qobject_cast<QFileDialog*>(player.dialog());
    QVERIFY(chooser != nullptr);
    const QString name = QFileInfo(chooser->selectedFiles().value(0)).fileName();
    player.key(Qt::Key_A, Qt::ControlModifier);
    player.type(folder + '/' + name + '\r');
}

QStringList filesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::Files, QDir::Name);
}

sheets::Sheet somePuzzles() {
    return sheets::makeSheet({{.count = 2}, 1, words::builtInWords("en")}).value().sheet;
}

QByteArray sampleFile(const char* name) {
    return bytesAt(QString(sourceFolder) + "/tests/samples/" + name);
}

} // namespace

class EarlierSheetsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() {
        QCoreApplication::setLibraryPaths({}); // Without its plug-in, Qt cannot reach a real printer.
    }

    void theSheetAndItsKeyAreTwoFilesAndComeAgainAfterTheListAndTheLanguageHaveChanged() {
        const Home home;
        const QTemporaryDir first;
        const QTemporaryDir again;
        {
            const Player player(home, {"--language", "en"});
            openSheetsOf(player, petsList());
            saveInto(player, first.path());
            QTRY_VERIFY(player.says("note", "Saved"));
        }
        const QString label = QString::fromStdString(SheetStore().all()->at(0).label);
        const QString name = "Pets - Fill in the words " + label;
        QCOMPARE(filesIn(first), QStringList({name + " - answer key.pdf", name + " - worksheet.pdf"}));
        QVERIFY(!pagesOf(first.filePath(name + " - worksheet.pdf")).join(' ').contains("Answer key"));

        const Player player(home, {"--language", "sl"});
        desktop::openWorksheets(player.window(),
                                {BoardId::Hangman, {}, {hangman::Rules::classic()}, petsList("New"), {}});
        player.key(Qt::Key_Shift);
        player.click("earlierSheets");
        const QString save = QCoreApplication::translate("guesswork::ui::SheetDialog", "Save as PDF…");
        QTRY_VERIFY(player.find(save)->isEnabled());
        player.click(save);
        player.key(Qt::Key_A, Qt::ControlModifier);
        player.type(again.filePath("x.pdf") + '\r');
        QTRY_VERIFY(player.says("note", "x.pdf"));
        for (const int file : {0, 1}) {
            QCOMPARE(pictureOf(again.filePath(filesIn(again).at(file)), "100"),
                     pictureOf(first.filePath(filesIn(first).at(file)), "100"));
        }
        QCOMPARE(SheetStore().all()->size(), 1U);
    }

    void aKeyThatIsThereIsNotReplacedUnasked() {
        const Player player;
        const QTemporaryDir folder;
        openSheetsOf(player, petsList());
        saveInto(player, folder.path());
        QTRY_VERIFY(player.says("note", "Saved"));
        const QString key = folder.filePath(filesIn(folder).at(0));
        QFile::remove(folder.filePath(filesIn(folder).at(1)));
        putFile(key, "mine");
        saveInto(player, folder.path());
        QTRY_VERIFY(player.sees("Replace it"));
        player.click("Not now");
        QCOMPARE(bytesAt(key), "mine");
        QCOMPARE(filesIn(folder).size(), 1);
    }

    void theKeyCanFollowTheSheetInOneFile() {
        const Player player;
        const QTemporaryDir folder;
        openSheetsOf(player, petsList());
        player.find("key")->setFocus();
        player.key(Qt::Key_Down);
        QVERIFY(!player.sees("Print the key…"));
        saveInto(player, folder.path());
        QTRY_VERIFY(player.says("note", "Saved"));
        QCOMPARE(filesIn(folder).size(), 1);
        QVERIFY(pagesOf(folder.filePath(filesIn(folder).at(0))).at(1).contains("Answer key"));
    }

    void theTeacherPicksTheWords() {
        const Player player;
        const QTemporaryDir folder;
        openSheetsOf(player, petsList());
        player.click("chooseWords");
        player.click("Tick none");
        QVERIFY(!player.find("Use these words")->isEnabled());
        player.click("search");
        player.type("G");
        player.click("Tick all");
        player.click("Use these words");
        player.click("another");
        saveInto(player, folder.path());
        QTRY_VERIFY(player.says("note", "Saved"));
        QVERIFY(pagesOf(folder.filePath(filesIn(folder).at(0)))
                    .at(0)
                    .contains(QRegularExpression(R"(1\. (dog 2\. pig|pig 2\. dog) Guesswork)")));
    }

    void aMissingFontIsToldOfBeforePrinting() {
        const Player player;
        openSheetsOf(player, petsList("\U00011F04"));
        QVERIFY(player.says("note", "U+11F04"));
        player.click("Print…");
        QVERIFY(player.says("heading", "A font is missing"));
        player.click("Not now");
        QVERIFY(player.sees("chooseWords"));
    }

    void aPresentedScreenAsksBeforeItShowsWords() {
        const Player player({"--present"});
        openSheetsOf(player, petsList());
        for (const char* button : {"chooseWords", "earlierSheets"}) {
            player.click(button);
            QVERIFY(player.says("heading", "The class can see this screen"));
            player.click("Not now");
        }
    }

    void aSheetCanBeForgotten() {
        const Player player;
        QVERIFY(SheetStore().remember(somePuzzles()));
        const std::string id = SheetStore().all()->at(0).id;
        openSheetsOf(player, petsList());
        player.click("earlierSheets");
        QTRY_VERIFY(player.find("Print the key…")->isEnabled());
        player.click("Forget this sheet…");
        player.click("Forget it");
        QTRY_VERIFY(player.says("note", "will be here"));
        QVERIFY(!player.find("Print…")->isEnabled() && !SheetStore().sheet(id));
    }

    void aSheetThatCannotBeRememberedIsStillSaved() {
        const Player player;
        const QTemporaryDir folder;
        player.finishWriting();
        QFile::remove(desktop::recordsPath());
        QVERIFY(QDir().mkpath(desktop::recordsPath()));
        openSheetsOf(player, petsList());
        saveInto(player, folder.path());
        QTRY_VERIFY(player.says("note", "could not be kept"));
        QCOMPARE(filesIn(folder).size(), 2);
    }

    void recordsFromBeforeThereWereSheetsTakeThemAndLoseNothing() {
        const Home home;
        putFile(desktop::recordsPath(), sampleFile("records-1.sqlite"));
        const auto contents = [] {
            return desktop::Database().snapshot().and_then(desktop::Database::readSnapshot).value();
        };
        const desktop::Database::Contents before = contents();
        QVERIFY(SheetStore().all()->empty() && SheetStore().remember(somePuzzles()));
        desktop::Database::Contents after = contents();
        QCOMPARE(after.copies.erase(SheetStore().all()->at(0).id), 1U);
        QCOMPARE(after.owners.erase(saving::sheetsOwner), 1U);
        QVERIFY(after.owners == before.owners && after.copies == before.copies);
    }

    void theSheetsOfVersion1StillPrint() {
        const Home home;
        const QTemporaryDir folder;
        putFile(desktop::recordsPath(), sampleFile("sheets-1.sqlite"));
        QString text;
        const std::vector<saving::KeptSheet> all = SheetStore().all().value();
        for (const saving::KeptSheet& kept : all) {
            const auto worksheet = desktop::Worksheet::of(SheetStore().sheet(kept.id).value()).value();
            QVERIFY(desktop::savePdf(*worksheet.document, folder.filePath("a.pdf")));
            text += pagesOf(folder.filePath("a.pdf")).join(' ');
        }
        for (const char* part :
             {"1. N 2. G 3. C 4. O", "A942 1. hen 2. pig 3. cat", "Sheet A942 · set 890222",
              "1. P E S H E 2. K D U C", "I A G I S H E E P E B S", "CAT COW DOG", "lost after 6 wrong",
              "1. V B G Y O G B R", "1. RBVO 2. BYGV"}) {
            QVERIFY2(text.contains(part), part);
        }
    }

    void aBackupHasTheSheetsAndRestoringKeepsThoseThatAreHere() {
        const QTemporaryDir folder;
        sheets::Sheet sheet = somePuzzles();
        {
            const Home old;
            QVERIFY(SheetStore().remember(sheet, QDateTime::fromSecsSinceEpoch(1)));
            QVERIFY(desktop::backUp(folder.filePath("all.zip")));
        }
        const Home home;
        sheet.subject = "Here";
        QVERIFY(SheetStore().remember(sheet));
        QVERIFY(desktop::restore(folder.filePath("all.zip")) && desktop::restore(folder.filePath("all.zip")));
        const std::vector<saving::KeptSheet> all = SheetStore().all().value();
        QCOMPARE(all.size(), 2U);
        QVERIFY(all[0].subject == "Here" && SheetStore().sheet(all[1].id).value().puzzles == sheet.puzzles);
    }
};

const bool added = test::addSuite<EarlierSheetsTest>("earlier_sheets_test");

#include "earlier_sheets_test.moc"

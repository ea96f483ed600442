#include "app/storage/list_store.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/likeness.h"
#include "tests/support/window/menu_items.h"
#include "tests/support/window/player.h"
#include "ui/hangman/hangman_page.h"
#include "ui/hangman/word_tiles.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>

#include <future>

using namespace guesswork;
using namespace guesswork::test;

namespace {

/// Clicks the start of a cell, which is where its tick is.
void clickCell(const Player& player, const QString& name, int row, int column = 0) {
    auto* table = qobject_cast<QTableView*>(player.find(name));
    table->setFocus();
    const QRect cell = table->visualRect(table->model()->index(row, column));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      {cell.left() + cell.height() / 2, cell.center().y()});
}

QString samplePath(const QString& name) {
    return QString(test::sourceFolder) + "/tests/samples/" + name;
}

void answerFileDialog(const Player& player, const QString& path) {
    QTRY_VERIFY(qobject_cast<QFileDialog*>(player.dialog()) != nullptr);
    qobject_cast<QLineEdit*>(player.find("fileNameEdit"))->setText(path);
    qobject_cast<QDialog*>(player.dialog())->accept();
}

QString listsFolder() {
    return desktop::dataPath("lists");
}

words::RawList listOf(const std::string& word) {
    words::RawList list;
    list.name = "Pets";
    list.language = "en";
    list.add(word, "", 1);
    return list;
}

/// What another window does to the lists. The store has no state, so a second one is just that.
struct OtherWindow {
    desktop::ListStore store;
    words::RawList opened = listOf("cat");
    QString id = store.add(opened.name, opened.language, opened.entries).value();

    [[nodiscard]] bool saves(const std::string& word) const {
        return store.replace(id, opened, listOf(word)).has_value();
    }

    [[nodiscard]] QStringList shelf() const {
        QStringList lists;
        for (const ui::KeptListInfo& item : store.lists()) {
            const words::RawList list = store.load(item.id).value_or(listOf("unreadable"));
            lists << item.name + ": " + QString::fromStdString(list.entries.back().word);
        }
        return lists;
    }
};

} // namespace

class ListsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString file(const QString& name, const QByteArray& bytes) const {
        QFile out(folder_.filePath(name));
        return out.open(QIODevice::WriteOnly) && out.write(bytes) == bytes.size() ? out.fileName()
                                                                                  : QString();
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void hardWordsAreKeptAndPrinted() {
        const Player player({file("Week 3.txt", "tea\nmoo;a cow says it\n").toStdString()});
        QTRY_VERIFY(player.says("topic", "Week 3"));
        player.type("teabcd\rteabcd\r");
        player.click("Print them…");
        QTRY_VERIFY(player.find("Print…")->isEnabled());
        QCOMPARE(qobject_cast<QSpinBox*>(player.find("count"))->value(), 1);
        player.click("Close");
        player.key(Qt::Key_Return);
        player.click("Keep them as a list…");
        QVERIFY(rowsOf(player, "entries").front().contains("moo|a cow says it"));
        QCOMPARE(player.dialog()->findChild<QLineEdit*>()->text(), "Week 3: hard words");
    }

    void aListIsPlayedThroughAndItsMissedWordsComeAgain_data() { test::withEitherHands(); }
    void aListIsPlayedThroughAndItsMissedWordsComeAgain() {
        QFETCH(const Hands, hands);
        const Player player({file("Week 3.txt", "tea\neat\nmoo\n").toStdString()}, hands);
        QTRY_COMPARE(player.read("topic"), "Week 3 · 1 of 3");
        QVERIFY(player.nextStep().contains("Classic rules apply"));
        for (int word = 1; word <= 3; ++word) {
            QCOMPARE(player.read("topic"), QString("Week 3 · %1 of 3").arg(word));
            QCOMPARE(player.nextStep().contains("Classic rules"), word == 1);
            player.letters("TEA");
            if (!player.sees("nextGame")) {
                player.letters("BCD");
            }
            if (word < 3) {
                player.press("nextGame");
            }
        }
        QVERIFY(player.nextStep().endsWith("You found 2 of 3."));
        QCOMPARE(player.read("nextGame"), "See how it went");
        player.press("nextGame");
        QCOMPARE(qobject_cast<QListWidget*>(player.find("words"))->item(0)->text(),
                 "moo  ·  not found  ·  missed: T E A B C D");
        player.press("Play them again");
        player.letters("MO");
        QVERIFY(player.nextStep().endsWith("You found 1 of 1."));
        const QWidget* next = player.find("nextGame");
        const QRect underPointer(next->mapToGlobal(QPoint()), next->size());
        player.press("nextGame");
        const QWidget* again = player.find("Whole list again");
        QVERIFY(!underPointer.intersects({again->mapToGlobal(QPoint()), again->size()}));
        QVERIFY(!player.find("Play them again")->isEnabled());
        player.press("Whole list again");
        QCOMPARE(player.read("topic"), "Week 3 · 1 of 3");
        player.choose("topics", {"All topics"});
        QCOMPARE(player.read("gallows"), "3 misses left");
    }

    void aDoubleClickSkipsNoWord() {
        const Player player({file("Week 3.txt", "tea\neat\nate\neta\n").toStdString()});
        QTRY_VERIFY(player.says("topic", "1 of 4"));
        player.doubleClick("newGame");
        QCOMPARE(player.read("topic"), "Week 3 · 2 of 4");
        player.letters("TEA");
        player.doubleClick("nextGame");
        QCOMPARE(player.read("topic"), "Week 3 · 3 of 4");
    }

    void aGreekListBringsItsOwnKeys() {
        const Player player({file("greek.txt", "σκύλος").toStdString()});
        QTRY_VERIFY(player.sees("keyΣ"));
        QVERIFY(!player.sees("keyA"));
        QCOMPARE(player.read("gallows"), "3 misses left");
        player.letters("ΣΚΥΛΟ");
        QCOMPARE(player.read("word"), "The word: Σ Κ Ύ Λ Ο Σ");
    }

    void noPreviewOpensUnaskedWhilePresenting() {
        const Player player({"--present", file("Pets.txt", "kitten\nr2d2\n").toStdString()});
        const auto dismiss = [&player](const QString& notice) {
            QTRY_VERIFY(player.allText().join(' ').contains(notice));
            QVERIFY(!player.sees("summary"));
            QVERIFY(!player.allText().join(' ').contains(QRegularExpression("kitten|r2d2|ebela")));
            qobject_cast<QDialog*>(player.dialog())->reject();
        };
        dismiss("Skipped: 1.");
        QVERIFY(player.says("topic", "Pets · "));
        drop(player, file("Farm.txt", "donkey\n"));
        QTRY_VERIFY(player.says("topic", "Farm"));
        QCOMPARE(player.dialog(), nullptr);
        drop(player, file("Bees.txt", "\xE8"
                                      "ebela\n"));
        dismiss("Line 1 is not UTF-8 text");
        QVERIFY(!menuItems(player, "game").contains("Preview"));
        player.key(Qt::Key_F5);
        player.choose("menu", {"My own words", "Preview “Bees.txt”…"});
        QTRY_VERIFY(player.says("summary", "Line 1 is not UTF-8 text"));
    }

    void aDroppedFileIsPreviewedWithItsChoices() {
        const Player player;
        drop(player, file("bees.csv", "bee;\xE8"
                                      "ebela\r\nwasp;osa\r\nrobot;r2d2\r\n"));
        QTRY_VERIFY(player.says("summary", "Line 1 is not UTF-8 text"));
        QVERIFY(!player.find("Play")->isEnabled());
        pick(player, "encoding", "windows-1250");
        QTRY_VERIFY(player.says("summary", "3 words to play"));
        pick(player, "column", "Column 2");
        pick(player, "language", "Slovenščina");
        QTRY_VERIFY(player.says("summary", "2 words to play"));
        QCOMPARE(rowsOf(player, "words"),
                 QStringList({"r2d2|robot|Line 3: “2” is not a letter.", "čebela|bee|", "osa|wasp|"}));
        player.press("Play");
        QTRY_VERIFY(player.says("topic", "bees · 1 of 2"));
        QVERIFY(player.sees("keyČ"));
        QCOMPARE(QDir(listsFolder()).entryList(QDir::Files).size(), 1);
    }

    void thePreviewDecidesWhatTheFileLeavesOpen() {
        const Player player;
        drop(player, file("pets.csv", "beast;bèstia;Tier\ncat;gat;Katze\nd0g;gos;Hund\nhen;gallina;Henne\n"));
        QTRY_VERIFY(player.says("summary", "3 words to play"));
        QVERIFY(player.says("summary", "Not every column is used."));
        QVERIFY(!player.sees("header")); // It asks a question first.
        player.press("more");
        player.press("header");
        QTRY_VERIFY(player.says("summary", "2 words to play"));
        pick(player, "clueColumn", "Column 3");
        QTRY_VERIFY(rowsOf(player, "words").contains("cat|Katze|"));
        player.press("swap");
        QTRY_VERIFY(rowsOf(player, "words").contains("Katze|cat|"));
        player.press("swap");
        QTRY_VERIFY(rowsOf(player, "words").contains("d0g|Hund|Line 3: “0” is not a letter."));

        clickCell(player, "words", 1); // It cannot be ticked until it is mended.
        QVERIFY(player.says("summary", "2 words to play"));
        player.key(Qt::Key_Home, Qt::ControlModifier);
        player.key(Qt::Key_Down);
        player.key(Qt::Key_F2);
        player.type("dog\r");
        QTRY_VERIFY(player.says("summary", "3 words to play"));
        clickCell(player, "words", 0);
        clickCell(player, "words", 2);
        pick(player, "language", "Magyar");
        QTRY_VERIFY(player.says("summary", "3 words to play"));
        player.press("Play");
        QTRY_VERIFY(player.says("topic", "pets · 1 of 3"));
        QStringList played;
        for (const words::Entry& entry : player.state().freePlay.hangman().list()->entries) {
            played << QString::fromStdString(entry.word + '=' + entry.clue);
        }
        QCOMPARE(played, QStringList({"beast=Tier", "dog=Hund", "hen=Henne"}));
    }

    void thePreviewAsksWhenTwoReadingsFit() {
        const Player player({file("birds.csv", "stoat,wren,toad\nvloe,newt,lark\n").toStdString()});
        QTRY_VERIFY(player.says("question", "Which are the words to guess?"));
        QCOMPARE(player.find("answer2")->accessibleDescription(), "stoat; wren");
        QCOMPARE(rowsOf(player, "words"), QStringList({"stoat|wren|", "vloe|newt|"}));
        clickCell(player, "words", 0);
        player.key(Qt::Key_Down);
        player.key(Qt::Key_F2);
        player.type("vole\r");

        player.press("answer2");
        QTRY_VERIFY(player.says("summary", "5 words to play"));
        QVERIFY(rowsOf(player, "words").contains("vole||"));
        player.press("answer1");
        QTRY_VERIFY(player.says("summary", "1 word to play"));
        player.press("Play");
        QTRY_VERIFY(player.says("topic", "birds · 1 of 1"));
        QCOMPARE(player.state().freePlay.hangman().list()->entries.front().word, "vole");
    }

    void anAnswerOnTheCommandLineNeedsNoPreview() {
        const Player player(
            {file("birds.csv", "stoat,wren,toad\nvole,newt,lark\n").toStdString(), "--column", "0"});
        QTRY_VERIFY(player.says("topic", "birds · 1 of 6"));
    }

    void aWorkbookOffersItsSheets() {
        const Player player;
        drop(player, samplePath("office/libreoffice.xlsx"));
        QTRY_VERIFY(player.says("summary", "This file has other sheets too."));
        QVERIFY(!player.sees("encoding"));
        pick(player, "sheet", "Week 2");
        QTRY_COMPARE(rowsOf(player, "words"), QStringList({"vole||", "mole|it digs|"}));
    }

    void hebrewRunsFromTheRight() {
        const Player player({file("hebrew.txt", "שלום").toStdString()});
        QTRY_VERIFY(player.sees("keyת"));
        const auto tiles = qobject_cast<ui::WordTiles*>(player.find("word"))->tileRects();
        QVERIFY(tiles.front().left() > tiles.back().left());
        QVERIFY(player.find("keyא")->x() > player.find("keyב")->x());
        player.letters("שלומ");
        QVERIFY(player.sees("nextGame"));
    }

    void aDigraphIsOneKeyByMouseAndByKeyboard() {
        const Player player({"--rules", "classic"});
        drop(player, file("hu.csv", "Magyar,English\nasszony,woman\n"));
        QTRY_VERIFY(player.says("summary", "1 word to play"));
        player.press("Play");
        QTRY_VERIFY(player.says("topic", "hu · 1 of 1"));
        QCOMPARE(player.read("word"), "The word: * * * * *");
        player.type("s");
        QCOMPARE(player.nextStep(), "Press Enter for S, or keep typing for SZ.");
        player.type("z");
        player.click("keyNY");
        QCOMPARE(player.read("word"), "The word: * S SZ * NY");
        QCOMPARE(player.read("gallows"), "6 misses left");
        player.type("t\r");
        QCOMPARE(player.read("gallows"), "5 misses left");
        player.choose("menu", {"Small letters"});
        QCOMPARE(player.read("result"), "Missed: t");
        QCOMPARE(player.read("keyGY"), "gy");
        player.choose("menu", {"Letters like CS"});
        QCOMPARE(player.read("word"), "The word: * * * * * * *");
    }

    void aLongClueScrollsInsteadOfShrinking() {
        const Player player(
            {file("long.txt", "otter\t" + QByteArray("It swims. ").repeated(150) + QByteArray(400, 'x'))
                 .toStdString()});
        QTRY_VERIFY(player.says("topic", "long"));
        player.press("showClue");
        for (int view = 0; view < 2; ++view) {
            const QWidget* clue = player.find("clue");
            const QRect needed =
                clue->fontMetrics().boundingRect(clue->rect(), Qt::TextWrapAnywhere, player.read("clue"));
            QVERIFY(needed.height() <= clue->height());
            QVERIFY(qobject_cast<QScrollArea*>(clue->parentWidget()->parentWidget())
                        ->verticalScrollBar()
                        ->maximum() > 0);
            player.key(Qt::Key_F5);
        }
    }

    void undoInTheEditorCoversTyping() {
        const Player player;
        player.choose("topics", {"My own words", "Type or paste"});
        player.type("cat\tpurrs\tdog\rhe");
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rowsOf(player, "entries"), QStringList({"cat|purrs||", "dog|||", "|||"}));
        player.press("Undo");
        player.press("Undo");
        QCOMPARE(rowsOf(player, "entries"), QStringList({"cat|||", "|||"}));
        player.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(rowsOf(player, "entries"), QStringList({"cat|purrs||", "|||"}));
    }

    void aDroppedPictureIsKeptWithTheListAndShownOnlyAsTheClue() {
        QImage photo(900, 600, QImage::Format_RGB32);
        photo.fill(QColor(255, 0, 255));
        QVERIFY(photo.save(folder_.filePath("photo.png")));
        const auto showsPhoto = [](const Player& player) {
            const QImage look = player.look();
            const QColor middle =
                look.pixelColor(player.find("cluePicture")
                                    ->mapTo(&player.window(), player.find("cluePicture")->rect().center()));
            return middle.red() > 240 && middle.green() < 20;
        };
        const test::Home home;
        {
            const Player player(home);
            player.choose("topics", {"My own words", "Type or paste"});
            player.type("otter\r");
            const QPoint firstRow = qobject_cast<QTableView*>(player.find("entries"))
                                        ->viewport()
                                        ->mapTo(player.dialog(), QPoint(20, 5));
            dropOn(*player.dialog(), firstRow, file("notes.txt", "no picture"));
            QVERIFY(player.says("note", "“notes.txt” is not a picture"));
            dropOn(*player.dialog(), firstRow, folder_.filePath("photo.png"));
            player.press("Keep and play");
            QTRY_VERIFY(player.says("topic", "My list · 1 of 1"));
            QVERIFY(!player.sees("cluePicture"));
            player.press("showClue");
            QVERIFY(showsPhoto(player));
        }
        QVERIFY(QFile::remove(folder_.filePath("photo.png")));
        const Player player(home);
        player.key(Qt::Key_F5);
        QVERIFY(showsPhoto(player));
        const desktop::ListStore store;
        QCOMPARE(store.load(store.lists().at(0).id)->entries.at(0).image, 1);
    }

    void easyWordsShowTheirPictures() {
        const Player player({"--rules", "classic", "--seed", "1"});
        QVERIFY(!player.sees("cluePicture"));
        player.choose("topics", {"Easy words"});
        player.choose("topics", {"Pets"});
        QCOMPARE(player.read("topics"), "Easy: Pets");
        QVERIFY(player.sees("cluePicture"));
    }

    void aWordCanBeHeardOnlyOnceItIsKnown() {
        const Player player({file("one.txt", "tea").toStdString()});
        QTRY_VERIFY(player.says("topic", "one"));
        auto* page = player.window().findChild<ui::HangmanPage*>();
        page->disconnect(SIGNAL(voiceWanted(std::string, std::string))); // The test makes no sound.
        std::string heard;
        connect(page, &ui::HangmanPage::voiceWanted, this,
                [&heard](const std::string& word) { heard = word; });
        player.window().offerVoice("en");
        QVERIFY(!player.sees("sayWord"));
        player.letters("TEA");
        player.press("sayWord");
        QCOMPARE(heard, "tea");
    }

    void aFailedImportChangesNothing() {
        const Player player({"--seed", "3"});
        player.letters("E");
        const QImage before = player.look();
        player.key(Qt::Key_O, Qt::ControlModifier);
        answerFileDialog(player, file("book.xlsx", "PK\x03\x04"));
        QTRY_VERIFY(player.says("summary", "This file is damaged"));
        player.key(Qt::Key_Return);
        player.press("Cancel");
        QCOMPARE(test::differingPixels(player.look(), before), 0);
        QVERIFY(!QDir(listsFolder()).exists());
    }

    void aPastedClueOfTwoLinesStaysBesideItsWord() {
        const Player player;
        player.choose("topics", {"My own words", "Type or paste"});
        player.type("cat\rdog\rhen\rcow\r");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Right}) {
            player.key(key);
        }
        QGuiApplication::clipboard()->setText(
            "\"a \"\"pet\"\"\nthat purrs\"\r\n\r\n\"cluck\" it says\r\n\"moo\"\r\n");
        player.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rowsOf(player, "entries"), QStringList({"cat|a \"pet\" that purrs||", "dog|||",
                                                         "hen|\"cluck\" it says||", "cow|\"moo\"||", "|||"}));
    }

    void aListIsTypedKeptEditedExportedAndDeleted() {
        const Player player;
        player.choose("topics", {"My own words", "Type or paste"});
        player.type("cat\r");
        QGuiApplication::clipboard()->setText("Word\tClue\ndog\t=<b>&\nr2d2\ta robot\n");
        player.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rowsOf(player, "entries"),
                 QStringList({"cat|||", "dog|=<b>&||", "r2d2|a robot||“2” is not a letter.", "|||"}));
        player.type("hen");
        player.click("name");
        player.type("<b>A&B");
        player.press("Keep and play");
        QTRY_VERIFY(player.says("topic", "<b>A&B · 1 of 3"));

        player.choose("topics", {"My own words", "My lists"});
        QCOMPARE(rowsOf(player, "lists"), QStringList("<b>A&B|English"));
        player.press("Edit…");
        QTRY_VERIFY(player.sees("entries"));
        player.key(Qt::Key_Up);
        player.key(Qt::Key_Up);
        player.press("Remove word");
        player.press("Undo");
        QCOMPARE(rowsOf(player, "entries").size(), 5);
        player.click("entries");
        player.key(Qt::Key_End, Qt::ControlModifier);
        player.key(Qt::Key_Up);
        player.press("Remove word");
        player.press("Cancel");
        player.press("Go on editing");
        player.press("Keep");

        player.press("Delete");
        QCOMPARE(rowsOf(player, "lists"), QStringList());
        player.press("Undo delete");
        player.press("Export…");
        answerFileDialog(player, folder_.filePath("out.csv"));
        QFile exported(folder_.filePath("out.csv"));
        QVERIFY(exported.open(QIODevice::ReadOnly));
        QCOMPARE(
            exported.readAll(),
            QByteArray("\uFEFFword,clue\r\n\"cat\",\"\"\r\n\"dog\",\"'=<b>&\"\r\n\"r2d2\",\"a robot\"\r\n"));

        QTRY_VERIFY(player.sees("lists"));
        player.press("Delete");
        player.press("Close");
        QCOMPARE(QDir(listsFolder()).entryList(QDir::Files), QStringList());
    }

    void aListThatCannotBeKeptStaysInTheEditor() {
        const Player player;
        QVERIFY(QDir().mkpath(QFileInfo(listsFolder()).path()));
        QVERIFY(QFile::copy(file("obstacle", "x"), listsFolder()));
        player.choose("topics", {"My own words", "Type or paste"});
        player.type("cat");
        player.press("Keep");
        QVERIFY(player.says("note", "could not be kept"));
        QCOMPARE(rowsOf(player, "entries").first(), "cat|||");
    }

    void aListThatCannotBeKeptCanStillBePlayed() {
        const Player player;
        player.finishWriting();
        QVERIFY(QFile::copy(file("obstacle", "x"), listsFolder()));
        player.choose("topics", {"My own words", "Type or paste"});
        player.type("cat");
        player.press("Keep and play");
        QTRY_VERIFY(player.says("note", "could not be kept: Not a directory"));
        player.press("OK");
        player.type("cat");
        QCOMPARE(player.read("word"), "The word: C A T");
    }

    void playAndPrintFollowTheKeptList() {
        const test::Home home;
        const OtherWindow other;
        const auto wordToPrint = [](const Player& player) {
            return player.state().freePlay.hangman().list()->entries.at(0).word;
        };
        {
            const Player player(home);
            player.choose("topics", {"My own words", "Pets"});
            QTRY_VERIFY(player.says("topic", "Pets · "));
            player.choose("topics", {"My own words", "My lists"});
            player.press("Edit…");
            QTRY_VERIFY(player.sees("entries"));
            player.key(Qt::Key_Up);
            player.type("rabbit");
            player.press("Keep");
            player.press("Close");
            QTRY_COMPARE(player.read("word"), "The word: * * * * * *");
            QCOMPARE(wordToPrint(player), "rabbit");
        }
        QVERIFY(other.store.replace(other.id, other.store.load(other.id).value(), listOf("hen")).has_value());
        const Player player(home);
        QTRY_COMPARE(wordToPrint(player), "hen");
        QCOMPARE(player.read("word"), "The word: * * *");
    }

    void twoEditsOfOneListAreBothKept() {
        const Player player;
        const OtherWindow other;
        player.choose("topics", {"My own words", "My lists"});
        player.press("Edit…");
        QTRY_VERIFY(player.sees("entries"));
        QVERIFY(other.saves("hamster"));
        player.type("dog");
        player.press("Keep");
        QVERIFY(player.says("note", "Yours is now called “Pets (2)”"));
        player.press("OK");
        QCOMPARE(rowsOf(player, "lists").size(), 2);
        QCOMPARE(other.shelf(), QStringList({"Pets: hamster", "Pets (2): dog"}));
    }

    void savesAtTheSameMomentAreBothKept() {
        for (int attempt = 0; attempt < 5; ++attempt) {
            const test::Home home;
            const OtherWindow windows;
            auto first = std::async(std::launch::async, [&windows] { return windows.saves("dog"); });
            QVERIFY(windows.saves("hen"));
            QVERIFY(first.get());
            const QString shelf = windows.shelf().join(' ');
            QVERIFY(shelf.contains("dog") && shelf.contains("hen"));
        }
    }

    void aListSavedSinceItWasShownIsNotDeleted() {
        const Player player;
        const OtherWindow other;
        player.choose("topics", {"My own words", "My lists"});
        QVERIFY(other.saves("hamster"));
        player.press("Delete");
        QVERIFY(player.says("note", "was not deleted"));
        player.press("Close");
        QCOMPARE(other.shelf(), QStringList("Pets: hamster"));
    }

    void aSaveAfterADeletionOutlivesUndoAndPurge() {
        const Player player;
        const OtherWindow other;
        player.choose("topics", {"My own words", "My lists"});
        player.press("Delete");
        QVERIFY(other.saves("hamster"));
        player.press("Undo delete");
        QCOMPARE(other.shelf().size(), 2);
        const QList<ui::KeptListInfo> lists = other.store.lists();
        QVERIFY(
            other.store.remove(other.id, std::ranges::find(lists, other.id, &ui::KeptListInfo::id)->stamp));
        other.store.purge(other.id);
        QCOMPARE(other.shelf(), QStringList("Pets: hamster"));
    }

    void aListThatANewerVersionHasSavedMeanwhileIsLeftAlone() {
        const test::Home home;
        const OtherWindow windows;
        QFile newer(listsFolder() + '/' + windows.id + ".list");
        QVERIFY(desktop::writeAtomically(newer.fileName(), "{\"guesswork-list\":3}\n"));
        QVERIFY(windows.saves("dog"));
        QVERIFY(windows.shelf().contains("Pets (2): dog"));
        QVERIFY(newer.open(QIODevice::ReadOnly));
        QCOMPARE(newer.readAll(), "{\"guesswork-list\":3}\n");
    }
};

const bool added = test::addSuite<ListsTest>("lists_test");

#include "lists_test.moc"

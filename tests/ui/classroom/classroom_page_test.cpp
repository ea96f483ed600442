#include "app/storage/list_store.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/menu_items.h"

#include <QListWidget>

using namespace guesswork;
using namespace guesswork::test;

namespace {

QListWidget& listOf(const Player& player) {
    return *player.window().findChild<QListWidget*>("classes");
}

QStringList classesOf(const Player& player) {
    QStringList names;
    for (int row = 0; row < listOf(player).count(); ++row) {
        names << listOf(player).item(row)->text();
    }
    return names;
}

void addClass(const Player& player, const QString& name) {
    player.press("newClass");
    player.type(name + '\r');
}

void chooseClass(const Player& player, const QString& name) {
    const QListWidget& list = listOf(player);
    const QRect row = list.visualItemRect(list.findItems(name, Qt::MatchExactly).value(0));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, row.center());
}

bool keepPets() {
    words::RawList list;
    list.add("hamster", "", 1);
    list.add("kitten", "", 2);
    return desktop::ListStore().add("Pets", "en", list.entries).has_value();
}

} // namespace

class ClassroomPageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aClassIsMadeRenamedAndRemoved_data() { withEitherHands(); }
    void aClassIsMadeRenamedAndRemoved() {
        QFETCH(const Hands, hands);
        const Player player({}, hands);
        player.classroom();
        QCOMPARE(classesOf(player), QStringList("No class"));
        QVERIFY(!player.sees("renameClass") && !player.sees("removeClass"));
        addClass(player, "4&A");
        QCOMPARE(player.read("lessonTitle"), "Lesson with 4&A");
        player.press("newClass");
        player.type("4&a");
        QCOMPARE(player.read("note"), "That name is taken.");
        player.key(Qt::Key_Backspace);
        player.type("B\r");
        player.press("renameClass");
        player.type("3C\r");
        QCOMPARE(classesOf(player), QStringList({"No class", "3C", "4&A"}));
        QCOMPARE(player.read("lessonTitle"), "Lesson with 3C");

        player.press("removeClass");
        player.press("Keep it");
        QVERIFY(classesOf(player).contains("3C"));
        player.press("removeClass");
        player.press("Remove");
        QCOMPARE(classesOf(player), QStringList({"No class", "4&A"}));
    }

    void aHundredClassesAreSortedByTheirNumbersAndFit() {
        const Player player;
        player.classroom();
        QStringList names;
        for (int number = 100; number > 0; --number) {
            names.prepend(QString("Class %1").arg(number));
            player.send(command::AddClass{names.front().toStdString()});
        }
        QCOMPARE(classesOf(player).mid(1), names);
        player.resize({800, 560});
        QCOMPARE(player.layoutFaults(), QStringList());
        player.click("classes");
        player.key(Qt::Key_End);
        const QListWidget& list = listOf(player);
        QVERIFY(list.viewport()->rect().contains(list.visualItemRect(list.item(100)).center()));
        player.key(Qt::Key_Return);
        QCOMPARE(player.read("lesson"), "Class 100");
    }

    void teamsWithoutAClassAreTwoClicksAway() {
        const Player player;
        player.click("classroom");
        player.click("chooseTeams");
        QCOMPARE(player.read("heading"), "Play in teams");
        player.click("Play");
        QCOMPARE(player.read("team1"), "Owls: 0 points");
        QCOMPARE(player.read("lesson"), "Lesson");
    }

    void switchingClassIsOneChoice() {
        const Player player;
        player.classroom();
        player.click("chooseTeams");
        player.click("Play");
        player.choose("points", {"+1  Owls"});
        player.classroom();
        player.click("renameClass"); // The lesson without a class becomes one.
        player.type("4&A\r");
        addClass(player, "4&B");
        player.click("goOn");
        QVERIFY(!player.sees("teams"));
        player.classroom();
        chooseClass(player, "4&A");
        QCOMPARE(player.read("lessonTeams"), "Owls 1 · Foxes 0");
        player.click("goOn");
        QCOMPARE(player.read("team1"), "Owls: 1 point");
        QVERIFY(player.says("scoring", "4&A · "));
    }

    void theWordsAreChosenWithoutLeavingThePage() {
        const Player player;
        QVERIFY(keepPets());
        player.classroom();
        addClass(player, "4A");
        player.choose("classWords", {"Pets"});
        QTRY_VERIFY(player.says("lessonWords", "Pets, word 1 of 2"));
        player.choose("classWords", {"Guesswork’s own words", "Slovenščina"});
        QCOMPARE(player.read("lessonWords"), "Guesswork’s own words");
        player.click("goOn");
        QVERIFY(player.sees("keyČ"));
        player.classroom();
        player.click("hangmanTab");
        QVERIFY(player.sees("keyC") && !player.sees("keyČ"));
    }

    void aListTypedForAClassIsItsListAndFollowsEdits() {
        const Player player;
        player.classroom();
        addClass(player, "4A");
        player.choose("classWords", {"Type or paste"});
        player.type("four\r");
        player.press("Keep");
        QTRY_VERIFY(player.says("lessonWords", "word 1 of 1"));

        player.click("myLists");
        player.press("Edit…");
        QTRY_VERIFY(player.sees("entries"));
        player.type("fox\r");
        player.press("Keep");
        QTRY_COMPARE(player.state().classes.lesson()->hangman().list()->entries.back().word, "fox");
    }

    void aClassKeepsItsOwnListRulesPictureAndLetters() {
        const Home home;
        QVERIFY(keepPets());
        const auto hasTheUsualChoices = [](const Player& player) {
            return !player.says("topic", "Pets · ") && player.read("gallows") == "6 misses left" &&
                   player.read("hangmanTab") == "Hangman" && player.read("keyZ") == "Z";
        };
        {
            const Player player(home, {"--language", "en"});
            player.classroom();
            addClass(player, "4A");
            player.click("goOn");
            player.choose("rules", {"Classic, with", "10"});
            player.choose("topics", {"My own words", "Pets"});
            QTRY_VERIFY(player.says("topic", "Pets · "));
            player.choose("lesson", {"Picture", "Flower"});
            player.chooseForClass(ui::Action::SmallLetters);
            player.type("q");
            player.classroom();
            addClass(player, "4B");
            player.click("goOn");
            QVERIFY(hasTheUsualChoices(player));
            player.classroom();
            player.click("hangmanTab");
            QVERIFY(hasTheUsualChoices(player));
        }
        const Player player(home, {"--language", "en"});
        player.classroom();
        chooseClass(player, "4A");
        player.click("goOn");
        QCOMPARE(player.read("topic"), "Pets · 1 of 2");
        QCOMPARE(player.read("gallows"), "9 misses left");
        QCOMPARE(player.read("hangmanTab"), "Flower");
        QCOMPARE(player.read("keyZ"), "z");
    }

    void presentingLeavesThePageForTheLesson() {
        const Player player;
        player.classroom();
        addClass(player, "4A");
        player.key(Qt::Key_F5);
        QVERIFY(!player.sees("classes") && player.sees("word"));
        player.key(Qt::Key_Escape);
        QCOMPARE(player.read("lesson"), "4A");
    }

    void theListsAndTheWorksheetsOpenFromThePage() {
        const Player player;
        QVERIFY(keepPets());
        player.classroom();
        player.click("worksheets");
        QTRY_VERIFY(player.says("page", "Page 1 of"));
        player.click("Close");
        player.click("myLists");
        QCOMPARE(rowsOf(player, "lists"), QStringList("Pets|English"));
        player.click("Play");
        QTRY_VERIFY(player.sees("lesson") && player.says("topic", "Pets · "));
    }

    void aBackupIsRestoredBesideWhatIsThere() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("all.zip");
        {
            const Player player;
            QVERIFY(keepPets());
            player.classroom();
            addClass(player, "4A");
            player.click("backUp");
            nameFile(player, path);
            QTRY_VERIFY(player.says("heading", "The backup is made"));
        }
        const Player player;
        player.classroom();
        addClass(player, "5B");
        player.click("restore");
        nameFile(player, path);
        QTRY_VERIFY(player.says("note", "Classes added: 1. Lists added: 1."));
        player.click("OK");
        QTRY_COMPARE(classesOf(player), QStringList({"No class", "4A", "5B"}));
        QVERIFY(menuItems(player, "classWords").contains("Pets"));
    }

    void theCommandLineOpensAClassOrNamesThoseThatThereAre() {
        const Home home;
        QVERIFY(desktop::faultOfClass("4A", {}).value_or("").ends_with("Make one on the Classroom page."));
        {
            const Player player(home, {"--language", "en"});
            player.classroom();
            addClass(player, "Class 10");
            addClass(player, "Class 2");
            const Classes& classes = player.state().classes;
            QVERIFY(!desktop::faultOfClass("class 10", classes));
            QVERIFY(desktop::faultOfClass("", classes).has_value());
            QCOMPARE(QString::fromStdString(desktop::faultOfClass("4A", classes).value_or("")),
                     R"(--class: there is no class "4A". The classes are "Class 2", "Class 10".)");
        }
        const Player player(home, {"--language", "en", "--class", "class 10", "--game", "digits"});
        QCOMPARE(player.read("lesson"), "Class 10");
        QVERIFY(player.sees("symbol9"));
    }
};

const bool added = addSuite<ClassroomPageTest>("classroom_page_test");

#include "classroom_page_test.moc"

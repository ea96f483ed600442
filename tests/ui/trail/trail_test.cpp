#include "app/storage/result_log.h"
#include "core/proof/course.h"
#include "tests/support/window/controls.h"
#include "tests/support/window/cut_texts.h"
#include "tests/support/window/legibility.h"
#include "tests/support/window/player.h"
#include "tests/support/window/suite.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/symbol_art.h"
#include "ui/trail/walker.h"

#include <QAbstractAnimation>
#include <QWheelEvent>

using namespace guesswork;
using test::Hands;
using test::Player;

namespace {

/// The first `count` puzzles, with two stars each, in the home that is in use.
void haveSolved(int count) {
    for (int number = 0; number < count; ++number) {
        QVERIFY(desktop::appendToProgress(SolvedPuzzle{number, 2}));
    }
}

void haveSeenAll() {
    for (int occasion = 0; occasion < 8; ++occasion) {
        desktop::Settings().addOccasionSeen(occasion);
    }
}

std::vector<std::string> onTheTrail(const std::string& language = "en") {
    return {"--language", language, "--game", "puzzles"};
}

/// Clicks its stop, solves it and comes back.
void solveAt(const Player& player, int number) {
    player.click(QString("puzzle%1").arg(number + 1));
    player.send(command::SkipQuestions());
    player.send(command::UseGuess{proof::coursePuzzle(number).puzzle.solution});
    player.key(Qt::Key_Return);
    player.click("allPuzzles");
}

void turnWheel(const Player& player, int delta) {
    QWheelEvent turn({}, {}, {}, {0, delta}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(player.find("trail"), &turn);
}

bool isMoving(const Player& player) {
    return std::ranges::any_of(player.window().findChildren<QAbstractAnimation*>(),
                               [](const auto* each) { return each->state() == QAbstractAnimation::Running; });
}

const ui::Walker* pipOf(const Player& player) {
    return qobject_cast<ui::Walker*>(player.find("walker"));
}

QStringList faultsOnScreen(const Player& player) {
    QWidget& window = player.window();
    return player.layoutFaults() + test::cutTexts(window) +
           (ui::isPresented(&window) ? test::illegibleTexts(window, qRound(ui::em(&window))) : QStringList());
}

QImage pegPicture(memo::Symbol symbol, const ui::DisplayOptions& display) {
    QImage image(80, 80, QImage::Format_RGB32);
    image.fill(Qt::white);
    ui::Canvas canvas(&image, ui::lightTheme(), 16, display);
    ui::drawPeg(canvas, image.rect(), symbol);
    canvas.end();
    return image;
}

} // namespace

class TrailTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void itOpensOnThePlayersPlace() {
        const test::Home home;
        haveSolved(18);
        haveSeenAll();
        const Player player(home, onTheTrail());
        QVERIFY(player.says("land", "The river"));
        QVERIFY(player.says("puzzle18", "Stars: 2 of 3") && player.says("puzzle19", "Pip is waiting here"));
        QCOMPARE(player.read("starCount"), "Stars: 36 of 168");
        QVERIFY(!player.sees("certificate"));
        player.click("land6");
        player.click("memoTab");
        player.click("puzzlesTab");
        QVERIFY(player.says("land", "The river"));
    }

    void anyStopOfAnyLandCanBePlayed_data() { test::withEitherHands(); }
    void anyStopOfAnyLandCanBePlayed() {
        QFETCH(const Hands, hands);
        const Player player({"--game", "puzzles"}, hands);
        QCOMPARE(player.read("remark"), "Hello, I am Pip! Start here.");
        player.press("land7");
        QVERIFY(!player.sees("walker") && player.nextStep().contains("Pip is waiting in land 1"));
        player.press("puzzle56");
        QVERIFY(player.says("gameTitle", "puzzle 8"));
        player.press("allPuzzles");
        QVERIFY(player.says("land", "The summit"));
        player.press("signpost");
        QVERIFY(player.sees("skipQuestions"));
    }

    void keysAndTheWheelLeadFromLandToLand() {
        const Player player({"--game", "puzzles"});
        player.key(Qt::Key_Left);
        QVERIFY(player.says("land", "The meadow"));
        player.key(Qt::Key_Right);
        player.key(Qt::Key_PageDown);
        QVERIFY(player.says("land", "The river"));
        turnWheel(player, -60);
        QVERIFY(player.says("land", "The river"));
        turnWheel(player, -60);
        QVERIFY(player.says("land", "The beach"));
        turnWheel(player, 120);
        QVERIFY(player.says("land", "The river"));
        player.key(Qt::Key_Home);
        QVERIFY(player.says("land", "The meadow"));
    }

    void tabFollowsTheRoad() {
        const Player player({"--game", "puzzles"});
        player.find("signpost")->setFocus();
        for (int number = 1; number <= 8; ++number) {
            player.key(Qt::Key_Tab);
            QCOMPARE(player.window().focusWidget()->objectName(), QString("puzzle%1").arg(number));
        }
    }

    void pipWalksOnAndThenAllRests_data() {
        QTest::addColumn<bool>("animated");
        QTest::newRow("animated") << true;
        QTest::newRow("still") << false;
    }
    void pipWalksOnAndThenAllRests() {
        QFETCH(const bool, animated);
        const test::Home home;
        desktop::Settings().setAnimation(animated);
        const Player player(home, onTheTrail());
        solveAt(player, 0);
        QCOMPARE(isMoving(player), animated);
        QTRY_VERIFY(!isMoving(player));
        QCOMPARE_LT(
            std::abs(pipOf(player)->body().center().x() - player.find("puzzle2")->geometry().center().x()),
            3);
        QCOMPARE(player.read("remark"), "On we go!");
    }

    void aChestOpensOnceAndItsKeepsakeLasts() {
        const test::Home home;
        haveSolved(7);
        {
            const Player player(home, onTheTrail());
            QCOMPARE(player.read("remark"), "This code opens the chest!");
            solveAt(player, 7);
            QCOMPARE(player.read("occasionTitle"), "Flower pegs");
            QVERIFY(ui::displayOptionsOf(&player.window()).pegLook == PegLook::Plain);
            player.key(Qt::Key_Return);
            QCOMPARE(player.read("useIt"), "Put it away");
            player.key(Qt::Key_Return);
            QVERIFY(player.says("land", "The wood") && player.sees("walker"));
        }
        const Player player(home, onTheTrail());
        QVERIFY(!player.sees("occasion"));
        QVERIFY(ui::displayOptionsOf(&player.window()).pegLook == PegLook::Flowers);
        player.click("land1");
        player.click("puzzle8");
        player.click("useIt");
        QVERIFY(desktop::Settings().pegLook() == PegLook::Plain);
        player.click("solveAgain");
        QVERIFY(player.says("gameTitle", "puzzle 8"));
    }

    void starsOfAReleaseOpenTheirChests() {
        const test::Home home;
        haveSolved(16);
        const Player player(home, onTheTrail());
        QCOMPARE(player.read("occasionTitle"), "A wood to play in");
        player.click("backToTrail");
        QVERIFY(!player.sees("occasion") && player.says("land", "The river"));
        player.click("land1");
        player.click("puzzle8");
        QCOMPARE(player.read("occasionTitle"), "Flower pegs");
    }

    void eachSceneStandsBehindBothPictures() {
        for (const ui::Picture picture : {ui::Picture::Gallows, ui::Picture::Flower}) {
            QList<QImage> seen;
            const test::Home home;
            desktop::Settings().setPicture(picture);
            for (const WordScene scene :
                 {WordScene::Meadow, WordScene::Wood, WordScene::Beach, WordScene::Snow}) {
                desktop::Settings().setKeepsake(scene);
                const Player player(home);
                (void)player.look();
                const QImage image = player.find("gallows")->grab().toImage();
                QVERIFY(!seen.contains(image));
                seen << image;
            }
        }
    }

    void aLookLeavesTheLetterAndTheColourBehindIt() {
        for (const PegLook look : {PegLook::Flowers, PegLook::Sweets, PegLook::Jewels, PegLook::Stars}) {
            for (int index = 0; index < 2 * memo::symbolsRange.most; ++index) {
                const auto symbol = static_cast<memo::Symbol>(index / 2);
                const QImage plain = pegPicture(symbol, {.pegShapes = true});
                const QImage patterned = pegPicture(symbol, {.pegShapes = index % 2 == 0, .pegLook = look});
                QVERIFY(patterned != pegPicture(symbol, {.pegShapes = index % 2 == 0}));
                // The circle is a shape too, and has the plain colour all over.
                const QRect middle(36, 36, 8, 8);
                if (index % 2 == 0) {
                    QCOMPARE(patterned.copy(middle), plain.copy(middle));
                } else if (symbol == 1) {
                    QCOMPARE(patterned.pixel(40, 40), plain.pixel(40, 40)); // Inside the O.
                }
            }
        }
    }

    void theEndIsAnOccasionWithACertificate() {
        const test::Home home;
        haveSolved(55);
        for (int chest = 0; chest < 6; ++chest) {
            desktop::Settings().addOccasionSeen(chest);
        }
        const Player player(home, onTheTrail());
        solveAt(player, 55);
        QCOMPARE(player.read("occasionTitle"), "Starry pegs");
        player.click("backToTrail");
        QCOMPARE(player.read("occasionTitle"), "You walked the whole trail!");
        player.click("backToTrail");
        player.click("certificate");
        player.type("Anna <b> %1");
        test::pick(player, "paper", "Letter");
        QTRY_VERIFY(player.find("Save as PDF…")->isEnabled());
        QVERIFY(!player.sees("Print the key…"));
        player.click("Save as PDF…");
        const QTemporaryDir folder;
        test::nameFile(player, folder.filePath("mine.pdf"));
        QTRY_COMPARE(player.read("note"), "Saved as “mine.pdf”.");
#ifndef Q_OS_WIN // It has no Poppler.
        const QString text = test::run("pdftotext", {folder.filePath("mine.pdf"), "-"}).out;
        for (const QString& part : {QString("Anna <b> %1"), QString("Stars: 113 of 168"), QString("What if?"),
                                    QString::number(QDate::currentDate().year())}) {
            QVERIFY2(text.contains(part), qPrintable(part + " is not in " + text));
        }
        QVERIFY(QString(test::run("pdfinfo", {folder.filePath("mine.pdf")}).out).contains("letter"));
#endif
    }

    void pipIsTheRivalAndShowsAChartOnlyWhenAsked() {
        const Player player({"--rules", "mastermind"});
        const auto mood = [&player] { return qobject_cast<ui::Guide*>(player.find("guide"))->mood(); };
        player.send(command::ChooseMode{Mode::ComputerWatched});
        player.row("YRGB");
        player.waitForThought();
        QVERIFY(player.says("rivalSays", "I will start with") && mood() == ui::Guide::Mood::Asking);
        QVERIFY(!player.sees("groups") && !player.sees("charts"));
        player.click("showWorking");
        QVERIFY(player.sees("charts"));
        player.click("showWorking");
        for (int row = 0; row < 10 && !player.sees("nextGame"); ++row) {
            player.waitForThought();
            player.click("check");
        }
        QVERIFY(player.says("rivalSays", "Hooray! I found it") && mood() == ui::Guide::Mood::Glad);

        player.click("hangmanTab");
        player.click("computer");
        player.waitForThought();
        QVERIFY(player.says("question", "Does your word have") && mood() == ui::Guide::Mood::Asking);
    }

    void theRivalFitsAndCanBeRead_data() { everyLandAndChestFitsAndCanBeRead_data(); }
    void theRivalFitsAndCanBeRead() {
        QFETCH(const QString, language);
        QStringList faults;
        for (const bool presented : {false, true}) {
            for (const std::string game : {"hangman", "colours", "digits"}) {
                const Player player(
                    {"--language", language.toStdString(), "--game", game, "--mode", "computer-guesses"});
                player.resize({800, 560});
                player.window().setPresenting(presented);
                const auto check = [&] {
                    QTRY_VERIFY(player.find("guide") == nullptr ||
                                qobject_cast<ui::Guide*>(player.find("guide"))->mood() !=
                                    ui::Guide::Mood::Thinking);
                    faults << faultsOnScreen(player);
                };
                check();
                player.send(command::ChooseMode{Mode::ComputerWatched});
                player.type(game == "hangman" ? "banana\r" : "1234\r");
                check();
                QVERIFY(player.sees("rivalSays"));
                player.send(command::GiveUp());
                check();
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void everyLandAndChestFitsAndCanBeRead_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "ca", "sl", "hu"}) {
            QTest::newRow(language) << language;
        }
    }
    void everyLandAndChestFitsAndCanBeRead() {
        QFETCH(const QString, language);
        const test::Home home;
        haveSolved(proof::courseLength);
        haveSeenAll();
        const Player player(home, onTheTrail(language.toStdString()));
        QStringList faults;
        for (const bool presented : {false, true}) {
            player.resize({800, 560});
            player.window().setPresenting(presented);
            for (int land = 1; land <= 7; ++land) {
                for (const QString& button :
                     {QString("land%1").arg(land), QString("puzzle%1").arg(land * 8)}) {
                    player.click(button);
                    faults << faultsOnScreen(player);
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void pipsBubbleIsNearAndCoversNoStop_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("presented");
        for (const char* language : {"en", "ca", "sl", "hu"}) {
            QTest::addRow("%s", language) << language << false;
            QTest::addRow("%s presented", language) << language << true;
        }
    }
    void pipsBubbleIsNearAndCoversNoStop() {
        QFETCH(const QString, language);
        QFETCH(const bool, presented);
        const Player player(onTheTrail(language.toStdString()));
        player.resize({800, 560});
        player.window().setPresenting(presented);
        QStringList faults;
        OverviewView view = std::get<OverviewView>(player.window().view());
        for (int number = 0; number < proof::courseLength; ++number) {
            player.window().showView({Screen::Overview, BoardId::Puzzles}, view, BoardId::Colours);
            if (number % proof::puzzlesPerChapter == 0) {
                player.key(Qt::Key_Home);
            }
            faults << player.layoutFaults();
            const QRectF pip = pipOf(player)->body();
            if (!ui::inset(pip, -pip.width()).intersects(player.find("remark")->geometry())) {
                faults << QString("the bubble is far from Pip at %1").arg(number);
            }
            view.progress.add(SolvedPuzzle{number, 3});
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

const bool added = test::addSuite<TrailTest>("trail_test");

#include "trail_test.moc"

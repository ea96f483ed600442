#include "tests/support/window/legibility.h"
#include "tests/support/window/player.h"

#include <QAbstractButton>
#include <QMenu>
#include <QScreen>
#include <QWindow>

using namespace guesswork;
using test::Player;
using ui::Action;

namespace {

constexpr int leastText = 24;

/// Notes all that a room could not read or touch, stage by stage.
struct Audit {
    const Player& player;
    QStringList faults = {};

    void operator()(const QString& stage) {
        player.waitForThought();
        (void)player.look();
        QWidget& top = player.dialog() != nullptr ? *player.dialog() : player.window();
        QStringList found = test::illegibleTexts(top, leastText) + player.layoutFaults();
        if (top.width() > 1280 || top.height() > 800) {
            found << "larger than the screen";
        }
        for (const QAbstractButton* button : top.findChildren<QAbstractButton*>()) {
            const bool live = button->isVisible() && button->focusPolicy() != Qt::NoFocus;
            // A hole is as high as its row, and can be emptied with the key beside the pegs too.
            const bool hole = button->objectName().contains(u'.');
            if (live && !hole && std::min(button->width(), button->height()) < 44) {
                found << button->objectName() + " is too small to touch";
            }
        }
        if (!found.isEmpty()) {
            faults << stage + ": " + found.join("; ");
        }
    }

    void conclude() const { QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n'))); }
};

void startSixTeams(const Player& player, Audit& audit) {
    const AnyRules rules = player.game().chosenRules();
    player.chooseForClass(Action::Teams);
    player.click("teams6");
    player.click("timer4");
    audit("choosing teams");
    player.key(Qt::Key_Return);
    player.send(command::ChooseRules{rules}); // A lesson has its own.
}

void chooseMode(const Player& player, Mode mode) {
    player.send(command::ChooseMode{mode});
    player.type({});
}

/// One round, on the board in view.
void playMatch(const Player& player, Audit& audit, const QString& secret, const QString& guess) {
    player.send(command::PlayTwo{player.state().activity()->boardId()});
    audit("match, looking away");
    player.proceed();
    audit("match, setting");
    player.type(secret);
    audit("match, handing over");
    player.proceed();
    audit("match, guessing");
    player.type(guess);
    audit("match, scored");
    player.send(command::Resign{0});
    audit("match, winner");
}

/// The height of the trays that marks lie on, for a widget that shows one row of them.
int heightOfMarks(QWidget& widget) {
    const QImage image = widget.grab().toImage();
    const QRgb tray = ui::themeOf(&widget).markTray.rgb();
    int lines = 0;
    for (int y = 0; y < image.height(); ++y) {
        int pixels = 0;
        for (int x = 0; x < image.width(); ++x) {
            pixels += image.pixel(x, y) == tray ? 1 : 0;
        }
        lines += pixels > 1 ? 1 : 0;
    }
    return lines;
}

void inEveryLanguage() {
    QTest::addColumn<QString>("language");
    QTest::addColumn<bool>("dark");
    for (const char* language : {"en", "ca", "sl", "hu"}) {
        QTest::newRow(language) << language << false;
    }
    QTest::newRow("dark") << "en" << true;
}

std::unique_ptr<Player> presenter(const std::string& rules) {
    QFETCH(const QString, language);
    QFETCH(const bool, dark);
    auto player = std::make_unique<Player>(std::vector<std::string>{
        "--present", "--rules", rules, "--seed", "5", "--language", language.toStdString()});
    if (dark) {
        player->choose("menu", {"Light or dark", "Dark"});
    }
    return player;
}

void touch(const Player& player, const QString& name) {
    static QPointingDevice* const whiteboard = QTest::createTouchDevice();
    const QWidget* target = player.find(name);
    QVERIFY2(target != nullptr, qPrintable(name));
    const QPoint point = target->mapTo(&player.window(), target->rect().center());
    QTest::touchEvent(player.window().windowHandle(), whiteboard).press(0, point);
    QTest::touchEvent(player.window().windowHandle(), whiteboard).release(0, point);
    player.type({});
}

} // namespace

class PresentTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void startsAndEndsInEveryWay() {
        const Player player;
        player.type("e");
        const QString word = player.read("word");
        const auto roundTrip = [&](const auto& start, const auto& end) {
            start();
            QVERIFY(player.window().isFullScreen());
            QCOMPARE(player.window().size(), QSize(1280, 800));
            QCOMPARE(player.read("word"), word);
            end();
            QVERIFY(!player.window().isFullScreen());
            QCOMPARE(player.window().size(), QSize(1100, 720));
            QVERIFY(player.sees("hangmanTab"));
        };
        roundTrip([&] { player.click("present"); }, [&] { player.key(Qt::Key_Escape); });
        roundTrip([&] { player.key(Qt::Key_F5); }, [&] { player.click("stopPresenting"); });
        roundTrip([&] { player.key(Qt::Key_F5); }, [&] { player.key(Qt::Key_F5); });
        player.twoPlayers(); // Its bar has no room for the button.
        player.chooseForClass(Action::Present);
        QVERIFY(player.window().isFullScreen());
    }

    void leavingFullScreenThroughTheSystemEndsPresenting() {
        const Player player({"--present"});
        player.window().windowHandle()->setWindowStates(Qt::WindowNoState);
        QTRY_VERIFY(player.sees("hangmanTab"));
    }

    void escapeAfterAPresentedStartLeavesTheTitleBarOnTheScreen() {
        const Player player({"--present"});
        player.key(Qt::Key_Escape);
        constexpr int titleBar = 30;
        QVERIFY(player.window().screen()->availableGeometry().contains(
            player.window().geometry().adjusted(0, -titleBar, 0, 0)));
    }

    void theAuditSeesSmallPrint() {
        const Player player;
        QVERIFY(!test::illegibleTexts(player.window(), leastText).isEmpty());
        QLabel pale("pale");
        pale.setPalette(QPalette(Qt::gray, {}, {}, {}, {}, Qt::gray, {}, Qt::white, Qt::white));
        QCOMPARE(test::illegibleTexts(pale, 1).size(), 1);
    }

    void theLettersOfSixAreAHundredPixelsTall() {
        const Player player({"--present"});
        Audit audit{player};
        startSixTeams(player, audit); // They leave the word the least room.
        chooseMode(player, Mode::ForClass);
        player.type("wigwam\rwigam");
        const QList<test::PaintedText> letters = test::paintedTexts(*player.find("word"));
        QCOMPARE(letters.size(), 6);
        for (const test::PaintedText& letter : letters) {
            QCOMPARE_GE(letter.capHeight, 100.0);
            QCOMPARE_GE(letter.contrast, 7.0);
        }
        QCOMPARE_GE(player.find("word")->width(), 1280 * 8 / 10);
    }

    void theRowsFillTheHeight() {
        for (const memo::NamedRules& set : memo::ruleSets) {
            const Player player({"--present", "--rules", std::string(set.name)});
            QCOMPARE_GE(player.find("secret")->parentWidget()->height(), 800 * 8 / 10);
        }
    }

    void theMarksAreLargerThanTheWorkingThatRestatesThem() {
        const memo::Rules usual = memo::defaultRules(memo::Board::Digits);
        memo::Rules largest = usual;
        largest.pegs = 6;
        largest.rows = 15;
        for (const memo::Rules& rules : {usual, largest}) {
            const Player player({"--present", "--game", "digits"});
            player.send(command::OpenLesson());
            player.send(command::ChooseRules{rules});
            player.send(command::ShowBoard{BoardId::Digits});
            chooseMode(player, Mode::ForClass);
            player.type(QString("123456").first(rules.pegs) + QString("137890").first(rules.pegs));
            const int working = heightOfMarks(*player.find("working"));
            QCOMPARE_GT(working, 0);
            QCOMPARE_GT(heightOfMarks(*player.find("row1")), working * 5 / 4);
        }
    }

    void teamsChosenWhilePresentingPlayTheGameThatWasInView() {
        const Player player({"--present", "--game", "digits"});
        player.chooseForClass(Action::Teams);
        player.click("Play");
        QVERIFY(player.sees("team1"));
        QCOMPARE(player.read("game"), "Digits");
    }

    void aRoomCanReadHangman_data() { inEveryLanguage(); }
    void aRoomCanReadHangman() {
        const auto player = presenter("penjat");
        Audit audit{*player};
        audit("start");
        startSixTeams(*player, audit);
        player->type("a");
        player->click("showClue");
        audit("clue");
        player->click("hint");
        audit("hint");
        player->type("qwxyz");
        audit("lost");
        player->click("finishTeams");
        audit("summary");
        player->key(Qt::Key_Escape);
        player->key(Qt::Key_F1);
        audit("help");
        player->key(Qt::Key_Escape);
        player->send(command::ChooseRules{hangman::Rules::classic(10)});
        chooseMode(*player, Mode::ForClass);
        player->type("a\r");
        audit("setting");
        for (const Mode mode : {Mode::Demonstration, Mode::ComputerGuesses, Mode::Slippery}) {
            chooseMode(*player, mode);
            audit(QString("mode %1").arg(static_cast<int>(mode)));
        }
        playMatch(*player, audit, "wigwam\r", "wigam");
        audit.conclude();
    }

    void aRoomCanReadMemo_data() { inEveryLanguage(); }
    void aRoomCanReadMemo() {
        QStringList faults;
        for (const char* rules : {"memo", "super", "digits"}) {
            const auto player = presenter(rules);
            Audit audit{*player};
            const auto stage = [&](const char* name) { audit(QString(rules) + ' ' + name); };
            const QString row = rules == std::string("super") ? "12345\r" : "1234\r";
            const auto lose = [&] {
                while (!player->game().isOver()) {
                    player->type(row.chopped(1));
                    player->send(command::Check());
                    player->send(command::Check()); // A row that was played before needs a second one.
                }
                stage("lost");
                if (player->sees("reveal")) {
                    player->click("reveal");
                    stage("revealed");
                }
            };
            stage("start");
            startSixTeams(*player, audit);
            player->type(row + "xx11");
            stage("repeat");
            player->click("showWorking");
            stage("working");
            player->click("hint");
            stage("question");
            player->click("hint");
            stage("answer");
            player->click("hint");
            stage("advice");
            player->key(Qt::Key_Backspace);
            player->key(Qt::Key_Backspace);
            lose();
            player->click("review2");
            stage("review");
            player->click("showWorking");
            stage("review in words");
            player->key(Qt::Key_F1);
            stage("help");
            player->key(Qt::Key_Escape);
            chooseMode(*player, Mode::Demonstration);
            stage("demonstration");
            chooseMode(*player, Mode::ComputerGuesses);
            stage("marking");
            chooseMode(*player, Mode::ForClass);
            stage("setting");
            player->send(command::PlayFreely());
            lose();
            player->click("showWorking");
            player->waitForThought();
            player->click("review2");
            stage("review with stars");
            playMatch(*player, audit, "1234\r", "1234\r");
            faults << audit.faults;
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aRoomCanReadTheCodeAndTheStrategies_data() { inEveryLanguage(); }
    void aRoomCanReadTheCodeAndTheStrategies() {
        const auto player = presenter("memo-counts");
        Audit audit{*player};
        for (const Action action : {Action::ShowCode, Action::CompareStrategies, Action::Weigh}) {
            player->chooseForClass(action);
            player->type("1234"); // A guess to weigh.
            const QString cancel = QCoreApplication::translate("guesswork::ui::StrategiesDialog", "Cancel");
            QTRY_VERIFY_WITH_TIMEOUT(!player->sees(cancel), 60'000);
            audit(ui::Actions::text(action));
            player->key(Qt::Key_Escape);
        }
        audit.conclude();
    }

    void aRoomCanReadThePuzzles_data() { inEveryLanguage(); }
    void aRoomCanReadThePuzzles() {
        const auto player = presenter("memo");
        Audit audit{*player};
        player->key(Qt::Key_4, Qt::ControlModifier);
        audit("overview");
        for (const BoardId board : gameBoards) {
            player->send(command::PlayDaily{board});
            audit("game of the day");
        }
        for (const int number : {0, proof::courseLength - 1}) {
            player->send(command::OpenPuzzle{number});
            player->send(command::SkipQuestions());
            player->send(command::ShowHint{HintStep::Question});
            for (int press = 0; press < 12; ++press) {
                player->waitForThought();
                audit(QString("puzzle %1, press %2").arg(number).arg(press));
                player->click("continueHint");
                if (!player->sees("continueHint")) {
                    break;
                }
            }
            player->send(command::UseGuess{proof::coursePuzzle(number).puzzle.solution});
            player->key(Qt::Key_Return);
            QTRY_VERIFY(player->sees("review1"));
            player->click("review1");
            audit("solved");
        }
        audit.conclude();
    }

    void aRoomCanReadTheCalendarAndEveryReasonOfAReview_data() { inEveryLanguage(); }
    void aRoomCanReadTheCalendarAndEveryReasonOfAReview() {
        const auto player = presenter("memo");
        Audit audit{*player};
        const auto review = [&](const char* name, const char* secret, const QStringList& rows) {
            const memo::Rules rules = memo::rulesNamed(name).value();
            player->send(command::PlayCode{MemoChallenge{rules, memo::parseCode(secret, rules).value()}});
            for (const QString& row : rows) {
                player->send(command::UseGuess{memo::parseCode(row.toStdString(), rules).value()});
                player->send(command::Check());
            }
            audit(QString(name) + " stars");
            player->click("showWorking");
            for (int row = 1; row <= rows.size(); ++row) {
                player->click(QString("review%1").arg(row));
                audit(QString("%1 row %2").arg(name).arg(row));
            }
        };
        review("memo", "RBGY", {"YORB", "OBGY", "YBGR", "RBGY"});
        review("memo-counts", "RBGY", {"RBGV", "BRVG", "OYVG", "RBGY"});

        player->send(command::PlayDaily{BoardId::Digits});
        player->send(command::UseGuess{std::get<MemoChallenge>(player->game().challenge().value()).secret});
        player->send(command::ShowOverview());
        audit("today");
        for (const char* name : {"showCalendar", "earlierMonth", "day1"}) {
            if (player->sees(
                    name)) { // The first is there only if the calendar does not fit beside the games.
                player->click(name);
            }
            audit(name);
        }
        QVERIFY(player->sees("backToToday"));
        audit.conclude();
    }

    void aFingerIsEnough() {
        const Player player({"--present", "--game", "colours"});
        player.send(command::OpenLesson());
        player.send(command::ShowBoard{BoardId::Colours});
        chooseMode(player, Mode::ForClass);
        for (const char* name :
             {"symbol0", "symbol2", "symbol4", "symbol3", "check", "symbol0", "symbol1", "symbol3", "symbol5",
              "backspace", "symbol2", "check", "note1", "showWorking", "row1.1"}) {
            touch(player, name);
        }
        QVERIFY(player.says("row1", "right place, no mark, wrong place, wrong place"));
        QVERIFY(player.says("symbol1", "crossed out"));
        QVERIFY(player.says("coach", "In the right place"));
        touch(player, "stopPresenting");
        QVERIFY(!player.window().isFullScreen());
    }

    void aSecretOnShowIsMaskedWhenPresentingStarts() {
        const Player player;
        player.twoPlayers();
        player.click("hide");
        player.type("rabbit");
        player.key(Qt::Key_3, Qt::ControlModifier);
        player.twoPlayers();
        player.type("705");
        QVERIFY(player.says("secret", "7, 0, 5"));
        player.key(Qt::Key_F5);
        QVERIFY(player.says("secret", "hidden, hidden, hidden, empty"));
        QVERIFY(!player.sees("hide"));
        player.choose("game", {"Hangman"});
        player.choose("game", {"Who plays", "Two players"});
        player.proceed();
        QCOMPARE(player.read("echo"), "6 letters");
        QVERIFY(!player.sees("hide"));
    }
};

const bool added = test::addSuite<PresentTest>("present_test");

#include "present_test.moc"

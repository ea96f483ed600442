#include "tests/support/window/player.h"

#include <QScreen>

using namespace guesswork;
using test::Player;

namespace {

bool hasTwoScreens() {
    return QGuiApplication::screens().size() > 1;
}

/// Uses the teacher's window, and leaves the board active again.
class Teacher {
public:
    explicit Teacher(const Player& player) : player_(player) { player.key(Qt::Key_F6); }

    [[nodiscard]] static QWidget& window() { return *Player::teachersWindow(); }
    [[nodiscard]] QString read(const char* name) const {
        const auto* label = window().findChild<QWidget*>(name);
        return label->isVisible() ? label->property("text").toString() : QString();
    }
    void click(const char* name) const {
        QTest::mouseClick(window().findChild<QWidget*>(name), Qt::LeftButton);
        player_.type({});
    }
    [[nodiscard]] QString secret() const {
        if (!read("warning").isEmpty()) {
            click("cover");
        }
        return read("secret");
    }

private:
    const Player& player_;
};

} // namespace

/// It runs once with one screen and once with two.
class TeacherTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void warnsUnlessItHasItsOwnScreen() {
        const Player player({"--present", "--seed", "1"});
        const Teacher teacher(player);
        QCOMPARE(player.window().screen(), QGuiApplication::screens().back());
        QCOMPARE(teacher.window().screen(), QGuiApplication::primaryScreen());
        QCOMPARE(teacher.read("secret").isEmpty(), !hasTwoScreens());
        QCOMPARE(teacher.read("warning").contains("The class may see"), !hasTwoScreens());
        QCOMPARE(teacher.secret().size(), 6);
        teacher.click("skip");
        QCOMPARE(teacher.read("secret").isEmpty(), !hasTwoScreens());
    }

    void coversItselfWhenDraggedOntoTheBoard() {
        if (!hasTwoScreens()) {
            QSKIP("it needs two screens");
        }
        const Player player({"--present"});
        const Teacher teacher(player);
        QVERIFY(!teacher.read("secret").isEmpty());
        teacher.window().move(player.window().pos() - QPoint(teacher.window().width() - 100, 0));
        QTRY_VERIFY(teacher.read("warning").contains("same screen"));
        QCOMPARE(teacher.window().findChild<QWidget*>("secret")->property("text").toString(), "");
    }

    void tellsTheWordAndTheNextOne() {
        const Player player({"--present"});
        const Teacher teacher(player);
        for (int game = 0; game < 3; ++game) {
            const QString word = teacher.secret();
            const QString next = teacher.read("nextWord");
            QTRY_VERIFY(teacher.read("bestHint").startsWith("Try "));
            player.type(word);
            QVERIFY(player.says("result", "Perfect"));
            teacher.click("skip");
            QCOMPARE("Next word: " + teacher.secret(), next);
        }
    }

    void takesBackALetterWithItsPointsAndTurn() {
        const Player player;
        player.lesson();
        player.chooseForClass(ui::Action::Teams);
        player.click("Play");
        player.choose("mode", {"My secret"});
        player.type("banana\rzan");
        const Teacher teacher(player);
        teacher.click("reveal");
        QCOMPARE(player.read("word"), "The word: B A N A N A");
        teacher.click("takeBack");
        QCOMPARE(player.read("word"), "The word: * A N A N A");
        QCOMPARE(player.read("team1"), "Owls: 2 points");
        teacher.click("takeBack");
        teacher.click("takeBack");
        QCOMPARE(player.read("word"), "The word: * * * * * *");
        QCOMPARE(player.read("team1"), "Owls: 0 points");
        QCOMPARE(player.read("team2"), "Foxes: 0 points");
        QVERIFY(player.nextStep().endsWith("Your turn, Foxes!"));
        teacher.click("takeBack");
        QCOMPARE(player.read("gallows"), "6 misses left");
    }

    void takesBackARowWithItsPointAfterAnUndo() {
        const Player player({"--seed", "1"});
        player.lesson();
        player.chooseForClass(ui::Action::Teams);
        player.click("Play");
        player.key(Qt::Key_3, Qt::ControlModifier);
        player.type("1234");
        QCOMPARE(player.read("team1"), "Owls: 1 point");
        player.key(Qt::Key_N, Qt::ControlModifier);
        player.key(Qt::Key_Z, Qt::ControlModifier);
        Teacher(player).click("takeBack");
        QVERIFY(player.says("row1", "empty, empty"));
        QCOMPARE(player.read("team1"), "Owls: 0 points");
        QVERIFY(player.nextStep().endsWith("Your turn, Owls!"));
    }

    void countsAsAHintOnlyOnceItHasShownTheSecret() {
        const Player player;
        const Teacher teacher(player);
        QVERIFY(!player.game().attempt.hinted);
        QCOMPARE(teacher.secret().size(), 6);
        QTRY_VERIFY(player.game().attempt.hinted);
    }

    void runsTheDigitGrid() {
        const Player player;
        player.lesson();
        player.key(Qt::Key_3, Qt::ControlModifier);
        player.choose("mode", {"My secret"});
        player.type("70529025");
        const Teacher teacher(player);
        QCOMPARE(teacher.secret(), "7052");
        QTRY_VERIFY(teacher.read("bestHint").contains("guess is"));
        teacher.click("takeBack");
        QVERIFY(player.says("row1", "empty, empty"));
        teacher.click("reveal");
        QVERIFY(player.says("secret", "7, 0, 5, 2"));
        player.key(Qt::Key_F2); // There is no row to review.
        QVERIFY(!player.sees("coach"));
    }

    void closesWhenAMatchComesIntoView() {
        const Player player;
        const Teacher teacher(player);
        QVERIFY(!teacher.secret().isEmpty());
        player.twoPlayers();
        QVERIFY(!teacher.window().isVisible());
        player.setWord("banana");
        player.key(Qt::Key_F6);
        QVERIFY(!teacher.window().isVisible());
    }
};

const bool added = test::addSuite<TeacherTest>("teacher_test");

#include "teacher_test.moc"

#include "tests/support/window/likeness.h"
#include "tests/support/window/player.h"

#include <QClipboard>
#include <QLineEdit>

using namespace guesswork;
using test::Hands;
using test::looksTheSame;
using test::Player;

namespace {

QStringList& logged() {
    static QStringList lines;
    return lines;
}

/// All that a guesser could observe, moment by moment.
struct Observed {
    QList<QImage> pixels;
    QStringList text;

    void record(const Player& player) {
        pixels << player.look();
        text << player.allText() << std::exchange(logged(), {});
    }
};

Observed playHangman(Hands hands, const QString& word) {
    Observed seen;
    const Player player({"--seed", "1"}, hands); // The seed fixes the word of free play.
    player.twoPlayers();
    player.setWord(word);
    logged().clear();
    seen.record(player);
    for (const char* letter : {"E", "Z", "A", "A"}) {
        player.letters(letter);
        seen.record(player);
    }
    return seen;
}

Observed playMemo(Hands hands, const std::string& rules, const QString& secret, const QString& guess,
                  int rows) {
    Observed seen;
    const Player player({"--mode", "two-players", "--rules", rules, "--seed", "1"}, hands);
    const auto enter = [&](const QString& code) {
        rules == "digits" ? player.symbols(code) : player.row(code);
    };
    player.proceed();
    if (rules == "digits") {
        player.press("hide");
    }
    logged().clear();
    player.symbols(secret.left(3));
    seen.record(player);
    enter(secret.mid(3));
    for (int row = 0; row < rows; ++row) {
        seen.record(player);
        enter(guess);
    }
    seen.record(player);
    return seen;
}

/// `play` takes a secret. The first two get the same answers, and the third gets others.
void compare(const auto& play, const std::array<const char*, 3>& secrets) {
    const Observed one = play(secrets[0]);
    const Observed same = play(secrets[1]);
    const Observed different = play(secrets[2]);
    QCOMPARE(one.text, same.text);
    QVERIFY(std::ranges::equal(one.pixels, same.pixels, looksTheSame));
    // Other answers must show, or the comparison above proves nothing.
    QVERIFY(one.text != different.text);
    QVERIFY(!std::ranges::equal(one.pixels, different.pixels, looksTheSame));
}

/// `observe` takes a game, its secret and a guess.
void compareWordsAndDigits(const auto& observe) {
    compare([&](const char* word) { return observe("hangman", word, "a"); }, {"rabbit", "carrot", "banana"});
    compare([&](const char* code) { return observe("digits", code, "9025"); }, {"7052", "9201", "1346"});
}

} // namespace

class SecrecyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() {
        static const QtMessageHandler usual = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& line) {
                logged() << line;
                usual(type, context, line);
            });
    }

    void hangman_data() { test::withEitherHands(); }
    void hangman() {
        QFETCH(const Hands, hands);
        compare([hands](const char* word) { return playHangman(hands, word); },
                {"rabbit", "carrot", "banana"});
    }

    void colours_data() { test::withEitherHands(); }
    void colours() {
        QFETCH(const Hands, hands);
        const auto play = [hands](const char* secret) {
            return playMemo(hands, "memo-counts", secret, "YOBR", 5);
        };
        compare(play, {"YRGB", "GOYB", "GVYO"});
    }

    void digitsEvenAfterTenFailedRows_data() { test::withEitherHands(); }
    void digitsEvenAfterTenFailedRows() {
        QFETCH(const Hands, hands);
        const auto play = [hands](const char* secret) {
            return playMemo(hands, "digits", secret, "9025", 10);
        };
        compare(play, {"7052", "9201", "1346"});
    }

    void hintsAndWorkingComeFromTheAnswersAlone_data() {
        QTest::addColumn<bool>("inLesson");
        QTest::newRow("match") << false;
        QTest::newRow("lesson") << true;
    }
    void hintsAndWorkingComeFromTheAnswersAlone() {
        QFETCH(const bool, inLesson);
        const auto observe = [inLesson](const char* game, const QString& secret, const QString& guess) {
            Observed seen;
            const Player player({"--game", game, "--seed", "1"}, Hands::Keyboard);
            if (inLesson) {
                player.lesson();
                player.send(command::ShowBoard{boardNamed(game).value()});
                player.choose("mode", {"My secret"});
                player.key(Qt::Key_Escape); // Back to the board.
            } else {
                player.twoPlayers();
            }
            player.typeSecret(secret + '\r');
            player.type(guess);
            if (inLesson && game != std::string("hangman")) {
                player.click("showWorking");
            }
            for (int step = 0; step < 2; ++step) {
                player.click("hint");
                if (!QTest::qWaitFor([&] {
                        return !player.says("coach", "Thinking") && !player.says("nextStep", "Thinking");
                    })) {
                    return Observed();
                }
                logged().clear();
                seen.record(player);
            }
            return seen;
        };
        compareWordsAndDigits(observe);
    }

    /// From the first letter of the secret on, with teams playing and the teacher's window showing it.
    void thePresentedWindowKnowsNoMore() {
        const auto observe = [](const char* game, const QString& secret, const QString& guess) {
            Observed seen;
            const Player player({"--present", "--game", game, "--seed", "1"});
            player.chooseForClass(ui::Action::Teams);
            player.click("Play");
            player.choose("game", {"The class guesses", "My secret"});
            const bool word = game == std::string("hangman");
            for (const QChar each : secret) {
                const QWidget* key =
                    player.find(word ? "key" + QString(each.toUpper()) : QString("symbol%1").arg(each));
                const QPoint point = key->mapTo(&player.window(), key->rect().center());
                QTest::mousePress(player.window().windowHandle(), Qt::LeftButton, {}, point);
                seen.pixels << key->parentWidget()->grab().toImage();
                QTest::mouseRelease(player.window().windowHandle(), Qt::LeftButton, {}, point);
            }
            player.type("\r");
            player.key(Qt::Key_F6);
            QTest::mouseClick(Player::teachersWindow()->findChild<QWidget*>("cover"), Qt::LeftButton);
            player.type(guess);
            const QWidget* hint = Player::teachersWindow()->findChild<QWidget*>("bestHint");
            if (!QTest::qWaitFor([&] { return hint->property("text").toString().endsWith('.'); })) {
                return Observed();
            }
            logged().clear();
            seen.record(player);
            return seen;
        };
        compareWordsAndDigits(observe);
        compare([&](const char* code) { return observe("colours", code, "1256\r"); },
                {"0123", "0132", "5432"});
    }

    void theWordCannotBeHadFromItsField() {
        const Player player;
        player.twoPlayers();
        player.type("rabbit");
        player.key(Qt::Key_A, Qt::ControlModifier);
        player.key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(!QGuiApplication::clipboard()->text().contains("rabbit"));
        QVERIFY(!player.read("echo").contains("RABBIT"));
        player.click("hide");
        QCOMPARE(player.read("echo"), "RABBIT");
        player.click("secretClue");
        player.type("rabbit ears\r");
        for (QLineEdit* field : player.window().findChildren<QLineEdit*>()) {
            field->undo();
        }
        QCOMPARE(player.allText().filter("rabbit", Qt::CaseInsensitive), QStringList());
    }
};

const bool added = test::addSuite<SecrecyTest>("secrecy_test");

#include "secrecy_test.moc"

#include "tests/support/window/likeness.h"
#include "tests/support/window/player.h"
#include "ui/board/game_page.h"
#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"

#include <QApplication>
#include <QScreen>

using namespace guesswork;
using test::Player;

namespace {

/// The pixels in which the screen differs clearly from a fresh painting of the whole window.
int stalePixels(const Player& player) {
    player.waitForThought();
    const QImage fresh = player.look();
    player.type({});
    const QImage shown = player.window().screen()->grabWindow(player.window().winId()).toImage();
    return test::differingPixels(shown, fresh);
}

/// Notes the names of the widgets that are painted.
class Paintings : public QObject {
public:
    Paintings() { qApp->installEventFilter(this); }

    QStringList names;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            names << watched->objectName();
        }
        return false;
    }
};

} // namespace

class RepaintTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void nothingStaleStaysOnScreen_data() {
        QTest::addColumn<bool>("presented");
        QTest::newRow("window") << false;
        QTest::newRow("presented") << true;
    }
    void nothingStaleStaysOnScreen() {
        QFETCH(const bool, presented);
        const Player player({"--seed", "3"});
        player.choose("menu", {"Animation"});
        player.window().setPresenting(presented);
        const auto check = [&](const QString& after) {
            const int stale = stalePixels(player);
            QVERIFY2(stale < 20, qPrintable(QString("%1 pixels after %2").arg(stale).arg(after)));
        };
        const auto play = [&](const QString& keys) {
            for (const QChar key : keys) {
                const QHash<QChar, Qt::Key> special{
                    {'?', Qt::Key_F2}, {'#', Qt::Key_F3}, {'<', Qt::Key_Backspace}};
                if (key == '+') {
                    player.key(Qt::Key_N, Qt::ControlModifier);
                } else if (key == '>') {
                    player.proceed();
                } else {
                    special.contains(key) ? player.key(special[key]) : player.type(key);
                }
                check(keys + ": " + key);
            }
        };
        const auto seat = [&](Mode mode) {
            const BoardId board = player.state().activity()->boardId();
            player.send(command::PlayFreely{board});
            player.send(mode == Mode::TwoPlayers ? Command(command::PlayTwo{board})
                                                 : command::ChooseMode{mode});
        };
        play("ea?qxzjvk+");
        player.choose("menu", {"Picture", "Flower"});
        seat(Mode::Slippery);
        play("qxzj");
        seat(Mode::TwoPlayers);
        play("banana\r>axbn+");
        player.choose("menu", {"Picture", "Gallows"});
        play("banana\r>abn+");
        for (const BoardId game : {BoardId::Colours, BoardId::Digits}) {
            player.send(command::ShowBoard{game});
            seat(Mode::TwoPlayers);
            play("1234\r>11<x2x243\r??1234\r##");
            seat(Mode::Solo);
            play("1243\r#??#+");
            for (const char* row :
                 {"1234", "2345", "3456", "1256", "6543", "2143", "3124", "4123", "5123", "6123"}) {
                play(row + QString(game == BoardId::Colours ? "\r" : ""));
            }
            seat(Mode::ComputerGuesses);
            play("bw\r");
        }
        player.window().setPresenting(false); // The presenting menu has no languages.
        player.choose("menu", {"Language", "Magyar"});
        player.window().setPresenting(presented);
        check("another language");
    }

    void theFigureIsWholeOnceItHasBeenDrawn() {
        const Player player({"--rules", "classic"});
        player.twoPlayers();
        player.setWord("banana");
        for (const QChar miss : QString("qxzjvk")) {
            player.type(miss);
            QCOMPARE_LT(stalePixels(player), 20);
        }
    }

    void theCheeringLeavesNothingBehind() {
        for (const char* picture : {"Gallows", "Flower"}) {
            const Player player({"--rules", "classic"});
            player.choose("menu", {"Picture", picture});
            player.twoPlayers();
            player.setWord("banana");
            player.type("qxzjvban");
            QCOMPARE_LT(stalePixels(player), 20);
        }
    }

    void aMoveLeavesTheRestAlone_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("changed");
        QTest::addColumn<QString>("unchanged");
        QTest::newRow("the bar") << "penjat" << "eq" << "keyQ" << "help";
        QTest::newRow("the working") << "digits" << "12" << "row1.2" << "charts";
        QTest::newRow("the secret's row") << "digits" << "12" << "row1.2" << "secret";
    }
    void aMoveLeavesTheRestAlone() {
        QFETCH(const QString, rules);
        QFETCH(const QString, keys);
        QFETCH(const QString, changed);
        QFETCH(const QString, unchanged);
        const Player player({"--rules", rules.toStdString(), "--seed", "3"});
        player.key(Qt::Key_F3);
        player.type(keys.first(1));
        QCOMPARE_LT(stalePixels(player), 20); // All that the first key changed has been painted.
        QVERIFY(player.sees(unchanged));
        const Paintings paintings;
        player.type(keys.sliced(1));
        QTRY_VERIFY(paintings.names.contains(changed));
        QVERIFY(!paintings.names.contains(unchanged));
    }
};

const bool added = test::addSuite<RepaintTest>("repaint_test");

#include "repaint_test.moc"

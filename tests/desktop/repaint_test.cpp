#include "tests/desktop/likeness.h"
#include "tests/desktop/player.h"
#include "ui/game_page.h"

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
                special.contains(key) ? player.key(special[key]) : player.type(key);
                check(keys + ": " + key);
            }
        };
        const auto seat = [&](Mode mode) { Q_EMIT player.window().page().modeWanted(mode); };
        play("e#a?#qxz");
        seat(Mode::TwoPlayers);
        play("banana\rabn");
        for (const Game game : {Game::Colours, Game::Digits}) {
            player.window().showGame(game);
            seat(Mode::TwoPlayers);
            play("1234\r11<x2x243\r#??#1234\r??");
            seat(Mode::ComputerGuesses);
            play("bw\r");
        }
        player.choose("menu", {"Language", "Magyar"});
        check("another language");
    }
};

QTEST_MAIN(RepaintTest)
#include "repaint_test.moc"

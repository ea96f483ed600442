#include "tests/support/window/player.h"
#include "ui/hangman/word_tiles.h"

using namespace guesswork;
using test::Player;

namespace {

void verifyFitsEverySize(const Player& player) {
    for (const QSize size :
         {QSize(800, 560), QSize(800, 1200), QSize(1366, 700), QSize(3840, 2160), QSize(1100, 720)}) {
        player.resize(size);
        QCOMPARE(player.window().size(), size);
        QCOMPARE(player.layoutFaults(), QStringList());
        QVERIFY(!player.nextStep().isEmpty());
    }
}

/// The share of pixels that differ clearly in brightness.
double greyDifference(const QImage& one, const QImage& other) {
    int differing = 0;
    for (int y = 0; y < std::min(one.height(), other.height()); ++y) {
        for (int x = 0; x < std::min(one.width(), other.width()); ++x) {
            differing += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 60 ? 1 : 0;
        }
    }
    return differing / double(one.width() * one.height());
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aLongPhraseIsWhollyVisible_data() {
        QTest::addColumn<QString>("phrase");
        QTest::newRow("44 letters") << "the quick brown fox jumps over the lazy sleepy old dog";
        QTest::newRow("one word") << "megszentsegtelenithetetlensegeskedeseitekert";
        QTest::newRow("64 letters") << QString(64, u'w');
    }
    void aLongPhraseIsWhollyVisible() {
        QFETCH(const QString, phrase);
        const Player player({"--rules", "classic"});
        player.twoPlayers();
        verifyFitsEverySize(player);
        player.type(phrase + '\r');
        verifyFitsEverySize(player);
        player.proceed();
        verifyFitsEverySize(player);
        player.resize({800, 600});
        const auto* tiles = qobject_cast<ui::WordTiles*>(player.find("word"));
        const std::vector<QRectF> rects = tiles->tileRects();
        QCOMPARE(std::ssize(rects), phrase.size());
        for (const QRectF& rect : rects) {
            QVERIFY(QRectF(tiles->rect()).adjusted(-0.5, -0.5, 0.5, 0.5).contains(rect));
            QCOMPARE_GE(rect.height(), 20.0);
        }
    }

    void everyStageFits() {
        const Player player({"--seed", "3"});
        verifyFitsEverySize(player);
        player.type("zqxjvk");
        verifyFitsEverySize(player);
        player.click("memoTab");
        for (const char* board : {"colours", "digits"}) {
            player.click(board);
            player.twoPlayers();
            verifyFitsEverySize(player);
            player.typeSecret("1234\r");
            player.type("2134\r");
            verifyFitsEverySize(player);
            player.type("1234\r");
            verifyFitsEverySize(player);
            player.click("me");
        }
        player.classroom();
        verifyFitsEverySize(player);
        player.click("chooseTeams");
        player.click("teams6");
        player.click("Play");
        verifyFitsEverySize(player);
        player.classroom();
        verifyFitsEverySize(player);
    }

    void theLargestRulesFit() {
        for (const char* game : {"colours", "digits"}) {
            const Player player({"--game", game});
            player.choose("rules", {"My own"});
            QCOMPARE(player.layoutFaults(), QStringList());
            for (const char* choice : {"pegs6", "symbols10", "rows15", "Play"}) {
                player.press(choice);
            }
            verifyFitsEverySize(player);
        }
    }

    void boardsGrowWithTheWindow() {
        const Player player;
        for (const auto& [tab, part] : {std::pair("hangmanTab", "keyA"), std::pair("memoTab", "row1.1")}) {
            player.click(tab);
            player.resize({1280, 720});
            const int small = player.find(part)->height();
            player.resize({3840, 2160});
            QCOMPARE_GE(player.find(part)->height(), small * 29 / 10);
        }
    }

    void hitsAndMissesDifferWithoutHue() {
        const auto keyAfter = [](const char* word) {
            const Player player;
            player.twoPlayers();
            player.setWord(word);
            player.type("a");
            return player.find("keyA")->grab().toImage();
        };
        QCOMPARE_GT(greyDifference(keyAfter("rabbit"), keyAfter("monkey")), 0.02);
    }

    void pegsDifferWithoutHue() {
        const Player player({"--rules", "super"});
        for (int one = 0; one < 8; ++one) {
            for (int other = 0; other < one; ++other) {
                const auto peg = [&](int symbol) {
                    QWidget* key = player.find(QString("symbol%1").arg(symbol));
                    return key->grab(QRect(key->rect().center() - QPoint(16, 16), QSize(32, 32))).toImage();
                };
                QCOMPARE_GT(greyDifference(peg(one), peg(other)), 0.01);
            }
        }
    }
};

const bool added = test::addSuite<LayoutTest>("layout_test");

#include "layout_test.moc"

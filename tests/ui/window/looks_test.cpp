#include "app/desktop/desktop.h"
#include "tests/support/window/legibility.h"
#include "tests/support/window/likeness.h"
#include "tests/support/window/player.h"

#include <QAbstractAnimation>

using namespace guesswork;
using test::Player;

namespace {

bool isMoving(const QWidget& window) {
    return std::ranges::any_of(window.findChildren<QAbstractAnimation*>(), [](const auto* animation) {
        return animation->state() == QAbstractAnimation::Running;
    });
}

/// Which pixels a peg on the tray covers, whatever its colour and letter.
std::vector<bool> silhouetteOf(const Player& player, int symbol) {
    QWidget* key = player.find(QString("symbol%1").arg(symbol));
    QImage image(key->size(), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    key->render(&image, {}, {}, {});
    image = image.scaled(48, 48);
    std::vector<bool> covered(static_cast<std::size_t>(image.width()) * image.height());
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        covered[pixel] = qAlpha(image.pixel(pixel % image.width(), pixel / image.width())) > 127;
    }
    return covered;
}

/// The share of what either of two pegs covers that only one of them does, for the pair most alike.
double leastDifferenceInShape(const Player& player, int symbols) {
    double least = 1;
    for (int one = 0; one < symbols; ++one) {
        for (int other = 0; other < one; ++other) {
            const std::vector<bool> first = silhouetteOf(player, one);
            const std::vector<bool> second = silhouetteOf(player, other);
            double either = 0;
            double onlyOne = 0;
            for (std::size_t pixel = 0; pixel < first.size(); ++pixel) {
                either += first[pixel] || second[pixel] ? 1 : 0;
                onlyOne += first[pixel] != second[pixel] ? 1 : 0;
            }
            least = std::min(least, onlyOne / either);
        }
    }
    return least;
}

void chooseTenColours(const Player& player) {
    player.choose("rules", {"My own"});
    player.press("symbols10");
    player.press("Play");
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachColourCanHaveItsOwnShape() {
        const Player player({"--game", "colours"});
        chooseTenColours(player);
        QCOMPARE_LT(leastDifferenceInShape(player, 10), 0.05);
        player.choose("menu", {"Shapes on pegs"});
        QCOMPARE_GT(leastDifferenceInShape(player, 10), 0.12);
    }

    void presentedShapesKeepTheirLettersLegible() {
        for (const char* appearance : {"Light", "Dark"}) {
            const Player player({"--game", "colours", "--seed", "3"});
            chooseTenColours(player);
            player.choose("menu", {"Shapes on pegs"});
            player.choose("menu", {"Light or dark", appearance});
            player.type("1234\r5678\r90");
            player.key(Qt::Key_F5);
            QCOMPARE(test::illegibleTexts(player.window(), 24), QStringList());
            player.key(Qt::Key_F3);
            player.waitForThought();
            QCOMPARE(test::illegibleTexts(player.window(), 24), QStringList());
        }
    }

    void withoutAnimationThePictureIsFinishedAtOnce() {
        const auto play = [](bool animated) {
            const Player player;
            if (!animated) {
                player.choose("menu", {"Animation"});
            }
            player.twoPlayers();
            player.setWord("banana");
            QList<QImage> pictures;
            bool moved = false;
            for (const char letter : {'z', 'q', 'b', 'a', 'n'}) {
                QTest::keyClick(&player.window(), letter); // Lets no time pass, as Player's keys do.
                moved = moved || isMoving(player.window());
                pictures << player.look();
            }
            return std::pair(moved, pictures);
        };
        const auto [movedWith, picturesWith] = play(true);
        const auto [movedWithout, picturesWithout] = play(false);
        QVERIFY(movedWith);
        QVERIFY(!movedWithout);
        QVERIFY(std::ranges::equal(picturesWithout, picturesWith, test::looksTheSame));
    }

    void aResumedPictureIsNotDrawnAgain() {
        const test::Home home;
        {
            const Player player(home);
            player.twoPlayers();
            player.setWord("banana");
            player.type("zq");
        }
        desktop::Desktop resumed({});
        resumed.window().show();
        QCOMPARE(resumed.window().findChild<QWidget*>("gallows")->accessibleName(), "4 misses left");
        QVERIFY(!isMoving(resumed.window()));
    }

    void bothChoicesAreRemembered() {
        const test::Home home;
        {
            const Player player(home);
            player.choose("menu", {"Shapes on pegs"});
            player.choose("menu", {"Animation"});
        }
        const Player player(home);
        QCOMPARE(ui::displayOptionsOf(&player.window()),
                 ui::DisplayOptions({.pegShapes = true, .animated = false}));
    }
};

const bool added = test::addSuite<LooksTest>("looks_test");

#include "looks_test.moc"

#include "tests/support/window/likeness.h"
#include "tests/support/window/player.h"
#include "ui/hangman/gallows.h"
#include "ui/hangman/picture_outline.h"
#include "ui/painting/canvas.h"

#include <QAbstractAnimation>

using namespace guesswork;
using test::Player;
using ui::Picture;

namespace {

/// In squares of two by two, so that a blended pixel on some edge does not count.
int patchesOf(const QImage& image, const QColor& colour) {
    int patches = 0;
    const auto has = [&](int x, int y) { return image.pixel(x, y) == colour.rgb(); };
    for (int y = 1; y < image.height(); ++y) {
        for (int x = 1; x < image.width(); ++x) {
            patches += has(x, y) && has(x - 1, y) && has(x, y - 1) && has(x - 1, y - 1) ? 1 : 0;
        }
    }
    return patches;
}

bool showsGallows(const QImage& image, const ui::Theme& theme = ui::lightTheme()) {
    return patchesOf(image, theme.wood) + patchesOf(image, theme.rope) > 0;
}

hangman::View viewAfter(int misses, int allowed, Outcome outcome = Outcome::Playing) {
    hangman::View view;
    view.rules.misses = allowed;
    view.misses = std::u32string(misses, U'Z');
    view.outcome = misses == allowed ? Outcome::Lost : outcome;
    return view;
}

/// The real window with the flower chosen.
struct Garden {
    Garden() { player.window().setAppearance({.picture = Picture::Flower}); }

    [[nodiscard]] ui::Gallows& widget() const { return *player.window().findChild<ui::Gallows*>(); }
    /// Once it is still, and without the foot, whose hearts change whatever the picture does.
    [[nodiscard]] QImage picture() const {
        const int foot = qRound(ui::em(&widget()) * 4);
        return player.look().copy(
            QRect(widget().mapTo(&player.window(), QPoint()), widget().size() - QSize(0, foot)));
    }
    [[nodiscard]] QImage pictureOf(const hangman::View& view) const {
        widget().showView(view);
        return picture();
    }
    [[nodiscard]] bool isMoving() const {
        return widget().findChild<QAbstractAnimation*>()->state() == QAbstractAnimation::Running;
    }

    Player player{{"--seed", "3"}};
};

/// The petals' pink, above the grass.
int pinkOnFlower(const QImage& picture) {
    return patchesOf(picture.copy(0, 0, picture.width(), picture.height() * 85 / 100), 0xF2699C);
}

QImage outline(Picture picture, int misses) {
    QImage paper(600, 600, QImage::Format_RGB32);
    paper.fill(Qt::white);
    {
        ui::Canvas canvas(&paper, ui::darkTheme(), 16);
        ui::drawPictureOutline(canvas, paper.rect(), picture, misses);
    }
    return paper;
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyMissTakesAPetalAndTheLastTakesTheLast_data() {
        QTest::addColumn<int>("allowed");
        for (int allowed = hangman::missesRange.least; allowed <= hangman::missesRange.most; ++allowed) {
            QTest::addRow("%d", allowed) << allowed;
        }
    }
    void everyMissTakesAPetalAndTheLastTakesTheLast() {
        QFETCH(const int, allowed);
        const Garden garden;
        int pink = pinkOnFlower(garden.pictureOf(viewAfter(0, allowed)));
        for (int misses = 1; misses <= allowed; ++misses) {
            const int before =
                std::exchange(pink, pinkOnFlower(garden.pictureOf(viewAfter(misses, allowed))));
            QCOMPARE_LT(pink, before);
            QVERIFY(!showsGallows(garden.player.look()));
        }
        QCOMPARE(pink, 0);
    }

    void everyMissEmptiesOneHeart() {
        constexpr int allowed = 8;
        const Garden garden;
        const auto redAfter = [&garden](int misses) {
            garden.widget().showView(viewAfter(misses, allowed));
            return patchesOf(garden.widget().grab().toImage(), 0xE0483E);
        };
        const int heart = redAfter(allowed - 1);
        QCOMPARE_GT(heart, 0);
        for (int misses = 0; misses <= allowed; ++misses) {
            QCOMPARE(redAfter(misses), heart * (allowed - misses));
        }
    }

    void thePictureCanChangeInMidGame() {
        const Garden garden;
        garden.player.twoPlayers();
        garden.player.setWord("PLANET");
        garden.player.letters("ZQ");
        const QImage flower = garden.picture();
        QVERIFY(!showsGallows(flower));
        garden.player.window().setAppearance({});
        QVERIFY(patchesOf(garden.picture(), ui::lightTheme().rope) > 0);
        QCOMPARE(pinkOnFlower(garden.picture()), 0);
        garden.player.window().setAppearance({.picture = Picture::Flower});
        QCOMPARE(test::differingPixels(garden.picture(), flower), 0);
    }

    void aPetalDriftsButATakenBackMoveSnaps() {
        const Garden garden;
        const QImage before = garden.pictureOf(viewAfter(1, 6));
        garden.widget().showView(viewAfter(2, 6));
        QVERIFY(garden.isMoving());
        garden.widget().showView(viewAfter(1, 6));
        QVERIFY(!garden.isMoving());
        QCOMPARE(test::differingPixels(garden.picture(), before), 0);
    }

    void aWinBringsThePetalsBackAndAGivenUpGameKeepsThem() {
        const Garden garden;
        const QImage playing = garden.pictureOf(viewAfter(2, 6));
        const QImage givenUp = garden.pictureOf(viewAfter(2, 6, Outcome::Lost));
        QVERIFY(!test::looksTheSame(givenUp, playing));
        QCOMPARE(pinkOnFlower(givenUp), pinkOnFlower(playing));
        const QImage won = garden.pictureOf(viewAfter(2, 6, Outcome::Won));
        QCOMPARE_GT(pinkOnFlower(won), pinkOnFlower(playing));
        QVERIFY(!showsGallows(won));
    }

    void theWordsKeepTheirSizeInANarrowFrame() {
        const auto inkAt = [](int width) {
            ui::Gallows gallows(nullptr);
            gallows.setPalette(ui::paletteOf(ui::lightTheme()));
            gallows.setFont(ui::sizedFont(gallows.font(), 40, QFont::Normal));
            gallows.resize(width, 600);
            gallows.showView(viewAfter(0, 10));
            return patchesOf(gallows.grab().toImage(), ui::lightTheme().ink);
        };
        QCOMPARE_GT(inkAt(480), inkAt(1600) * 0.9);
    }

    void outlinesAreBlackLinesWithAPetalForEachMiss() {
        for (int misses = hangman::missesRange.least; misses <= hangman::missesRange.most; ++misses) {
            QVERIFY(outline(Picture::Flower, misses) != outline(Picture::Flower, misses + 1));
            for (const Picture picture : {Picture::Gallows, Picture::Flower}) {
                const QImage paper = outline(picture, misses);
                QVERIFY(paper.allGray());
                QCOMPARE_GT(patchesOf(paper, Qt::black), 1000);
                QCOMPARE_GT(patchesOf(paper, Qt::white), 600 * 600 * 0.85);
            }
        }
    }
};

const bool added = test::addSuite<PictureTest>("picture_test");

#include "picture_test.moc"

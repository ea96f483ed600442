#include "tests/support/window/cut_texts.h"
#include "tests/support/window/tour.h"

#include <QScreen>

using namespace guesswork;
using test::Player;

namespace {

constexpr int titleBarHeight = 40;

QStringList faultsOf(const Player& player, QWidget& window) {
    QStringList faults = player.layoutFaults();
    const QSize room =
        window.screen()->availableSize() - QSize(0, window.isFullScreen() ? 0 : titleBarHeight);
    if (window.size().boundedTo(room) != window.size()) {
        faults << QString("%1x%2 is too large").arg(window.width()).arg(window.height());
    }
    return faults + test::cutTexts(window);
}

} // namespace

/// ctest runs it on several screens, each with its scale factor.
class ScaleTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyWindowFitsTheScreenAndClipsNothing_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "ca", "sl", "hu"}) {
            QTest::newRow(language) << language;
        }
    }
    void everyWindowFitsTheScreenAndClipsNothing() {
        QFETCH(const QString, language);
        QStringList faults;
        test::tour(
            language.toStdString(),
            [](const Player& player) { player.resize(player.window().minimumSize()); },
            [&](const Player& player, const QString& stop, QWidget& window) {
                for (const QString& fault : faultsOf(player, window)) {
                    faults << stop + ": " + fault;
                }
            });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

const bool added = test::addSuite<ScaleTest>("scale_test");

#include "scale_test.moc"

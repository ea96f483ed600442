#include "app/desktop/launch.h"
#include "tests/support/window/likeness.h"
#include "tests/support/window/player.h"

#include <QAbstractAnimation>
#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QStyle>
#include <QWindow>

using namespace guesswork;
using test::Player;

namespace {

/// Every QTimer, QBasicTimer and animation that is running among the windows and the application's objects.
QStringList whatTicks() {
    QObjectList objects{qApp, QApplication::style()};
    for (QWidget* window : QApplication::topLevelWidgets()) {
        objects << window;
    }
    for (QWindow* window : QGuiApplication::allWindows()) {
        objects << window;
    }
    for (const QObject* root : QObjectList(objects)) {
        objects << root->findChildren<QObject*>();
    }
    QStringList ticking;
    for (QObject* object : std::as_const(objects)) {
        const auto* animation = qobject_cast<QAbstractAnimation*>(object);
        if (!QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty() ||
            (animation != nullptr && animation->state() == QAbstractAnimation::Running)) {
            ticking << object->metaObject()->className();
        }
    }
    return ticking;
}

/// Counts the timers that fire, which finds those of objects that have no parent too.
class Ticks : public QObject {
public:
    Ticks() { qApp->installEventFilter(this); }

    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }
};

bool staysQuiet() {
    const Ticks ticks;
    QTest::qWait(300);
    return ticks.count == 0;
}

} // namespace

class IdleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunningTimerIsNoticed() {
        const Player player;
        player.find("newGame")->startTimer(10);
        QVERIFY(whatTicks().join(' ').contains("Button"));
        QTRY_VERIFY(!staysQuiet());
    }

    void workThatWasPutOffFollowsTheFirstFrameOnce() {
        QWidget window;
        int runs = 0;
        desktop::afterFirstFrame(window, [&runs] { ++runs; });
        QCoreApplication::processEvents();
        QCOMPARE(runs, 0);
        window.show();
        QTRY_COMPARE(runs, 1);
        window.repaint();
        QCoreApplication::processEvents();
        QCOMPARE(runs, 1);
    }

    void nothingTicksOnceABoardRests_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<bool>("presented");
        for (const bool presented : {false, true}) {
            QTest::addRow("hangman %d", presented) << "hangman" << "eq" << presented;
            QTest::addRow("colours %d", presented) << "colours" << "1234\r1" << presented;
            QTest::addRow("digits %d", presented) << "digits" << "1234\r1" << presented;
        }
    }
    void nothingTicksOnceABoardRests() {
        QFETCH(const QString, game);
        QFETCH(const QString, moves);
        QFETCH(const bool, presented);
        const Player player({"--game", game.toStdString(), "--seed", "1"});
        player.window().setPresenting(presented);
        const QImage before = player.look();
        player.type(moves);
        QVERIFY(!test::looksTheSame(player.look(), before));
        QTRY_COMPARE(whatTicks(), QStringList());
        QTRY_VERIFY(staysQuiet());
    }
};

const bool added = test::addSuite<IdleTest>("idle_test");

#include "idle_test.moc"

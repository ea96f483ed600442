#include "tests/support/window/likeness.h"
#include "tests/support/window/tour.h"
#include "ui/board/game_page.h"
#include "ui/memo/parts/cell.h"

#include <QAccessible>
#include <QApplication>
#include <QHeaderView>

using namespace guesswork;
using test::Player;

namespace {

/// Told by its class, so that a control which refuses the focus is not overlooked.
bool isControl(const QWidget* widget) {
    if (const auto* cell = qobject_cast<const ui::Cell*>(widget)) {
        return cell->face().role == ui::Cell::Role::Open || cell->face().role == ui::Cell::Role::Key;
    }
    const bool isPart =
        widget->focusProxy() != nullptr || qobject_cast<const QHeaderView*>(widget) != nullptr;
    return !isPart && ((widget->focusPolicy() & Qt::TabFocus) != 0 ||
                       std::ranges::any_of(std::array{"QAbstractButton", "QLineEdit", "QComboBox",
                                                      "QAbstractSpinBox", "QAbstractItemView"},
                                           [widget](const char* kind) { return widget->inherits(kind); }));
}

QList<QWidget*> controlsOf(const QWidget& window) {
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* each) {
        return !each->isVisible() || !each->isEnabled() || each->window() != &window || !isControl(each);
    });
    return controls;
}

QString describe(QWidget* widget) {
    return QString("%1 %2 “%3”")
        .arg(widget->metaObject()->className(), widget->objectName(),
             QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name));
}

int pixelsChangedInBrightness(const QImage& one, const QImage& other) {
    int changed = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            changed += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 60 ? 1 : 0;
        }
    }
    return changed;
}

/// Presses Tab all the way round. A focus counts as visible if it changes as much as a line half way round
/// the control would, which a text cursor or a dotted box does not.
QStringList keyboardFaults(QWidget& window) {
    const auto tab = [&] { QTest::keyClick(window.windowHandle(), Qt::Key_Tab); };
    QWidget* const first = window.focusWidget();
    QList<QWidget*> unreached = controlsOf(window);
    QStringList faults;
    tab();
    for (qsizetype left = unreached.size() + 1; left > 0; --left) {
        QWidget* focused = window.focusWidget();
        const QImage with = focused->grab().toImage();
        tab();
        if (unreached.removeOne(focused) && window.focusWidget() != focused &&
            pixelsChangedInBrightness(with, focused->grab().toImage()) < with.width() + with.height()) {
            faults << describe(focused) + " hides its focus";
        }
    }
    // The buttons of an arrow group share one stop, and Player::press() shows that the arrows reach the
    // others.
    static const QRegularExpression grouped("^(note|review|land|day)\\d");
    unreached.removeIf([](const QWidget* each) {
        return each->focusPolicy() == Qt::NoFocus && each->objectName().contains(grouped);
    });
    for (QWidget* control : unreached) {
        faults << describe(control) + " is out of reach";
    }
    if (first != nullptr) {
        first->setFocus();
    }
    return faults;
}

QAccessibleInterface& accessible(QWidget* widget) {
    return *QAccessible::queryAccessibleInterface(widget);
}

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void allThatIsShownHasANameAndARole() {
        QStringList faults;
        test::tour(
            "en", [](const Player&) {},
            [&](const Player&, const QString& stop, QWidget& window) {
                QList<QWidget*> shown = controlsOf(window) << &window;
                for (QWidget* widget : window.findChildren<QWidget*>()) {
                    const bool ours = QByteArray(widget->metaObject()->className()).startsWith("guesswork");
                    if (widget->isVisible() && ours && !widget->inherits("QLabel") &&
                        widget->children().isEmpty()) {
                        shown << widget;
                    }
                }
                for (QWidget* widget : shown) {
                    if (accessible(widget).text(QAccessible::Name).isEmpty() ||
                        accessible(widget).role() == QAccessible::Client) {
                        faults << stop + ": " + describe(widget);
                    }
                }
            });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void tabReachesEveryControlAndShowsIt_data() {
        QTest::addColumn<QString>("appearance");
        QTest::newRow("light") << "Light";
        QTest::newRow("dark") << "Dark";
    }
    void tabReachesEveryControlAndShowsIt() {
        QFETCH(const QString, appearance);
        QStringList faults;
        test::tour(
            "en", [&](const Player& player) { player.choose("menu", {"Light or dark", appearance}); },
            [&](const Player&, const QString& stop, QWidget& window) {
                window.activateWindow();
                QVERIFY(QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }));
                for (const QString& fault : keyboardFaults(window)) {
                    faults << stop + ": " + fault;
                }
            });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theBoardHasNoRingUntilTabIsUsed() {
        const Player player({"--game", "colours"});
        const auto edge = [&] { return player.window().page().grab(QRect(0, 100, 8, 8)).toImage(); };
        const QImage plain = edge();
        player.key(Qt::Key_1, Qt::ControlModifier); // Hiding a page moves the focus as Tab would.
        player.key(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(edge(), plain);
        player.key(Qt::Key_Tab);
        player.key(Qt::Key_Escape);
        QCOMPARE_NE(edge(), plain);
    }

    void aFocusedTimerTicksWithoutChangingItsName() {
        const Player player;
        player.classroom();
        player.click("chooseTeams");
        player.click("timer4");
        player.click("Play");
        QWidget* clock = player.find("clock");
        clock->setFocus();
        const QString name = player.read("clock");
        const QImage face = clock->grab().toImage();
        QTRY_VERIFY_WITH_TIMEOUT(!test::looksTheSame(clock->grab().toImage(), face), 60'000);
        QCOMPARE(player.read("clock"), name);
        player.click("clock");
        QCOMPARE_NE(player.read("clock"), name);
    }

    void rolesFitWhatControlsDo() {
        const Player player;
        QCOMPARE(accessible(player.find("newGame")).role(), QAccessible::Button);
        QCOMPARE(accessible(player.find("gallows")).role(), QAccessible::Graphic);
        QCOMPARE(accessible(player.find("rules")).role(), QAccessible::ButtonMenu);
        QCOMPARE(accessible(player.find("me")).role(), QAccessible::RadioButton);
        QCOMPARE(accessible(player.find("memoTab")).role(), QAccessible::PageTab);
        QVERIFY(!accessible(player.find("memoTab")).state().selected);
        accessible(player.find("memoTab"))
            .actionInterface()
            ->doAction(QAccessibleActionInterface::pressAction());
        QTRY_VERIFY(accessible(player.find("memoTab")).state().selected);
        QCOMPARE(accessible(player.find("colours")).role(), QAccessible::RadioButton);
        QCOMPARE(accessible(player.find("row1")).role(), QAccessible::ListItem);
        player.click("showWorking");
        QVERIFY(accessible(player.find("showWorking")).state().checked);
        QCOMPARE(accessible(player.find("charts")).role(), QAccessible::Chart);
    }
};

const bool added = test::addSuite<ControlsTest>("controls_test");

#include "controls_test.moc"

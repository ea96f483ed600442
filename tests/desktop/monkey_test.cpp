#include "tests/desktop/player.h"
#include "ui/widgets/dialog.h"

#include <QAbstractButton>
#include <QMenu>

using namespace guesswork;
using test::Player;

namespace {

template <typename List>
auto anyOf(const List& list, Random& random) {
    return list[random.below(static_cast<int>(list.size()))];
}

void pickFromMenu(QMenu& opened, Random& random) {
    QAction* item = anyOf(opened.actions(), random);
    while (item->menu() != nullptr) {
        item = anyOf(item->menu()->actions(), random);
    }
    const bool quits = item->text() == QCoreApplication::translate("guesswork::desktop::Desktop", "Quit");
    opened.close();
    if (!quits && item->isEnabled()) {
        item->trigger();
    }
}

void clickAnything(QWidget& top, Random& random) {
    QList<QAbstractButton*> buttons = top.findChildren<QAbstractButton*>();
    buttons.removeIf([](const QAbstractButton* button) { return !button->isVisible(); });
    const QWidget* button = anyOf(buttons, random);
    QTest::mouseClick(top.windowHandle(), Qt::LeftButton, {}, button->mapTo(&top, button->rect().center()));
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// Set GUESSWORK_MONKEY_STEPS for a longer run.
    void randomPlayAlwaysLeavesSomethingToDo() {
        const int steps = std::max(3000, qEnvironmentVariableIntValue("GUESSWORK_MONKEY_STEPS"));
        const QList keys{Qt::Key_Return, Qt::Key_Return, Qt::Key_Return, Qt::Key_Backspace,
                         Qt::Key_Tab,    Qt::Key_Space,  Qt::Key_Left,   Qt::Key_Up,
                         Qt::Key_Escape, Qt::Key_F2,     Qt::Key_F3};
        const QList shortcuts{Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_Z};
        const Player player({"--seed", "1"});
        player.resize({800, 560});
        Random random(1);
        for (int step = 0; step < steps; ++step) {
            const int kind = random.below(100);
            if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
                pickFromMenu(*menu, random);
            } else if (player.dialog() != nullptr && qobject_cast<ui::Dialog*>(player.dialog()) == nullptr) {
                player.dialog()->close(); // The monkey gets nowhere near the user's files or printers.
            } else if (kind < 35) {
                clickAnything(player.dialog() != nullptr ? *player.dialog() : player.window(), random);
            } else if (kind < 75) {
                player.type(anyOf(QString("0123456123456yorbgvbweatxő-"), random));
            } else if (kind < 96) {
                player.key(anyOf(keys, random));
            } else if (kind < 98) {
                player.key(anyOf(shortcuts, random), Qt::ControlModifier);
            } else if (player.dialog() == nullptr) {
                player.click(player.sees("mode") ? "mode" : "game");
            }
            player.type({});
            QVERIFY(player.dialog() != nullptr || !player.nextStep().isEmpty());
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"

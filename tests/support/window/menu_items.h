#pragma once

#include "tests/support/window/player.h"

#include <QApplication>
#include <QMenu>

namespace guesswork::test {

/// The texts in a button's menu and in its submenus, one a line.
inline QString menuItems(const Player& player, const QString& button) {
    player.press(button);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (menu == nullptr) {
        throw std::runtime_error("no menu under " + button.toStdString());
    }
    QStringList texts;
    for (QList<QAction*> items = menu->actions(); !items.isEmpty();) {
        const QAction* item = items.takeFirst();
        texts << item->text();
        items << (item->menu() != nullptr ? item->menu()->actions() : QList<QAction*>());
    }
    QTest::keyClick(menu, Qt::Key_Escape);
    player.type({}); // Lets the window become active again.
    return texts.join(u'\n');
}

} // namespace guesswork::test

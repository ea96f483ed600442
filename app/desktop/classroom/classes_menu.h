#pragma once

#include "app/desktop/play/play_controller.h"

#include <QCoreApplication>

class QMenu;

namespace guesswork::desktop {

/// The choice of a class, at the top of the Classroom menu.
class ClassesMenu {
    Q_DECLARE_TR_FUNCTIONS(ClassesMenu)
public:
    ClassesMenu(QWidget& window, PlayController& play) : window_(window), play_(play) {}

    void addTo(QMenu& menu);

private:
    void askForName(bool isNew);
    void askToRemove();

    QWidget& window_;
    PlayController& play_;
};

} // namespace guesswork::desktop

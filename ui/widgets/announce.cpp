#include "ui/widgets/announce.h"

#include "ui/widgets/roles.h"

#include <QWidget>

namespace guesswork::ui {

void announce(QWidget& from, const QString& text) {
    if (!QAccessible::isActive() || text.isEmpty()) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&from, text);
#else
    // Qt's Alert event never reaches AT-SPI, but Orca speaks any notification that is reported as shown. Each
    // is a new object, since Orca drops repeated events, and is kept alive until Orca has surely read it.
    constexpr int kept = 16;
    const QString name = QStringLiteral("announcement");
    if (const auto earlier = from.window()->findChildren<QWidget*>(name, Qt::FindDirectChildrenOnly);
        earlier.size() >= kept) {
        delete earlier.front();
    }
    auto* notification = new QWidget(from.window());
    notification->hide();
    notification->setObjectName(name);
    setRole(*notification, QAccessible::Notification);
    notification->setAccessibleName(text);
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace guesswork::ui

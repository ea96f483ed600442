#include "app/desktop/appearance/system_theme.h"

#include "ui/theme/theme.h"

#include <QEvent>
#include <QGuiApplication>
#include <QStyleHints>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace guesswork::desktop {

#ifdef QT_DBUS_LIB
namespace {

constexpr QLatin1String portal("org.freedesktop.portal.Desktop");
constexpr QLatin1String portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1String portalSettings("org.freedesktop.portal.Settings");
constexpr QLatin1String appearance("org.freedesktop.appearance");
constexpr QLatin1String colourScheme("color-scheme");

} // namespace

void SystemTheme::takePortalSetting(const QString& group, const QString& key, const QDBusVariant& setting) {
    if (group != appearance || key != colourScheme) {
        return;
    }
    QVariant value = setting.variant();
    if (value.metaType() == QMetaType::fromType<QDBusVariant>()) { // Read wraps its answer twice.
        value = value.value<QDBusVariant>().variant();
    }
    constexpr int preferDark = 1;
    constexpr int noPreference = 0;
    portalSaysDark_ =
        value.toInt() == noPreference ? std::nullopt : std::optional(value.toInt() == preferDark);
    Q_EMIT changed();
}
#endif

SystemTheme::SystemTheme() {
    QCoreApplication::instance()->installEventFilter(this);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &SystemTheme::changed);
#endif
#ifdef QT_DBUS_LIB
    qRegisterMetaType<QDBusVariant>(); // Qt finds the slot by the names of its types.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, portalPath, portalSettings, QStringLiteral("SettingChanged"), this,
                SLOT(takePortalSetting(QString, QString, QDBusVariant)));
    auto read = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, QStringLiteral("Read"));
    read << QString(appearance) << QString(colourScheme);
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid()) {
            takePortalSetting(appearance, colourScheme, reply.value());
        }
    });
#endif
}

bool SystemTheme::isDark() const {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    return portalSaysDark_.value_or(ui::isDark(QGuiApplication::palette()));
}

bool SystemTheme::eventFilter(QObject* watched, QEvent* event) {
    if (watched == QCoreApplication::instance() && event->type() == QEvent::ApplicationPaletteChange) {
        Q_EMIT changed();
    }
    return false;
}

} // namespace guesswork::desktop

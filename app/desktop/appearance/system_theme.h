#pragma once

#include <QObject>

#include <optional>

#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace guesswork::desktop {

/// Whether the system is set to dark, now and whenever that changes.
/// Qt 6.4 knows only its platform's palette, which GNOME leaves light, so the desktop portal is asked too.
class SystemTheme : public QObject {
    Q_OBJECT
public:
    SystemTheme();

    [[nodiscard]] bool isDark() const;

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

#ifdef QT_DBUS_LIB
private Q_SLOTS:
    void takePortalSetting(const QString& group, const QString& key, const QDBusVariant& setting);
#endif

private:
    std::optional<bool> portalSaysDark_;
};

} // namespace guesswork::desktop

#include "tests/support/window/player.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QComboBox>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#endif

using namespace guesswork;
using test::Player;

namespace {

bool looksDark(const Player& player) {
    return player.look().pixelColor(2, 300).lightness() < 60;
}

#ifdef QT_DBUS_LIB
/// Answers as the desktop portal does on a system that is set to dark.
class DarkPortal : public QDBusVirtualObject {
public:
    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override {
        const QVariant dark = QVariant::fromValue(QDBusVariant(QVariant::fromValue(QDBusVariant(1U))));
        return call.arguments() == QVariantList{"org.freedesktop.appearance", "color-scheme"} &&
               bus.send(call.createReply(dark));
    }
};
#endif

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void followsThePlatformsPaletteUnlessOverruled() {
        const QPalette usual = QApplication::palette();
        const Player player;
        QVERIFY(!looksDark(player));
        QApplication::setPalette(QPalette(Qt::black));
        QTRY_VERIFY(looksDark(player));
        player.click("help");
        QVERIFY(ui::isDark(player.dialog()->palette()));
        player.click("Got it");
        QApplication::setPalette(usual);
        QTRY_VERIFY(!looksDark(player));
        player.choose("menu", {"Light or dark", "Dark"});
        QVERIFY(looksDark(player));
    }

    void aListOfChoicesIsDarkInADarkWindow() {
        const Player player;
        player.choose("menu", {"Light or dark", "Dark"});
        player.choose("menu", {"My own words", "Type or paste"});
        auto* languages = player.dialog()->findChild<QComboBox*>();
        languages->showPopup();
        const QImage list = languages->view()->grab().toImage();
        QCOMPARE(list.pixelColor(list.width() * 3 / 4, list.height() - 8), ui::darkTheme().card);
        languages->hidePopup();
    }

    void followsTheDesktopPortal() {
#ifdef QT_DBUS_LIB
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "portal");
        if (!bus.registerService("org.freedesktop.portal.Desktop")) {
            QSKIP("there is no private session bus");
        }
        DarkPortal portal;
        QVERIFY(bus.registerVirtualObject("/org/freedesktop/portal/desktop", &portal));
        const Player player;
        QTRY_VERIFY(looksDark(player));
        bus.send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                            "org.freedesktop.portal.Settings", "SettingChanged")
                 << "org.freedesktop.appearance" << "color-scheme" << QVariant::fromValue(QDBusVariant(0U)));
        QTRY_VERIFY(!looksDark(player));
#else
        QSKIP("this Qt has no D-Bus");
#endif
    }
};

const bool added = test::addSuite<ThemeTest>("theme_test");

#include "theme_test.moc"

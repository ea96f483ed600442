#include "tests/support/window/tour.h"

#include <QLabel>
#include <QPushButton>
#include <QScreen>

using namespace guesswork;
using test::Player;

namespace {

constexpr int titleBarHeight = 40;

/// The boards' own labels shrink their text to fit; Qt's labels and buttons cut it off.
bool cutsItsText(const QWidget* widget) {
    if (const auto* button = qobject_cast<const QPushButton*>(widget)) {
        return button->fontMetrics().horizontalAdvance(button->text()) > button->width();
    }
    const auto* label = qobject_cast<const QLabel*>(widget);
    if (label == nullptr || label->metaObject() != &QLabel::staticMetaObject || label->text().isEmpty()) {
        return false;
    }
    return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                             : label->sizeHint().width() > label->width();
}

QStringList faultsOf(const Player& player, const QWidget& window) {
    QStringList faults = player.layoutFaults();
    const QSize room =
        window.screen()->availableSize() - QSize(0, window.isFullScreen() ? 0 : titleBarHeight);
    if (window.size().boundedTo(room) != window.size()) {
        faults << QString("%1x%2 is too large").arg(window.width()).arg(window.height());
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && cutsItsText(widget)) {
            faults << widget->property("text").toString() + " is cut off";
        }
    }
    return faults;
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
            [&](const Player& player, const QString& stop, const QWidget& window) {
                for (const QString& fault : faultsOf(player, window)) {
                    faults << stop + ": " + fault;
                }
            });
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

const bool added = test::addSuite<ScaleTest>("scale_test");

#include "scale_test.moc"

#include "core/text/language.h"
#include "tests/support/window/cut_texts.h"
#include "tests/support/window/tour.h"

#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScreen>

using namespace guesswork;
using test::cutTexts;
using test::Player;

namespace {

/// A choice may bring up other controls, so each is made in turn.
QStringList cutAfterEachChoice(QWidget& window) {
    constexpr int mostChoices = 4; // Longer boxes hold languages and rules, which change no layout.
    QStringList faults;
    for (const QPointer<QComboBox> box : window.findChildren<QComboBox*>()) {
        if (box == nullptr || !box->isVisible() || box->count() > mostChoices) {
            continue;
        }
        const int first = box->currentIndex();
        for (int step = 1; step <= box->count(); ++step) {
            box->setCurrentIndex((first + step) % box->count());
            QCoreApplication::processEvents();
            faults << cutTexts(window);
        }
    }
    return faults;
}

/// `opened` remembers the menus that have been seen, since most are the same on every page.
QStringList cutInMenu(QMenu& menu, QSet<QString>& opened) {
    QString items;
    for (const QAction* item : menu.actions()) {
        items += item->text();
    }
    if (opened.contains(items)) {
        return {};
    }
    opened << items;
    QStringList faults = cutTexts(menu);
    if (menu.sizeHint().width() > menu.screen()->availableSize().width()) {
        faults << items + " is wider than the screen";
    }
    for (const QAction* item : menu.actions()) {
        if (QMenu* inner = item->menu()) {
            inner->popup(menu.pos());
            faults << cutInMenu(*inner, opened);
            inner->close();
        }
    }
    return faults;
}

QStringList cutInMenus(const Player& player, const QWidget& window, QSet<QString>& opened) {
    QStringList faults;
    QList<QAbstractButton*> buttons = window.findChildren<QAbstractButton*>();
    buttons.removeIf([](QAbstractButton* button) {
        return !button->isVisible() || !button->isEnabled() ||
               QAccessible::queryAccessibleInterface(button)->role() != QAccessible::ButtonMenu;
    });
    for (QAbstractButton* button : std::as_const(buttons)) {
        button->click();
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            faults << cutInMenu(*menu, opened);
            menu->close();
        } else {
            faults << button->objectName() + " opens no menu";
        }
        player.type({}); // Lets the window become active again.
    }
    return faults;
}

} // namespace

class CutOffTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachWayOfCuttingIsNoticed() {
        const Player player;
        QWidget window;
        const QString text = "Far too long for its place";
        auto* box = new QComboBox(&window);
        box->addItems({"A", text});
        auto* field = new QLineEdit(&window);
        field->setPlaceholderText(text);
        auto* wrapped = new QLabel(text, &window);
        wrapped->setWordWrap(true);
        const QList<QWidget*> controls{box, field, wrapped, new QLabel(text, &window),
                                       new QPushButton(text, &window)};
        window.show();
        for (const auto& [width, cut] : {std::pair(70, controls.size()), std::pair(400, qsizetype(0))}) {
            for (QWidget* control : controls) {
                control->setFixedSize(width, 26);
            }
            QCOMPARE(cutTexts(window).size(), cut);
        }
    }

    void noLabelIsCutOff_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const std::string& code : text::languageCodes()) {
            QTest::addRow("%s, smallest", code.c_str()) << QString::fromStdString(code) << QSize(800, 560);
            QTest::addRow("%s, usual", code.c_str()) << QString::fromStdString(code) << QSize(1188, 778);
        }
    }
    void noLabelIsCutOff() {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        QStringList faults;
        QSet<QString> menus;
        test::tour(
            language.toStdString(), [size](const Player& player) { player.resize(size); },
            [&](const Player& player, const QString& stop, QWidget& window) {
                QStringList found = cutTexts(window);
                found << cutAfterEachChoice(window);
                found << cutInMenus(player, window, menus);
                found.removeDuplicates();
                for (const QString& fault : std::as_const(found)) {
                    faults << stop + ": " + fault;
                }
            });
        QCOMPARE_GE(menus.size(), 10);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

const bool added = test::addSuite<CutOffTest>("cut_off_test");

#include "cut_off_test.moc"

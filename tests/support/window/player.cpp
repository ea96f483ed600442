#include "tests/support/window/player.h"

#include "ui/board/game_page.h"
#include "ui/trail/lands/land_painter.h"
#include "ui/widgets/style.h"

#include <QAbstractAnimation>
#include <QAbstractButton>
#include <QAccessible>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>

#include <iostream>
#include <stdexcept>

namespace guesswork::test {
namespace {

[[noreturn]] void giveUp(const char* problem, const QString& name) {
    throw std::runtime_error(problem + name.toStdString());
}

QPoint middleOf(const QWidget& widget) {
    return widget.mapTo(widget.window(), widget.rect().center());
}

void addAccessibleText(QAccessibleInterface* element, QStringList& texts) {
    for (const auto kind :
         {QAccessible::Name, QAccessible::Description, QAccessible::Value, QAccessible::Help}) {
        texts << element->text(kind);
    }
    for (int child = 0; child < element->childCount(); ++child) {
        addAccessibleText(element->child(child), texts);
    }
}

QString describe(const QWidget* widget) {
    return QString::fromLatin1(widget->metaObject()->className()) + u' ' + widget->objectName();
}

/// Each start within a test draws other secrets, and the test draws the same ones whenever it runs, even
/// alone.
Seed nextSeed() {
    static QByteArray test;
    static Random seeds(0);
    if (const QByteArray now = QByteArray(QTest::currentTestFunction()) + ':' + QTest::currentDataTag();
        now != test) {
        test = now;
        seeds = Random(qChecksum(test + qgetenv("GUESSWORK_TEST_SEED")));
    }
    return seeds.anySeed();
}

} // namespace

Home::Home() {
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(folder_.filePath(QStringLiteral("config"))));
    qputenv("XDG_DATA_DIRS", QFile::encodeName(folder_.filePath(QStringLiteral("system"))));
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder_.filePath(QStringLiteral("data"))));
}

Player::Player(std::vector<std::string> arguments, Hands hands) : hands_(hands), home_(std::in_place) {
    if (std::ranges::find(arguments, "--language") == arguments.end()) {
        arguments.insert(arguments.end(), {"--language", "en"});
    }
    const auto choosesGame = [](const std::string& flag) {
        return flag == "--rules" || flag == "--game" || flag == "--code";
    };
    if (std::ranges::none_of(arguments, choosesGame)) {
        arguments.insert(arguments.end(), {"--rules", "penjat"});
    }
    start(arguments);
}

Player::Player(const Home& /*home*/, const std::vector<std::string>& arguments,
               desktop::GameStore::WriteFile writeFile) {
    start(arguments, std::move(writeFile));
}

void Player::start(const std::vector<std::string>& arguments, desktop::GameStore::WriteFile writeFile) {
    [[maybe_unused]] static const bool styled = (ui::Style::install(), true);
    desktop_ = std::make_unique<desktop::Desktop>(
        desktop::parseOptions(arguments, std::cout, std::cerr).value(),
        std::make_unique<desktop::GameStore>(std::move(writeFile)), nextSeed());
    if (!window().isFullScreen()) {
        window().resize(1100, 720);
    }
    window().show();
    settle();
}

Player::~Player() = default;

QWidget* Player::dialog() const {
    QWidget* latest = nullptr;
    for (QDialog* each : window().findChildren<QDialog*>()) {
        latest = each->isVisible() ? each : latest;
    }
    return latest;
}

QWidget* Player::teachersWindow() {
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto found = std::ranges::find(windows, QStringLiteral("teacher"), &QObject::objectName);
    return found != windows.end() ? *found : nullptr;
}

void Player::waitForThought() const {
    const QString thinking = QCoreApplication::translate("guesswork::ui::CoachPanel", "Thinking…");
    const auto isThinking = [&](const QLabel* label) {
        return label->text().startsWith(thinking) && label->isVisible();
    };
    constexpr int patience = 60'000;
    if (!QTest::qWaitFor([&] { return std::ranges::none_of(window().findChildren<QLabel*>(), isThinking); },
                         patience)) {
        giveUp("no end to ", thinking);
    }
}

QWidget& Player::top() const {
    return dialog() != nullptr ? *dialog() : window();
}

void Player::settle() const {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (QApplication::activePopupWidget() == nullptr && QApplication::activeWindow() != &top()) {
        top().activateWindow(); // A window manager's job.
        QCoreApplication::processEvents();
    }
}

QWidget* Player::find(const QString& name) const {
    for (QWidget* widget : top().findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        if (widget->isVisible() &&
            (widget->objectName() == name || (button != nullptr && button->text() == name))) {
            return widget;
        }
    }
    return nullptr;
}

QWidget& Player::need(const QString& name) const {
    QWidget* widget = find(name);
    if (widget == nullptr) {
        giveUp("not on screen: ", name);
    }
    return *widget;
}

QString Player::read(const QString& name) const {
    return QAccessible::queryAccessibleInterface(&need(name))->text(QAccessible::Name);
}

void Player::click(const QString& name, Qt::MouseButton button) const {
    QTest::mouseClick(top().windowHandle(), button, {}, middleOf(need(name)));
    settle();
}

void Player::pointAt(const QString& name) const {
    QTest::mouseMove(top().windowHandle(), middleOf(need(name)));
    settle();
}

void Player::doubleClick(const QString& name) const {
    QTest::mouseDClick(top().windowHandle(), Qt::LeftButton, {}, middleOf(need(name)));
    settle();
}

void Player::drag(const QString& from, const QString& to) const {
    const QPoint start = middleOf(need(from));
    const QPoint end = middleOf(need(to));
    QWindow* handle = top().windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, {}, start);
    QTest::mouseMove(handle, (start + end) / 2);
    QTest::mouseMove(handle, end);
    QTest::mouseRelease(handle, Qt::LeftButton, {}, end);
    settle();
}

void Player::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(top().windowHandle(), key, modifiers);
    settle();
}

void Player::type(const QString& text) const {
    for (const QChar character : text) {
        const QHash<QChar, Qt::Key> controls{{u'\r', Qt::Key_Return}, {u'\t', Qt::Key_Tab}};
        const auto key = controls.value(character, static_cast<Qt::Key>(character.toUpper().unicode()));
        QTest::sendKeyEvent(QTest::Click, top().windowHandle(), key, QString(character), {});
    }
    settle();
}

void Player::press(const QString& name) const {
    if (hands_ == Hands::Mouse) {
        click(name);
        return;
    }
    const QWidget& target = need(name);
    // The members of an arrow group share one stop, and from there the arrows lead on.
    const bool isGrouped = target.focusPolicy() == Qt::NoFocus;
    for (int tabs = 0; !target.hasFocus(); ++tabs) {
        const QWidget* focused = top().focusWidget();
        if (isGrouped && focused != nullptr && typeid(*focused) == typeid(target) && tabs <= 200) {
            const QPoint way = target.pos() - focused->pos();
            key(way.y() != 0 ? (way.y() > 0 ? Qt::Key_Down : Qt::Key_Up)
                             : (way.x() > 0 ? Qt::Key_Right : Qt::Key_Left));
            continue;
        }
        if (tabs > 200) {
            giveUp("Tab never reaches ", name);
        }
        key(Qt::Key_Tab);
    }
    key(Qt::Key_Space);
}

void Player::choose(const QString& button, const QStringList& path) const {
    press(button);
    for (const QString& text : path) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> items = menu != nullptr ? menu->actions() : QList<QAction*>();
        const auto item =
            std::ranges::find_if(items, [&](QAction* each) { return each->text().startsWith(text); });
        if (item == items.end()) {
            giveUp("no menu item ", text);
        }
        const QMenu* submenu = (*item)->menu();
        if (hands_ == Hands::Mouse) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*item).center());
        } else {
            for (qsizetype step = 0; step <= items.size() && menu->activeAction() != *item; ++step) {
                QTest::keyClick(menu, Qt::Key_Down);
            }
            QTest::keyClick(menu, Qt::Key_Return);
        }
        if (submenu != nullptr && !QTest::qWaitFor([&] { return submenu->isVisible(); })) {
            giveUp("no submenu under ", text);
        }
        settle();
    }
}

void Player::letters(const QString& letters) const {
    proceed();
    if (hands_ == Hands::Keyboard) {
        type(letters.toLower());
        return;
    }
    for (const QChar letter : letters) {
        click(QStringLiteral("key") + letter.toUpper());
    }
}

void Player::symbols(const QString& symbols) const {
    proceed();
    if (hands_ == Hands::Keyboard) {
        type(symbols.toLower());
        return;
    }
    for (const QChar symbol : symbols) {
        const qsizetype index =
            symbol.isDigit() ? symbol.digitValue() : QStringView(u"YORBGVPCTS").indexOf(symbol);
        click(QStringLiteral("symbol%1").arg(index));
    }
}

void Player::row(const QString& colours) const {
    symbols(colours);
    hands_ == Hands::Mouse ? click(QStringLiteral("check")) : key(Qt::Key_Return);
}

void Player::chooseForClass(ui::Action action) const {
    choose(sees(QStringLiteral("lesson")) ? QStringLiteral("lesson") : QStringLiteral("menu"),
           {ui::Actions::text(action)});
}

void Player::classroom() const {
    press(sees(QStringLiteral("classroom")) ? QStringLiteral("classroom") : QStringLiteral("leave"));
}

void Player::lesson() const {
    classroom();
    press(QStringLiteral("goOn"));
}

void Player::twoPlayers() const {
    press(QStringLiteral("twoPlayers"));
    proceed();
}

void Player::proceed() const {
    // After the digit grid has taken a secret there are two covers: the setter's, and then the guesser's.
    for (int cover = 0; cover < 2 && sees(QStringLiteral("proceed")); ++cover) {
        press(QStringLiteral("proceed"));
    }
}

void Player::typeSecret(const QString& keys) const {
    proceed();
    type(keys);
    proceed();
}

void Player::setWord(const QString& word) const {
    letters(word);
    hands_ == Hands::Mouse ? click(QStringLiteral("handOver")) : key(Qt::Key_Return);
    if (sees(QStringLiteral("insist"))) {
        press(QStringLiteral("insist"));
    }
    proceed();
}

void Player::resize(const QSize& size) const {
    window().resize(size);
    settle();
}

QImage Player::look() const {
    QTest::mouseMove(window().windowHandle(), {1, 1});
    waitForThought();
    QCoreApplication::processEvents(); // A celebration starts only after the move.
    for (QAbstractAnimation* animation : window().findChildren<QAbstractAnimation*>()) {
        if (animation->state() == QAbstractAnimation::Running) {
            animation->setCurrentTime(animation->totalDuration());
        }
    }
    (void)window().grab(); // The lands of the trail are drawn only once a frame has asked for them.
    for (const auto* painter : window().findChildren<ui::LandPainter*>()) {
        (void)QTest::qWaitFor([painter] { return !painter->isBusy(); }, 30'000);
    }
    return window().grab().toImage();
}

QStringList Player::allText() const {
    QStringList texts{window().windowTitle(), QGuiApplication::clipboard()->text(),
                      QGuiApplication::clipboard()->text(QClipboard::Selection)};
    addAccessibleText(QAccessible::queryAccessibleInterface(&window()), texts);
    for (const QWidget* widget : window().findChildren<QWidget*>()) {
        texts << widget->toolTip() << widget->statusTip()
              << widget->property(widget->inherits("QLineEdit") ? "displayText" : "text").toString();
    }
    return texts;
}

QStringList Player::boards() const {
    static const QRegularExpression parts(
        QStringLiteral("^(word|gallows|topic|echo|mode|match|rules|undo|secret|row\\d+|key.|symbol\\d|"
                       "note\\d.*|gameTitle|team\\d|scoreboard)$"));
    QStringList texts{QString::number(static_cast<int>(state().screen))};
    // A restart covers a secret that is still being entered, so what shows may differ.
    if (state().screen == Screen::Match && game().roles().isTwoPlayers && !game().hasSecret()) {
        const auto* memo = dynamic_cast<const MemoGame*>(&game());
        return texts << read(QStringLiteral("scoreboard"))
                     << (memo != nullptr
                             ? QString::number(memo->draft.holes().count(std::nullopt))
                             : QString::fromStdString(dynamic_cast<const HangmanGame&>(game()).typed.word));
    }
    for (QWidget* part : window().findChildren<QWidget*>(parts)) {
        if (part->isVisible()) {
            texts << part->objectName() + u' ' +
                         QAccessible::queryAccessibleInterface(part)->text(QAccessible::Name);
        }
    }
    std::sort(texts.begin() + 1, texts.end());
    return texts;
}

QStringList Player::layoutFaults() const {
    QList<const QWidget*> controls;
    QStringList faults;
    for (const QWidget* widget : top().findChildren<QWidget*>()) {
        const auto* scroller = qobject_cast<const QScrollArea*>(widget->parentWidget()->parentWidget());
        if (!widget->isVisible() || widget->size().isNull() || widget->isWindow() ||
            widget->objectName() == "confetti" || (scroller != nullptr && scroller->widget() == widget)) {
            continue;
        }
        if (!widget->parentWidget()->rect().contains(widget->geometry())) {
            faults << describe(widget) + QStringLiteral(" is clipped");
        }
        if (widget->findChild<QWidget*>() == nullptr) {
            controls << widget;
        }
    }
    const auto areaOf = [this](const QWidget* widget) {
        return QRect(widget->mapTo(&top(), QPoint()), widget->size());
    };
    for (qsizetype one = 0; one < controls.size(); ++one) {
        for (qsizetype other = 0; other < one; ++other) {
            if (areaOf(controls[one]).intersects(areaOf(controls[other]))) {
                faults << describe(controls[one]) + QStringLiteral(" overlaps ") + describe(controls[other]);
            }
        }
    }
    return faults;
}

void withEitherHands() {
    QTest::addColumn<Hands>("hands");
    QTest::newRow("mouse") << Hands::Mouse;
    QTest::newRow("keyboard") << Hands::Keyboard;
}

} // namespace guesswork::test

#include "ui/widgets/screen_reader.h"

#include "ui/widgets/pressable.h"

#include <QAccessibleWidget>
#include <QLineEdit>
#include <QMenu>
#include <QWidget>

namespace guesswork::ui {
namespace {

constexpr const char* roleProperty = "accessibleRole";

QAccessible::Role roleOf(const QWidget& widget, QAccessible::Role otherwise) {
    const QVariant role = widget.property(roleProperty);
    return role.isValid() ? static_cast<QAccessible::Role>(role.toInt()) : otherwise;
}

class AccessiblePainted : public QAccessibleWidget {
public:
    explicit AccessiblePainted(QWidget* widget) : QAccessibleWidget(widget) {}

    [[nodiscard]] QAccessible::Role role() const override {
        if (widget()->isWindow()) {
            return QAccessible::Window;
        }
        return roleOf(*widget(),
                      widget()->accessibleName().isEmpty() ? QAccessible::Client : QAccessible::Grouping);
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.passwordEdit = state.editable = role() == QAccessible::EditableText;
        return state;
    }
};

class AccessiblePressable : public QAccessibleWidget {
public:
    explicit AccessiblePressable(QWidget* widget) : QAccessibleWidget(widget) {}

    [[nodiscard]] QAccessible::Role role() const override {
        return roleOf(*widget(), button().isCheckable() ? QAccessible::CheckBox : QAccessible::Button);
    }

    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        if (role() == QAccessible::PageTab) {
            state.selectable = true;
            state.selected = button().isChecked();
        } else {
            state.checkable = button().isCheckable();
            state.checked = button().isChecked();
        }
        state.hasPopup = role() == QAccessible::ButtonMenu;
        return state;
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        // Qt 6.4 reports a menu button to AT-SPI as a plain button.
        return kind == QAccessible::Description && role() == QAccessible::ButtonMenu
                   ? Pressable::tr("Opens a menu")
                   : QAccessibleWidget::text(kind);
    }

    // Qt omits menus from a widget's children, so an open menu would be missing from the accessible tree.
    [[nodiscard]] int childCount() const override { return openMenu() != nullptr ? 1 : 0; }
    [[nodiscard]] QAccessibleInterface* child(int index) const override {
        return index == 0 ? openMenu() : nullptr;
    }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* child) const override {
        return child != nullptr && child == openMenu() ? 0 : -1;
    }

    [[nodiscard]] QStringList actionNames() const override {
        return button().isEnabled() ? QStringList{pressAction()} + QAccessibleWidget::actionNames()
                                    : QStringList();
    }

    void doAction(const QString& action) override {
        if (action == pressAction()) { // Queued, since a press may delete the button and this object.
            QMetaObject::invokeMethod(&button(), &QAbstractButton::click, Qt::QueuedConnection);
        } else {
            QAccessibleWidget::doAction(action);
        }
    }

private:
    [[nodiscard]] QAbstractButton& button() const { return *static_cast<QAbstractButton*>(widget()); }

    [[nodiscard]] QAccessibleInterface* openMenu() const {
        auto* menu = widget()->findChild<QMenu*>(QString(), Qt::FindDirectChildrenOnly);
        return menu != nullptr && menu->isVisible() ? QAccessible::queryAccessibleInterface(menu) : nullptr;
    }
};

/// Qt calls this for each class from the most derived up, so "QWidget" means that it has no better match.
QAccessibleInterface* interfaceFor(const QString& className, QObject* object) {
    if (className == QLatin1String(Pressable::staticMetaObject.className())) {
        return new AccessiblePressable(static_cast<QWidget*>(object));
    }
    if (className == u"QScrollArea" && object->property(roleProperty).isValid()) {
        return new AccessiblePainted(static_cast<QWidget*>(object));
    }
    // Leave plain QWidgets to Qt, which can tell when one is really a subclass being destroyed.
    const bool painted = className == u"QWidget" && object->isWidgetType() &&
                         (object->metaObject() != &QWidget::staticMetaObject ||
                          object->property(roleProperty) == static_cast<int>(QAccessible::Notification) ||
                          object->property(roleProperty) == static_cast<int>(QAccessible::EditableText));
    return painted ? new AccessiblePainted(static_cast<QWidget*>(object)) : nullptr;
}

void passOn(QAccessibleEvent& event) {
    const QAccessible::UpdateHandler filter = QAccessible::installUpdateHandler(nullptr);
    QAccessible::updateAccessibility(&event);
    QAccessible::installUpdateHandler(filter);
}

bool isMasked(const QObject* object) {
    const auto* field = qobject_cast<const QLineEdit*>(object);
    return field != nullptr && field->echoMode() != QLineEdit::Normal;
}

QString masked(const QString& text) {
    return {text.size(), QChar(u'●')};
}

/// Whether the widget's text of this `kind` differs from the last one reported, stored in `property`.
bool hasChanged(const QAccessibleEvent& event, QAccessible::Text kind, const char* property) {
    const QAccessibleInterface* source = event.accessibleInterface();
    if (event.object() == nullptr || event.child() >= 0 || source == nullptr) {
        return true;
    }
    const QString text = source->text(kind);
    const bool differs = event.object()->property(property).toString() != text;
    event.object()->setProperty(property, text);
    return differs;
}

void filter(QAccessibleEvent* event) {
    if (!QAccessible::isActive()) {
        return;
    }
    const QAccessible::Event type = event->type();
    const bool secret = isMasked(event->object());
    if (secret && type == QAccessible::TextInserted) {
        const auto* plain = static_cast<QAccessibleTextInsertEvent*>(event);
        QAccessibleTextInsertEvent dots(event->object(), plain->changePosition(),
                                        masked(plain->textInserted()));
        passOn(dots);
    } else if (secret && type == QAccessible::TextRemoved) {
        const auto* plain = static_cast<QAccessibleTextRemoveEvent*>(event);
        QAccessibleTextRemoveEvent dots(event->object(), plain->changePosition(),
                                        masked(plain->textRemoved()));
        passOn(dots);
    } else if (type == QAccessible::NameChanged || type == QAccessible::DescriptionChanged) {
        if (type == QAccessible::NameChanged
                ? hasChanged(*event, QAccessible::Name, "reportedName")
                : hasChanged(*event, QAccessible::Description, "reportedDescription")) {
            passOn(*event);
        }
    } else if (type != QAccessible::TableModelChanged && (!secret || type != QAccessible::TextUpdated)) {
        passOn(*event); // Qt has applied a table's change already, and would apply it again.
    }
}

} // namespace

void setRole(QWidget& widget, QAccessible::Role role) {
    widget.setProperty(roleProperty, static_cast<int>(role));
}

QWidget* secretKeySink(QWidget* parent) {
    auto* sink = new QWidget(parent);
    sink->setObjectName("secretKeys");
    sink->setFocusPolicy(Qt::TabFocus);
    sink->resize(0, 0);
    setRole(*sink, QAccessible::EditableText);
    return sink;
}

void installRoles() {
    QAccessible::installFactory(interfaceFor);
}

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

void filterReaderEvents() {
    QAccessible::installUpdateHandler(filter);
}

} // namespace guesswork::ui

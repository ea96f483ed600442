#include "ui/widgets/reader_events.h"

#include <QAccessible>
#include <QLineEdit>

namespace guesswork::ui {
namespace {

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

void filterReaderEvents() {
    QAccessible::installUpdateHandler(filter);
}

} // namespace guesswork::ui

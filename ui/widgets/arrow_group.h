#pragma once

#include <QList>
#include <QPointer>
#include <QWidget>

namespace guesswork::ui {

/// Makes many buttons into one stop for the Tab key. The arrow keys move among them.
class ArrowGroup : public QObject {
public:
    using QObject::QObject;

    /// Replaces the members. The first is the stop until another has had the focus.
    void setMembers(const QList<QWidget*>& members);
    void focus();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeStop(QWidget* member);
    void move(const QWidget& from, const QPoint& direction);

    QList<QWidget*> members_;
    QPointer<QWidget> stop_; ///< A new member may get the address of one that was deleted.
};

} // namespace guesswork::ui

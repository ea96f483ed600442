#include "ui/widgets/arrow_group.h"

#include <QKeyEvent>

#include <array>
#include <limits>

namespace guesswork::ui {

void ArrowGroup::setMembers(const QList<QWidget*>& members) {
    members_ = members;
    for (QWidget* member : members) {
        member->installEventFilter(this);
    }
    makeStop(members.contains(stop_.data()) ? stop_.data() : members.value(0));
}

void ArrowGroup::makeStop(QWidget* member) {
    stop_ = member;
    for (QWidget* each : std::as_const(members_)) {
        each->setFocusPolicy(each == member ? Qt::TabFocus : Qt::NoFocus);
    }
}

void ArrowGroup::focus() {
    if (stop_ != nullptr && stop_->isVisible()) {
        stop_->setFocus(Qt::TabFocusReason);
    }
}

void ArrowGroup::move(const QWidget& from, const QPoint& direction) {
    QWidget* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (QWidget* member : std::as_const(members_)) {
        const QPoint way = member->geometry().center() - from.geometry().center();
        const int ahead = QPoint::dotProduct(way, direction);
        const int aside = way.manhattanLength() - std::abs(ahead);
        if (ahead > 2 && ahead + 4 * aside < least) { // Staying in line counts for more than being near.
            least = ahead + 4 * aside;
            nearest = member;
        }
    }
    if (nearest != nullptr) {
        nearest->setFocus(Qt::TabFocusReason);
    }
}

bool ArrowGroup::eventFilter(QObject* watched, QEvent* event) {
    auto* member = static_cast<QWidget*>(watched);
    if (event->type() == QEvent::FocusIn) {
        makeStop(member);
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key < Qt::Key_Left || key > Qt::Key_Down) {
        return false;
    }
    constexpr std::array directions{QPoint(-1, 0), QPoint(0, -1), QPoint(1, 0), QPoint(0, 1)};
    move(*member, directions.at(key - Qt::Key_Left));
    return true;
}

} // namespace guesswork::ui

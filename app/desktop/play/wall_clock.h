#pragma once

#include <QDateTime>
#include <QObject>

#include <memory>

namespace guesswork::desktop {

/// An alarm for a time of day. A timer alone counts time that has passed, so it would be late after the
/// computer has slept or its clock has been set.
class WallClock : public QObject {
    Q_OBJECT
public:
    WallClock();
    ~WallClock() override;

    /// Replaces the alarm that is set.
    void ringAt(const QDateTime& time);
    void stop();

Q_SIGNALS:
    /// Once: the time has come, or the clock has jumped.
    void rang();

private:
    class Alarm;

    std::unique_ptr<Alarm> alarm_;
};

} // namespace guesswork::desktop

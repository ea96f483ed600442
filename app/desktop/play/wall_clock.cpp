#include "app/desktop/play/wall_clock.h"

#ifdef Q_OS_LINUX
#include <QSocketNotifier>

#include <sys/timerfd.h>
#include <unistd.h>
#else
#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QTimer>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

#include <algorithm>

namespace guesswork::desktop {

#ifdef Q_OS_LINUX
/// The kernel's timer on the real-time clock. It also becomes readable when that clock jumps.
class WallClock::Alarm {
public:
    explicit Alarm(WallClock& clock)
        : file_(timerfd_create(CLOCK_REALTIME, TFD_NONBLOCK | TFD_CLOEXEC)),
          notifier_(file_, QSocketNotifier::Read) {
        connect(&notifier_, &QSocketNotifier::activated, &clock, [this, &clock] {
            stop();
            Q_EMIT clock.rang();
        });
    }
    ~Alarm() {
        stop();
        ::close(file_);
    }

    void set(const QDateTime& time) {
        itimerspec when{};
        when.it_value.tv_sec = time.toSecsSinceEpoch();
        // Setting it also forgets that it has rung.
        timerfd_settime(file_, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &when, nullptr);
        notifier_.setEnabled(true);
    }
    void stop() { notifier_.setEnabled(false); }

private:
    int file_;
    QSocketNotifier notifier_;
};
#else
/// A timer, which Windows cuts short with its messages about the clock and about waking up.
class WallClock::Alarm final : public QAbstractNativeEventFilter {
public:
    explicit Alarm(WallClock& clock) {
        timer_.setSingleShot(true);
        timer_.setTimerType(Qt::PreciseTimer);
        connect(&timer_, &QTimer::timeout, &clock, &WallClock::rang);
        QCoreApplication::instance()->installNativeEventFilter(this);
    }

    void set(const QDateTime& time) {
        timer_.start(static_cast<int>(std::max<qint64>(0, QDateTime::currentDateTime().msecsTo(time))));
    }
    void stop() { timer_.stop(); }

    bool nativeEventFilter(const QByteArray& /*type*/, [[maybe_unused]] void* message,
                           qintptr* /*result*/) override {
#ifdef Q_OS_WIN
        const UINT kind = static_cast<const MSG*>(message)->message;
        if ((kind == WM_TIMECHANGE || kind == WM_POWERBROADCAST) && timer_.isActive()) {
            timer_.start(0);
        }
#endif
        return false;
    }

private:
    QTimer timer_;
};
#endif

WallClock::WallClock() = default;
WallClock::~WallClock() = default;

void WallClock::ringAt(const QDateTime& time) {
    if (!alarm_) {
        alarm_ = std::make_unique<Alarm>(*this);
    }
    alarm_->set(time);
}

void WallClock::stop() {
    if (alarm_) {
        alarm_->stop();
    }
}

} // namespace guesswork::desktop

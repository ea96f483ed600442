#pragma once

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <stop_token>

namespace guesswork::desktop {

/// Does slow work off the window's thread. Only the latest job counts: starting another, or destroying
/// this, stops the one before and drops its result.
class BackgroundJob : public QObject {
public:
    explicit BackgroundJob(QObject* parent = nullptr) : QObject(parent) {}
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() override {
        cancel();
        pool_.waitForDone();
    }

    /// `work(stop_token)` runs on another thread, so it must own what it uses. `done(result)` runs on this
    /// one.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        cancel();
        pool_.start([this, work = std::move(work), done = std::move(done), stop = stop_.get_token()] {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            QMetaObject::invokeMethod(this, [done, stop, result] {
                if (!stop.stop_requested()) {
                    done(std::move(*result));
                }
            });
        });
    }

    void cancel() { std::exchange(stop_, {}).request_stop(); }

private:
    std::stop_source stop_;
    QThreadPool pool_;
};

} // namespace guesswork::desktop

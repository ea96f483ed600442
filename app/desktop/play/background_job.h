#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <optional>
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

/// Keeps the answer to the latest question, and works it out in the background when the question changes.
/// So a controller can ask each time it shows a view, and never gets the answer to an older question.
template <typename Question, typename Answer>
class BackgroundQuery {
public:
    using Work = Answer (*)(const Question&, const std::stop_token&);

    BackgroundQuery(Work work, std::function<void()> answered)
        : work_(work), answered_(std::move(answered)) {}

    /// None until the answer is ready, and if there is no question.
    const std::optional<Answer>& answerTo(const std::optional<Question>& question) {
        if (question != question_) {
            question_ = question;
            answer_.reset();
            background_.cancel();
            if (question) {
                background_.start([work = work_, asked = *question](
                                      const std::stop_token& stop) { return work(asked, stop); },
                                  [this](Answer answer) {
                                      answer_ = std::move(answer);
                                      answered_();
                                  });
            }
        }
        return answer_;
    }

private:
    Work work_;
    std::function<void()> answered_;
    std::optional<Question> question_;
    std::optional<Answer> answer_;
    BackgroundJob background_;
};

} // namespace guesswork::desktop

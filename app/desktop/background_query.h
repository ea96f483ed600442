#pragma once

#include "app/desktop/background_job.h"

#include <functional>
#include <optional>

namespace guesswork::desktop {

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

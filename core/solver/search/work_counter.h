#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <stop_token>

namespace guesswork::solver::search {

/// One unit is about the time it takes to mark one block of guesses against one secret. The count is the same
/// on every machine, so a search that runs out of budget is deterministic too.
using Work = std::int64_t;
inline constexpr Work anyWork = std::numeric_limits<Work>::max();

/// Thrown to abort a search that was cancelled or exceeded its budget.
class Interrupted : public std::exception {};

/// Counts the work of one search across all its threads, and enforces its budget.
class WorkCounter {
public:
    /// `heartbeat` is called a few dozen times a second, from any worker thread.
    explicit WorkCounter(std::stop_token stop, Work budget = anyWork, std::function<void()> heartbeat = {})
        : stop_(std::move(stop)), budget_(budget), heartbeat_(std::move(heartbeat)) {}

    /// Throws Interrupted if the budget is exceeded or the search was cancelled.
    void spend(Work work) {
        const Work before = spent_.fetch_add(work, std::memory_order_relaxed);
        if (before + work > budget_ || stop_.stop_requested()) {
            throw Interrupted();
        }
        if (heartbeat_ && before / workPerBeat != (before + work) / workPerBeat) {
            heartbeat_();
        }
    }

    [[nodiscard]] Work spent() const { return spent_.load(std::memory_order_relaxed); }

private:
    static constexpr Work workPerBeat = 1 << 23;

    std::stop_token stop_;
    Work budget_;
    std::function<void()> heartbeat_;
    std::atomic<Work> spent_ = 0;
};

} // namespace guesswork::solver::search

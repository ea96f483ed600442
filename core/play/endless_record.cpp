#include "core/play/endless_record.h"

#include <algorithm>

namespace guesswork {

bool EndlessRecord::add(const SolvedEndless& solved) {
    return solved_.try_emplace(solved.id, solved).second;
}

void EndlessRecord::addAll(const EndlessRecord& other) {
    solved_.insert(other.solved_.begin(), other.solved_.end());
}

std::optional<int> EndlessRecord::level() const {
    const auto latest =
        std::ranges::max_element(solved_, {}, [](const auto& each) { return each.second.number; });
    return latest == solved_.end() ? std::nullopt : std::optional(latest->second.nextLevel);
}

} // namespace guesswork

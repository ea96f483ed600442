#pragma once

#include <cstdint>
#include <map>
#include <optional>

namespace guesswork {

struct SolvedEndless {
    std::uint64_t id = 0; ///< Its Attempt::id.
    int number = 1;       ///< How many the player had solved with this one, as far as its window knew.
    int nextLevel = 1;

    bool operator==(const SolvedEndless&) const = default;
};

/// The endless puzzles that a player has solved. It comes out the same in whatever order they are added,
/// since two windows or a backup can bring them in any.
class EndlessRecord {
public:
    /// False if it is known already.
    bool add(const SolvedEndless& solved);
    void addAll(const EndlessRecord& other);

    [[nodiscard]] int solved() const { return static_cast<int>(solved_.size()); }
    /// That which the latest puzzle led to, if there is one.
    [[nodiscard]] std::optional<int> level() const;

    bool operator==(const EndlessRecord&) const = default;

private:
    std::map<std::uint64_t, SolvedEndless> solved_;
};

} // namespace guesswork

#pragma once

#include "core/words/reading/tables/sample.h"

namespace guesswork::words {

/// From 0 if no other of `all` rows differs from one, to 1 if they all do. A few others prove less than many.
double surprise(int differing, int all);

/// What the entries of one reading are like, so that the rows which are not stand out.
class Norms {
public:
    explicit Norms(int wordColumn) : word_(wordColumn) {}

    void add(const Described& entry);

    /// Whether it holds anything but its word and its number, whichever column is taken for the clue.
    [[nodiscard]] bool hasClue(const Row& row) const;
    /// What it costs for the row to be unlike the others.
    [[nodiscard]] double costOf(const Described& row) const;
    /// The same for the number of its cells.
    [[nodiscard]] double surpriseByWidth(const Described& row) const;

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] double shareWithClues() const { return shareOf(Clue, 1); }
    [[nodiscard]] double shareAfterGaps() const { return shareOf(Gap, 1); }
    [[nodiscard]] double shareDeeperThan(int depth) const;

private:
    enum Aspect : std::uint8_t {
        Marker,
        Clue,
        Capital,
        Capitals,
        Length,
        Script,
        Stop,
        Parting,
        Width,
        Gap,
        Depth
    };
    static constexpr std::size_t aspects = Depth + 1;
    using Look = std::array<std::uint8_t, aspects>;

    [[nodiscard]] Look lookOf(const Described& row) const;
    [[nodiscard]] double shareOf(Aspect aspect, std::uint8_t value) const;
    [[nodiscard]] double surpriseBy(Aspect aspect, const Look& look) const;

    int word_;
    int count_ = 0;
    std::array<std::array<int, UINT8_MAX + 1>, aspects> counts_{};
};

} // namespace guesswork::words

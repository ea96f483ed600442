#include "core/words/reading/tables/norms.h"

#include "core/words/reading/tables/signs.h"

#include <numeric>

namespace guesswork::words {
namespace {

std::uint8_t asByte(int value) {
    return static_cast<std::uint8_t>(std::clamp(value, 0, int{UINT8_MAX}));
}

} // namespace

double surprise(int differing, int all) {
    const double share = all == 0 ? 0 : std::min(1.0, differing / (all - 0.5));
    return share * share;
}

bool Norms::hasClue(const Row& row) const {
    for (int column = 1; column <= row.width(); ++column) {
        if (column > word_ ? !row.at(column).empty() : column < word_ && !isOnlyMarker(row.at(column))) {
            return true;
        }
    }
    return !row.below.empty();
}

Norms::Look Norms::lookOf(const Described& row) const {
    const Traits& word = row.at(word_);
    const bool isNumbered =
        word.marker != Traits::Marker::None || row.at(word_ - 1).kind == Traits::Kind::Number;
    const auto flag = [](bool isSo) { return asByte(isSo ? 1 : 0); };
    Look look{};
    look[Marker] = flag(!row.row.isPiece && (row.row.hasBullet || isNumbered));
    look[Clue] = flag(hasClue(row.row));
    look[Capital] = flag(word.hasCapital);
    look[Capitals] = flag(word.isAllCapitals);
    look[Length] = asByte(std::min(word.words, 4) / 2);
    look[Script] = word.script;
    look[Stop] = flag(word.endsSentence);
    look[Parting] = static_cast<std::uint8_t>(row.row.separator);
    look[Width] = asByte(row.row.filled());
    look[Gap] = flag(row.row.gapBefore);
    look[Depth] = asByte(row.row.depth);
    return look;
}

void Norms::add(const Described& entry) {
    const Look look = lookOf(entry);
    for (std::size_t aspect = 0; aspect < aspects; ++aspect) {
        ++counts_[aspect][look[aspect]];
    }
    ++count_;
}

double Norms::shareOf(Aspect aspect, std::uint8_t value) const {
    return counts_[aspect][value] / std::max(1.0, static_cast<double>(count_));
}

double Norms::shareDeeperThan(int depth) const {
    return std::accumulate(counts_[Depth].begin() + asByte(depth) + 1, counts_[Depth].end(), 0.0) /
           std::max(1, count_);
}

double Norms::surpriseBy(Aspect aspect, const Look& look) const {
    return surprise(count_ - counts_[aspect][look[aspect]], count_);
}

double Norms::surpriseByWidth(const Described& row) const {
    return surpriseBy(Width, lookOf(row));
}

double Norms::costOf(const Described& row) const {
    constexpr std::array costByLength{0.3, 0.5, 1.0};
    const Look look = lookOf(row);
    // Even where only half of the lines are numbered, those are the list.
    const int marked = counts_[Marker][1];
    const double byMarker = look[Marker] == 1 ? surpriseBy(Marker, look)
                            : marked > 1      ? 3 * surprise(marked * 3 / 2, count_)
                                              : 0;
    const int parted = count_ - counts_[Parting][static_cast<std::uint8_t>(Separator::None)];
    const double bySign = row.row.separator == Separator::None
                              ? 0
                              : 2 * surprise(parted - counts_[Parting][look[Parting]], count_);
    return byMarker + bySign + (look[Clue] == 1 ? 1.5 : 2.5) * surpriseBy(Clue, look) +
           (look[Capital] == 1 ? 1.2 : 0.5) * surpriseBy(Capital, look) +
           (look[Capitals] == 1 ? 1.0 : 2.2) * surpriseBy(Capitals, look) +
           costByLength.at(look[Length]) * surpriseBy(Length, look) + 2.5 * surpriseBy(Script, look) +
           surpriseBy(Stop, look);
}

} // namespace guesswork::words

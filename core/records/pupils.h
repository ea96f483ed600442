#pragma once

#include "core/play/screen.h"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

/// The teacher's record of who did which homework. Homework for no class is in the book of the empty ClassId.
namespace guesswork::markbook {

/// The time in microseconds at which the pupil was added, so that two computers give different ones.
using PupilId = std::int64_t;
inline constexpr PupilId nobody = 0;
/// Of one pasted list.
inline constexpr int mostListedPupils = 500;

struct Pupil {
    PupilId id = nobody;
    ClassId classId = {};
    std::string name = {};
    std::set<std::string> aliases = {}; ///< Other names that are known to be theirs, as homework::nameKey().

    bool operator==(const Pupil&) const = default;
};

/// In capitals, without accents or punctuation.
std::vector<std::u32string> plainWordsOf(const std::string& name);

/// Tells whose a name on a receipt may be.
class NameIndex {
public:
    void add(const Pupil& pupil);
    [[nodiscard]] bool isEmpty() const { return pupils_.empty(); }

    /// Those who have that name or are known by it. "Sam" is always both of "Sam K." and "Sam T.".
    [[nodiscard]] std::vector<PupilId> answeringTo(const std::string& name) const;
    /// Those whose name is most like it, if any is like it at all.
    [[nodiscard]] std::vector<PupilId> nearestTo(const std::string& name) const;

private:
    struct Names {
        PupilId id;
        std::string key;
        std::set<std::string> aliases;
        std::vector<std::u32string> words; ///< In capitals, without accents or stops.
    };

    std::vector<Names> pupils_;
};

} // namespace guesswork::markbook

#pragma once

#include "core/play/board_view.h"
#include "core/play/opening.h"
#include "core/play/progress.h"

#include <set>

namespace guesswork {

/// The games of the day, the course and the endless puzzles.
struct OverviewView {
    Progress progress;
    Day today;
    std::set<DailyGame> underWay = {};
    std::set<DailyGame> finishedHere = {}; ///< Those that still have a board to go back to.

    bool operator==(const OverviewView&) const = default;
};

struct ClassEntry {
    ClassId id;       ///< Empty for the lesson without a class, until that is first played.
    std::string name; ///< Empty for a lesson without a class.
    int number = 1;   ///< Among those of the same name, which two computers or a backup can bring together.

    /// Such as " (2)", to go after the name. Empty for the first.
    [[nodiscard]] std::string suffix() const {
        return number == 1 ? "" : " (" + std::to_string(number) + ')';
    }
    bool operator==(const ClassEntry&) const = default;
};

/// The classes, and how far the chosen one has come. It holds no word of any list.
struct ClassroomView {
    std::vector<ClassEntry> classes; ///< By name, so the lesson without a class comes first.
    int chosen = 0;
    bool hasBegun = false;
    std::optional<ListInPlay> list = {};
    std::optional<Teams> teams = {};

    bool operator==(const ClassroomView&) const = default;
};

using PageView = std::variant<HangmanBoardView, MemoBoardView, OverviewView, ClassroomView, OpeningView>;

} // namespace guesswork

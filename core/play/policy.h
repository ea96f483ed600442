#pragma once

#include "core/play/command.h"

namespace guesswork {

/// What an activity allows just now. It refuses every other command, and pages show no control for one.
struct Policy {
    enum class TakingBack { Never, InTeachersWindow, OnBoard };

    std::vector<Mode> modes = {}; ///< Those that can be chosen.
    bool choosesRules = false;    ///< And the built-in words.
    bool playsLists = false;      ///< The user's own.
    bool dealsAgain = false;      ///< A game can be left for another, brought back, or tried again.
    bool reenters = false;        ///< The setter may enter the secret again.
    bool hints = true;
    int hintPrice = 0;            ///< In points. A clue costs the same.
    bool working = false;         ///< Chances and codes left, and warnings about a guess.
    bool asksBeforeCodes = false; ///< The working names the codes that are left only at a second press.
    TakingBack takingBack = TakingBack::Never;
    bool teacherTools = false; ///< The teacher's window, game codes, and weighing a guess.
    bool givesUp = false;
    bool givesStars = false; ///< And a review. Otherwise the review comes only with the working.

    /// `isOver` is about the game in view. After its end, New game means going on.
    [[nodiscard]] bool allows(const Command& command, bool isOver) const;
    [[nodiscard]] bool offers(Mode mode) const { return std::ranges::count(modes, mode) > 0; }
    bool operator==(const Policy&) const = default;
};

} // namespace guesswork

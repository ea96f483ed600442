#pragma once

#include "core/memo/rules.h"
#include "core/proof/review.h"

#include <QList>
#include <QString>

namespace guesswork::ui {

/// The codes that a guess left, beside those of a better guess.
struct CodesLeft {
    proof::Leaving played;
    proof::Leaving better;

    bool operator==(const CodesLeft&) const = default;
};

/// Each is out of Review::fullFigure.
struct SkillAndLuck {
    int skill = 0;
    int luck = 0;

    bool operator==(const SkillAndLuck&) const = default;
};

/// One row or letter of a review, or one step of a puzzle's proof. Its texts may hold pegs.
struct ReportLine {
    QString label;
    std::optional<proof::Verdict> verdict;
    QString reason;
    QString left = {};
    QString detail = {};                     ///< Shown under the list while the line is chosen.
    std::optional<bool> isHit = {};          ///< For a letter, in place of a verdict.
    std::optional<CodesLeft> codesLeft = {}; ///< Shown under the detail.

    bool operator==(const ReportLine&) const = default;
};

/// All that is said at the end of a game.
struct Report {
    QString headline;
    QString summary = {};
    bool hasStars = false;
    std::optional<int> stars = {}; ///< None while they are being worked out.
    QList<ReportLine> lines = {};
    std::optional<int> chosen = {};
    QString invitation = {}; ///< In place of a detail, until a line is chosen.
    QString tryAgain = {};   ///< The caption of that button, if there is one.
    QString toCopy = {};     ///< It gives no secret away.
    memo::Rules rules = {};  ///< For the pegs.
    bool hasReview = true;   ///< Without one, the stars take the middle.
    std::optional<SkillAndLuck> figures = {};

    bool operator==(const Report&) const = default;
};

} // namespace guesswork::ui

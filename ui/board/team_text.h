#pragma once

#include "core/play/teams.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// Teams, put into words.
class TeamText {
    Q_DECLARE_TR_FUNCTIONS(TeamText)
public:
    static QString usualName(int team);
    static QString name(const Teams& teams, int team);
    static QString points(int points);
    /// One sentence.
    static QString scoring(BoardId board);
    static QString winners(const Teams& teams);
};

} // namespace guesswork::ui

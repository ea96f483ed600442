#pragma once

#include "core/play/match.h"
#include "ui/board/scoreboard.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// A match, put into words.
class MatchText {
    Q_DECLARE_TR_FUNCTIONS(MatchText)
public:
    static QString computer(solver::Strength strength);
    /// A player who has given no name has the usual one, or else is "Player 1" or "Player 2".
    static Names names(const Match& match, const Names& usual);
    static QString scoring();
    static QString points(int points);
    /// Such as "3 tries, 1 hint".
    static QString result(const RoundResult& result, BoardId board);
    /// What the round on the board has earned. It must be over.
    static QString afterRound(const Match& match, const Names& names);
    static QString winner(const Match& match, const Names& names);
    static QString record(const HeadToHead& record, const Names& names);
};

} // namespace guesswork::ui

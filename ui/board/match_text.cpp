#include "ui/board/match_text.h"

#include "ui/widgets/strings.h"

namespace guesswork::ui {

QString MatchText::computer(solver::Strength strength) {
    return std::array{tr("Pip (easy)"), tr("Pip (medium)"), tr("Pip (hard)")}.at(static_cast<int>(strength));
}

Names MatchText::names(const Match& match, const Names& usual) {
    Names names;
    for (int player = 0; player < 2; ++player) {
        const Seat& seat = match.plan.seats.at(player);
        const QString given = seat.name.empty() ? usual.at(player) : toQString(seat.name);
        names.at(player) = given.isEmpty() ? tr("Player %1").arg(player + 1) : given;
        if (seat.computer) {
            names.at(player) = computer(*seat.computer);
        }
    }
    return names;
}

QString MatchText::scoring() {
    return tr("Points for finding the secret: %1, and 1 more for each try or heart that is left. Each hint "
              "or clue costs %2.")
        .arg(solvingPoints)
        .arg(hintCost);
}

QString MatchText::points(int points) {
    return tr("%n point(s)", nullptr, points);
}

QString MatchText::result(const RoundResult& result, BoardId board) {
    switch (result.end) {
        using enum RoundResult::End;
    case Failed: return tr("Not found");
    case GaveUp: return tr("Gave up");
    case Looked: return tr("Looked at the secret");
    case SetterGaveUp: return tr("The other player gave up");
    case NoWord: return tr("It was no word");
    case Counted: return tr("Already counted");
    case Solved: break;
    }
    const QString spent =
        isMemo(board) ? tr("%n try(s)", nullptr, result.spent) : tr("%n miss(es)", nullptr, result.spent);
    return result.hints == 0 ? spent : spent + QStringLiteral(", ") + tr("%n hint(s)", nullptr, result.hints);
}

QString MatchText::afterRound(const Match& match, const Names& names) {
    const RoundResult& last = match.results.back();
    return QStringLiteral("%1: %2 (%3).")
        .arg(names.at(match.guesserOf(match.round)), points(last.points()), result(last, match.board()));
}

QString MatchText::winner(const Match& match, const Names& names) {
    return match.leader() ? tr("%1 wins the match!").arg(names.at(*match.leader())) : tr("It is a draw!");
}

QString MatchText::record(const HeadToHead& record, const Names& names) {
    const QString wins =
        tr("Matches won so far: %1 has %2, %3 has %4.")
            .arg(names[0], QString::number(record.wins[0]), names[1], QString::number(record.wins[1]));
    return record.draws == 0 ? wins : wins + u' ' + tr("Draws: %1.").arg(record.draws);
}

} // namespace guesswork::ui

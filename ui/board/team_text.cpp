#include "ui/board/team_text.h"

#include "ui/widgets/strings.h"

namespace guesswork::ui {

QString TeamText::usualName(int team) {
    //: This and the next five are teams. Any friendly animals will do; keep to seven letters.
    const std::array names{tr("Owls"), tr("Foxes"), tr("Bees"), tr("Bears"), tr("Otters"), tr("Lynxes")};
    return names.at(team);
}

QString TeamText::name(const Teams& teams, int team) {
    const std::string& typed = teams.teams.at(team).name;
    return typed.empty() ? usualName(team) : toQString(typed);
}

QString TeamText::points(int points) {
    return tr("%n point(s)", nullptr, points);
}

QString TeamText::scoring(BoardId board) {
    //: This and the next must fit one line of 90 characters. %1 is 3.
    return (!isMemo(board)
                ? tr("1 point for each letter you uncover, and %1 more for finishing the word.")
                : tr("1 point for a guess that fits all earlier marks, and %1 more for the secret."))
        .arg(finishingPoints);
}

QString TeamText::winners(const Teams& teams) {
    QStringList names;
    for (const int team : teams.standings()) {
        if (teams.rankOf(team) == 1) {
            names << name(teams, team);
        }
    }
    if (names.size() == std::ssize(teams.teams)) {
        return tr("It is a draw. Well played, everyone!");
    }
    return (names.size() == 1 ? tr("First place: %1!") : tr("Sharing first place: %1!"))
        .arg(names.join(QStringLiteral(", ")));
}

} // namespace guesswork::ui

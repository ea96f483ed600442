#pragma once

#include "core/play/teams.h"
#include "ui/shell/player_names.h"
#include "ui/widgets/panel.h"

#include <optional>

namespace guesswork::ui {

class Button;
class Label;
class TeamChip;

/// How the turn's timer stands.
struct TurnClock {
    int secondsLeft = 0;
    bool running = false;
};

/// Above the board while teams play: each team's points, whose turn it is, the timer, and how to score.
class TeamBoard : public Panel {
    Q_OBJECT
public:
    static constexpr qreal usualHeight = 3.85; ///< In em.

    explicit TeamBoard(QWidget* parent);

    void showTeams(const Teams& teams, BoardId game, std::optional<TurnClock> clock);

Q_SIGNALS:
    void turnGiven(int team);
    void clockPressed();
    void summaryWanted();

protected:
    void arrange() override;

private:
    QList<TeamChip*> chips_;
    Button* clock_;
    Button* finish_;
    Label* scoring_;
};

} // namespace guesswork::ui

#pragma once

#include "core/play/command.h"
#include "core/play/teams.h"
#include "ui/actions/actions.h"
#include "ui/widgets/panel.h"

#include <QCoreApplication>

class QMenu;

namespace guesswork::ui {

class Button;
class Label;
class TeamChip;

/// Above the board while teams play: each team's points, whose turn it is, the timer, and how to score.
class TeamBoard : public Panel {
    Q_OBJECT
public:
    static constexpr qreal usualHeight = 3.85; ///< In em.

    TeamBoard(const Actions& actions, QWidget* parent);

    void showTeams(const TeamsView& view, const std::string& className);

Q_SIGNALS:
    void commanded(const Command& command);
    void wordWanted();

protected:
    void arrange() override;

private:
    void fillPointsMenu(QMenu& menu);

    QList<TeamChip*> chips_;
    Teams teams_;
    Button* restore_;
    Button* clock_;
    Button* word_;
    Button* points_;
    Button* finish_;
    Label* scoring_;
};

} // namespace guesswork::ui

#pragma once

#include "core/play/command.h"
#include "core/play/teams.h"
#include "ui/widgets/dialog.h"

class QLineEdit;

namespace guesswork::ui {

class ChoiceRow;

/// How many teams, their names, and the timer. Teams that are already playing keep their points.
class TeamsDialog : public Dialog {
    Q_OBJECT
public:
    TeamsDialog(const Teams& before, QWidget* parent);

    [[nodiscard]] command::SetTeams choice() const;

private:
    ChoiceRow* count_;
    QList<QLineEdit*> names_;
    ChoiceRow* timer_;
};

/// The teams in order of their points. Accepting it ends the team game.
class SummaryDialog : public Dialog {
    Q_OBJECT
public:
    SummaryDialog(const Teams& teams, QWidget* parent);

Q_SIGNALS:
    void rematchWanted();
};

} // namespace guesswork::ui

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

} // namespace guesswork::ui

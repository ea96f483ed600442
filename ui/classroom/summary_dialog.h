#pragma once

#include "core/play/teams.h"
#include "ui/widgets/dialog.h"

namespace guesswork::ui {

/// The teams in order of their points. Accepting it ends the team game.
class SummaryDialog : public Dialog {
    Q_OBJECT
public:
    SummaryDialog(const Teams& teams, QWidget* parent);

Q_SIGNALS:
    void rematchWanted();
};

} // namespace guesswork::ui

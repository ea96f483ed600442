#pragma once

#include "core/play/teams.h"
#include "ui/widgets/dialog.h"

class QLineEdit;

namespace guesswork::ui {

class ChoiceRow;

/// How many teams, their names, and the timer. Teams that are already playing keep their points.
class TeamsDialog : public Dialog {
    Q_OBJECT
public:
    TeamsDialog(Teams teams, QWidget* parent);

    [[nodiscard]] Teams teams() const;

private:
    Teams before_;
    ChoiceRow* count_;
    QList<QLineEdit*> names_;
    ChoiceRow* timer_;
};

} // namespace guesswork::ui

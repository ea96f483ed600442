#pragma once

#include "core/play/board_view.h"
#include "core/play/teams.h"
#include "ui/widgets/dialog.h"

class QLineEdit;

namespace guesswork::ui {

class ChoiceRow;

/// How many teams, their names, and the timer.  Teams that keep their name keep their points.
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

/// A team's guess at the whole word, typed or clicked.
class WholeWordDialog : public Dialog {
    Q_OBJECT
public:
    WholeWordDialog(const QString& team, const HangmanBoardView& board, QWidget* parent);

    [[nodiscard]] command::GuessWord guess() const;

private:
    QLineEdit* word_;
};

} // namespace guesswork::ui

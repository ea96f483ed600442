#pragma once

#include "core/formats/game_code.h"
#include "core/play/result.h"
#include "ui/classroom/teacher_notes.h"
#include "ui/shell/player_names.h"

#include <QObject>

#include <array>

namespace guesswork::desktop {

/// What the classroom may ask of any game, and be told by it.
class GameController : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] virtual Mode mode() const = 0;
    /// A secret is set, and has not been found or lost yet.
    [[nodiscard]] virtual bool awaitsGuess() const = 0;
    /// None unless a secret is fixed and known to the program.
    [[nodiscard]] virtual std::optional<Challenge> challenge() const = 0;
    /// The hint in them may still be "Thinking…"; changed() follows when it is ready.
    virtual ui::TeacherNotes notesForTeacher() = 0;

    virtual void chooseMode(Mode mode) = 0;
    virtual void startNext() = 0;
    virtual void takeBack() = 0;
    /// Shows the secret to all, which ends the game if it is on.
    virtual void reveal() = 0;

Q_SIGNALS:
    /// After everything else that a move sends.
    void changed();
    void finished(const GameResult& result);
    /// Another round is on the table.
    void roundChanged();
    /// People have made a guess that is worth so many points to a team.
    void guessed(int points);
    void guessTakenBack();
};

/// By BoardId.
using GameControllers = std::array<GameController*, 3>;

} // namespace guesswork::desktop

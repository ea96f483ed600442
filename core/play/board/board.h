#pragma once

#include "core/play/cue.h"
#include "core/play/games/hangman_game.h"
#include "core/play/games/memo_game.h"
#include "core/play/games/puzzle_game.h"
#include "core/play/result.h"
#include "core/play/teams.h"

namespace guesswork {

/// A game with all that undo must bring back: its round, mode, match and list progress.
using Snapshot = std::variant<HangmanGame, MemoGame, PuzzleGame>;

Game& gameIn(Snapshot& snapshot);
const Game& gameIn(const Snapshot& snapshot);

/// What a board may use or change besides its own state.
struct BoardContext {
    Random& random; ///< For secrets. A seed repeats it.
    Random& ids;
    solver::WordPools& pools;
    std::optional<TeamGame>& teams;
    std::vector<LogEntry>& log; ///< New entries for the results log are added here.
    const SpellCheck& isSpeltRightly;
};

/// One board. It does what is the same for every game: undo, the hand-over, the score, team points and the
/// statistics.
class Board {
public:
    static constexpr std::size_t mostKnownSecrets = 200;

    Snapshot now;
    /// The game that was left unfinished. It is kept until the first move of the new one.
    std::optional<Snapshot> abandoned = {};
    Preferences preferences = {};
    /// Secrets that have a game code and have been played, the latest last. Playing one again is no fair win.
    std::vector<std::string> knownSecrets = {};

    [[nodiscard]] Game& game() { return gameIn(now); }
    [[nodiscard]] const Game& game() const { return gameIn(now); }

    void setUp(const command::Setup& setup, const BoardContext& context);
    void play(const command::Move& move, const BoardContext& context);
    /// The teacher's window has shown the secret. In a contest that loses the round.
    void noteSecretSeen(const BoardContext& context);
    void undo(const BoardContext& context);
    void tryAgain(int moves, const BoardContext& context);
    /// Brings the hint flag, the known secrets and the results log up to date with the game.
    void updateRecords(const BoardContext& context);

    [[nodiscard]] BoardView view(const SolverAnswer* answer) const;
    /// It takes the generator by value, because it peeks at the next secret.
    [[nodiscard]] TeacherView teacherView(Random random, solver::WordPools& pools) const;

private:
    /// True if the move has been dealt with, or must be ignored because the board is covered.
    bool playHandOver(const command::Move& move, const BoardContext& context);
    void leaveRound(const command::Setup& setup, const BoardContext& context);
    /// Logs the game's result or, if `counted` is false, withdraws it.
    void setCounted(bool counted, const BoardContext& context);
    void rememberSecret();
};

/// What to play after the last guess of a game on that tab.
Cue cueAfterGuess(const Game& game, Tab tab);

} // namespace guesswork

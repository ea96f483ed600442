#pragma once

#include "core/play/cue.h"
#include "core/play/games/hangman_game.h"
#include "core/play/games/memo_game.h"
#include "core/play/games/puzzle_game.h"
#include "core/play/progress.h"

namespace guesswork {

/// A game with all that undo must bring back: its round, its mode and its place in a list.
using Snapshot = std::variant<HangmanGame, MemoGame, PuzzleGame>;

Game& gameIn(Snapshot& snapshot);
const Game& gameIn(const Snapshot& snapshot);

/// What a command did, besides changing the play state.
struct Effects {
    std::vector<LogEntry> log;             ///< To be added to the results log.
    std::vector<Achievement> achievements; ///< To be added to the progress file.
    std::optional<Cue> cue;
};

/// What a board may use or change besides its own state.
struct BoardContext {
    Random& random; ///< For secrets. A seed repeats it.
    Random& ids;
    solver::WordPools& pools;
    const SpellCheck& isSpeltRightly;
    Effects& effects;
    bool countsInStatistics = false;
};

/// Never 0, which stands for a round that has yet to be dealt.
std::uint64_t newAttemptId(Random& ids);

/// One board. It does what is the same for every game: dealing, undo, help and the statistics.
class Board {
public:
    static constexpr std::size_t mostKnownSecrets = 200;

    /// It has no round until it is set up. `language` is that of the built-in words.
    static Board forRules(const AnyRules& rules, const std::string& language);

    Snapshot now;
    /// The game that was left unfinished. It is kept until the first move of the new one.
    std::optional<Snapshot> abandoned = {};
    Preferences preferences = {};
    /// Secrets that have a game code and have been played, the latest last. Playing one again is no fair win.
    std::vector<std::string> knownSecrets = {};

    [[nodiscard]] Game& game() { return gameIn(now); }
    [[nodiscard]] const Game& game() const { return gameIn(now); }
    [[nodiscard]] bool isDealt() const { return game().attempt.id != 0; }

    /// The activity has checked the command against its policy. One that is not for a board changes nothing.
    void apply(const Command& command, const BoardContext& context);
    /// Starts a round with these roles and rules. The one before it is gone for good.
    void deal(Mode mode, const AnyRules& rules, const BoardContext& context);
    /// For a board that comes back into use: what was on show only for the moment goes.
    void resume();
    /// Takes over the present words of a list, if it is the open one.
    void updateList(const words::OwnList& list, const BoardContext& context);
    /// Takes over the places in the lists, as another window has left them. Only for a word game.
    void takePlaces(const std::vector<ListPlace>& places);

    /// The part of a view that is the same for every game.
    [[nodiscard]] Frame frame(const Policy& policy) const;
    /// It takes the generator by value, because it peeks at the next secret.
    [[nodiscard]] TeacherView teacherView(Random random, solver::WordPools& pools) const;

private:
    void setUp(const command::Setup& setup, const BoardContext& context);
    void play(const command::Move& move, const BoardContext& context);
    void undo(const BoardContext& context);
    void tryAgain(int moves, const BoardContext& context);
    /// Brings the hint flag, the known secrets and the results log up to date with the game.
    void updateRecords(const BoardContext& context);
    /// Logs the game's result or, if `counted` is false, withdraws it.
    void setCounted(bool counted, const BoardContext& context);
    void rememberSecret();
};

} // namespace guesswork

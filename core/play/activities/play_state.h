#pragma once

#include "core/play/board/board.h"
#include "core/play/cue.h"

#include <map>

namespace guesswork {

/// What play needs from outside its own value: chance, the date, and the indexes of word lists. None of it is
/// saved.
struct Environment {
    /// Each board has its own generator, so that a seed gives it the same secrets whatever the others do.
    explicit Environment(std::optional<Seed> seed, solver::DictionaryFinder findDictionary = {});

    std::map<BoardId, Random> random;
    Random ids{std::nullopt}; ///< Not seeded, because a repeated game is a new game in the statistics.
    solver::WordPools pools;
    std::function<Day()> today = [] { return Day(); };
    SpellCheck isSpeltRightly;
};

/// What a command did.
struct Effects {
    std::vector<BoardId> changedBoards;    ///< Those whose view may differ now.
    std::vector<LogEntry> log;             ///< To be added to the results log.
    std::vector<Achievement> achievements; ///< To be added to the progress file.
    std::optional<Cue> cue;
};

/// A class that is not at the board just now.
struct SchoolClass {
    std::optional<TeamGame> teams;
    std::vector<ClosedList> lists; ///< Its place in each.
};

/// What a command would give up.
enum class Stake { Nothing, Round, Match };

/// All that is being played in one window, as one value. Commands change it, and views are read from it.
class PlayState {
public:
    /// Empty, or as a save left them, until the Start command has filled them in.
    std::map<BoardId, Board> boards;
    BoardId inView = BoardId::Hangman;
    BoardId memoInView = BoardId::Colours; ///< The board that the Memo tab returns to.
    std::optional<TeamGame> teams;
    std::optional<Match> match;
    std::string className; ///< Whose teams and places in lists these are. Empty for nobody's.
    std::map<std::string, SchoolClass> otherClasses;
    Progress progress; ///< All windows share it, so it has a file of its own.
    Day today;         ///< As of the last command.

    /// A move goes to the board in view. Rules, codes and words go to the board that they are for.
    Effects apply(const Command& command, Environment& environment);
    /// The window asks before it sends a command that gives up a round of a match, or ends the match.
    [[nodiscard]] Stake stakeOf(const Command& command, const Environment& environment) const;
    [[nodiscard]] bool matchIsInView() const { return match && match->board() == inView; }

    [[nodiscard]] const Board& board() const { return boards.at(inView); }
    [[nodiscard]] const Game& game() const { return board().game(); }
    [[nodiscard]] const HangmanGame& hangman() const {
        return std::get<HangmanGame>(boards.at(BoardId::Hangman).now);
    }
    /// `answer` is the solver's answer to the board's query, or null while there is none.
    [[nodiscard]] BoardView view(BoardId id, const SolverAnswer* answer) const;
    /// None unless teams are playing on the board in view.
    [[nodiscard]] std::optional<TeamsView> teamsView() const;
    [[nodiscard]] bool hasGameInProgress() const;
    /// The list in play, and that of the game which undo would bring back.
    [[nodiscard]] std::vector<words::ListId> openLists() const;
};

} // namespace guesswork

#pragma once

#include "core/hangman/view.h"
#include "core/memo/draft.h"
#include "core/play/command.h"
#include "core/play/day.h"
#include "core/play/mode.h"
#include "core/play/policy.h"
#include "core/play/teams.h"
#include "core/proof/reasoning.h"
#include "core/proof/review.h"
#include "core/proof/scenes.h"
#include "core/solver/words/word_pool.h"
#include "core/words/drill.h"

#include <variant>

/// Plain values that hold all that a page shows. None holds a secret that the guesser may not know yet.
namespace guesswork {

/// What is said about a game once it is over.
struct Ending {
    std::optional<int> stars = {}; ///< None while they are being worked out.
    bool helped = false;
    int winsInARow = 0;
    bool canTryAgain = false;
    std::optional<int> reviewed = {}; ///< The row or letter that the player is looking at.

    bool operator==(const Ending&) const = default;
};

struct DailyView {
    Day day;
    std::optional<BoardId> next = {}; ///< Once the game is over: the one that it leads to.

    bool operator==(const DailyView&) const = default;
};

struct MatchView {
    Match match;
    HandOver handOver = HandOver::None;
    HeadToHead headToHead = {}; ///< With the winner.
    int pointsAtStake = 0;      ///< For finding the secret with the next move. 0 unless the guesser is at it.
    bool hasStarted = false;
    bool canBeReplaced = false;
    bool canAgreeNoWord = false;

    bool operator==(const MatchView&) const = default;
};

struct LessonView {
    std::string className;
    std::optional<bool> showsFlower;
    std::optional<TeamsView> teams;
    std::optional<Credit> finish = {}; ///< The team that found the secret.

    bool operator==(const LessonView&) const = default;
};

struct HomeworkView {
    std::string title;
    std::string pupil;
    int item = 0; ///< From 1.
    int items = 0;
    int answersLeft = 0; ///< If it is a puzzle.
    bool isFinished = false;
    bool showsFlower = false; ///< The teacher's choice, whatever the settings say.

    bool operator==(const HomeworkView&) const = default;
};

/// The part that every board's view has. The policy says which controls show.
struct Frame {
    Policy policy;
    Mode mode = Mode::Solo;
    bool canUndo = false;
    bool canTakeBack = false; ///< On the board.
    bool canReenter = false;
    Ending ending = {};

    // What the activity has to say. At most one of these is there.
    std::optional<DailyView> daily = {};
    std::optional<MatchView> match = {};
    std::optional<LessonView> lesson = {};
    std::optional<HomeworkView> homework = {};

    [[nodiscard]] const Roles& roles() const { return rolesOf(mode); }
    bool operator==(const Frame&) const = default;
};

/// A user's own list in play.
struct ListInPlay {
    std::string name;
    words::ListPosition progress;
    bool goesThroughList = true; ///< Its words come one after another.
    bool fitsPenjat = true;
    bool overrulesPenjat = false; ///< El penjat was chosen, but the list is played under Classic rules.
    bool isKept = false;          ///< Under "My lists".

    bool operator==(const ListInPlay&) const = default;
};

struct HangmanBoardView {
    Frame frame;
    hangman::Rules rules;
    text::Alphabet alphabet;
    std::vector<std::string> topics;
    std::optional<words::Topic> chosenTopic;
    std::string wordTopic;
    std::string languageName;
    std::optional<ListInPlay> list;
    std::optional<hangman::View> round;        ///< None while the setter enters the word.
    hangman::Secret typed;                     ///< What the setter has entered. Empty once it is handed over.
    std::optional<hangman::Answer> answer;     ///< To the last letter.
    std::optional<hangman::SecretFault> fault; ///< Of the word that the setter has just offered.
    bool showsWorking = false;
    bool showsHint = false;
    std::optional<solver::WordReasoning> reasoning; ///< None while it is being worked out, or is not wanted.
    std::vector<hangman::Slip> slips;               ///< Once the game is over.
    std::u32string letters = {};                    ///< In the order in which they were played.
    bool easyWords = false;
    std::string language = {};        ///< Of the words.
    bool wordIsUnknown = false;       ///< The dictionary lacks the word that the setter has just offered.
    bool dictionaryLacksWord = false; ///< Likewise the word on the board, which the setter has insisted on.
    bool alwaysShowsClue = false;
    std::string wrongWord = {}; ///< What a team has just taken for the whole word.

    [[nodiscard]] bool goesThroughList() const { return list && list->goesThroughList; }
    [[nodiscard]] bool isComputersTurn() const { return frame.roles().computerGuesses() && round; }
    /// The word is only in a person's head, so they answer the computer's letters.
    [[nodiscard]] bool isAnswered() const { return frame.roles().setter == Setter::PersonInHead; }
    /// The letter that the computer plays next, once it has chosen one.
    [[nodiscard]] std::optional<text::Key> computersLetter() const {
        return isComputersTurn() && reasoning && reasoning->advice ? std::optional(reasoning->advice->key)
                                                                   : std::nullopt;
    }
    bool operator==(const HangmanBoardView&) const = default;
};

/// Where guesses count from 0, this is the number of the row that holds the secret.
inline constexpr int secretRow = -1;

/// Why the last click or key did nothing.
enum class InputError { None, RowFull, RowIncomplete, UnknownSymbol, RowPlayedBefore };

/// The help that the player has asked for.
struct Coaching {
    bool showsWorking = false;
    command::ShowHint hint{HintStep::None};
    bool guides = false;                    ///< Unasked: the first rows of a first game.
    bool showsCodes = false;                ///< The second press that the codes may need.
    std::optional<proof::Reply> reply = {}; ///< To the player's answer to the hint's question.

    bool operator==(const Coaching&) const = default;
};

/// The marks that a person is giving to the computer's guess.
struct MarksEntry {
    memo::Marks marks;
    int entered = 0;
    std::optional<int> reopenedRow;

    bool operator==(const MarksEntry&) const = default;
};

struct PuzzleInPlay {
    PuzzleChoice choice;
    int wrongAnswers = 0;
    std::optional<int> level = {}; ///< Of an endless puzzle.

    bool operator==(const PuzzleInPlay&) const = default;
};

struct MemoBoardView {
    Frame frame;
    memo::View round;
    bool setting = false; ///< The draft is the secret, not a guess.
    memo::Draft draft{0};
    proof::Notes notes = proof::Notes();
    proof::Notes givenNotes = proof::Notes(); ///< The part of them that a puzzle opens with.
    bool canUndoNote = false;
    bool hideAsTyped = false;
    bool confirmRows = false;
    InputError inputError = InputError::None;
    bool warns = false;
    std::optional<int> contradictedRow; ///< The row that shows that the draft cannot be the secret.
    Coaching coaching;
    std::optional<proof::Reasoning> reasoning; ///< None while it is being worked out, or is not wanted.
    std::optional<MarksEntry> marking = {};
    std::optional<proof::Review> review = {}; ///< Once the game is over and its secret is shown.
    std::optional<PuzzleInPlay> puzzle = {};  ///< If it is one, all rows but the last are given.

    [[nodiscard]] const memo::Rules& rules() const { return round.rules; }
    [[nodiscard]] bool isDigits() const { return rules().board == memo::Board::Digits; }
    [[nodiscard]] bool isOver() const { return round.outcome != Outcome::Playing; }
    [[nodiscard]] int rowsPlayed() const { return static_cast<int>(round.rows.size()); }
    [[nodiscard]] bool isComputersTurn() const { return frame.roles().computerGuesses() && !setting; }
    /// The computer is guessing a secret that the program knows, so people only watch.
    [[nodiscard]] bool isDemonstration() const { return isComputersTurn() && !marking && !isOver(); }

    [[nodiscard]] bool isGuessing() const { return !setting && !isOver() && !isComputersTurn(); }
    [[nodiscard]] bool isOut(memo::Symbol symbol) const {
        return notes.knows(proof::Fact::in(symbol).denied());
    }

    /// The player has just answered a hint's question rightly.
    [[nodiscard]] bool isPraising() const { return coaching.reply && coaching.reply->isRight(); }
    /// The notes that the hint objects to. It shows no step while any is wrong.
    [[nodiscard]] std::vector<proof::Fact> doubtedNotes() const;
    /// Those of the hint, or of the proof of a finished puzzle. They point into this view.
    [[nodiscard]] std::vector<proof::Scene> scenes() const;
    [[nodiscard]] std::optional<proof::Scene> shownScene() const;
    /// If so, a click on a peg or a box is an answer to the hint's question.
    [[nodiscard]] bool awaitsAnswer() const;
    /// Only while an answer is awaited.
    [[nodiscard]] proof::Reply replyTo(const proof::Pointing& pointing) const;

    /// The row that the draft stands in, if any does.
    [[nodiscard]] std::optional<int> openRow() const {
        if (setting) {
            return secretRow;
        }
        if (marking && marking->reopenedRow) {
            return marking->reopenedRow;
        }
        const bool waiting = isComputersTurn() && !draft.code();
        return isOver() || waiting || rowsPlayed() == rules().rows ? std::nullopt
                                                                   : std::optional(rowsPlayed());
    }

    bool operator==(const MemoBoardView&) const = default;
};

using BoardView = std::variant<HangmanBoardView, MemoBoardView>;

/// What a board wants to know from the solver. It is made from the round's view, never from the secret.
using SolverQuery = std::variant<solver::WordQuery, proof::Query, proof::ReviewQuery>;
using SolverAnswer = std::variant<solver::WordReasoning, proof::Reasoning, proof::Review>;

/// It can be slow, so the window runs it on another thread.
inline SolverAnswer askSolver(const SolverQuery& query, const std::stop_token& stop = {}) {
    return std::visit([&stop](const auto& each) -> SolverAnswer { return reason(each, stop); }, query);
}

} // namespace guesswork

#pragma once

#include "core/hangman/secret.h"
#include "core/memo/draft.h"
#include "core/memo/marks.h"
#include "core/play/challenge.h"
#include "core/play/day.h"
#include "core/play/homework.h"
#include "core/play/match.h"
#include "core/play/mode.h"
#include "core/play/puzzle_choice.h"
#include "core/play/screen.h"
#include "core/proof/question.h"
#include "core/words/word_list.h"

namespace guesswork {

/// A board's options. They outlast its rounds, so undo leaves them as they are.
struct Preferences {
    bool showsWorking = false;
    bool confirmRows = false; ///< The digit grid waits for Check.
    bool warns = false;       ///< About a guess that cannot be the secret.
    bool lowerCase = false;   ///< For Hangman's tiles and keys.
    bool alwaysShowsClue = false;
};

/// A Memo hint points and asks, then gives the answer, and at last suggests a guess. Or it only checks the
/// notes.
enum class HintStep { None, Question, Answer, Guess, Notes };

/// Everything that a player can ask for. A command that does not apply just now changes nothing.
namespace command {

// clang-format off

// Set-ups: each puts the round away and starts another.
struct NewGame {};
struct ChooseMode { Mode mode; };
struct ChooseRules { AnyRules rules; };
struct PlayCode { Challenge challenge; };
struct StartAfresh { AnyRules rules; std::string language; }; ///< As at a first start.
struct ChooseTopic { std::optional<words::Topic> topic; };
struct ChooseEasyWords { bool easy; };
struct ChooseDigraphs { bool joined; };                      ///< Whether SZ and its like are one tile.
struct ChooseLanguage { std::string language; };
struct PlayList { words::OwnList list; bool fromStart = false; };
struct RestartList {};
struct RepeatWords { std::vector<int> entries; };            ///< Of the list in play.
struct StartEasy {};                                         ///< A short word with its clue, for a first start.
using Setup = std::variant<NewGame, ChooseMode, ChooseRules, PlayCode, StartAfresh, ChooseTopic,
                           ChooseEasyWords, ChooseDigraphs, ChooseLanguage, PlayList, RestartList,
                           RepeatWords, StartEasy>;

// Moves on any board.
struct TakeBack {};
struct Proceed {};       ///< Past the hand-over that covers the board.
struct ReenterSecret {};
struct GiveUp {};
struct ShowHint {
    HintStep step = HintStep::Guess;
    int scene = 0; ///< A supposition has several. Its question comes with the last.
    [[nodiscard]] bool isAboutAStep() const { return step == HintStep::Question || step == HintStep::Answer; }
    bool operator==(const ShowHint&) const = default;
};
struct Review { std::optional<int> move; }; ///< Looks at one row or letter of a finished game.
struct Toggle { bool Preferences::* option; };
// Moves in Hangman.
struct GuessLetter { std::string typed; };
struct ShowClue {};
struct TypeSecret { hangman::Secret typed; };
struct SetSecret { hangman::Rules rules; bool insists = false; }; ///< Hands over what has been typed.
struct AnswerLetter { text::Key key; std::vector<int> places; }; ///< Answers the computer's guess.
struct TakeBackAnswer {};                                        ///< The last of those answers.
struct ChooseLength { std::vector<int> letters; };               ///< Of each word that the computer guesses.
// Moves in Memo.
struct UseGuess { memo::Code guess; };
struct Check { std::optional<memo::Code> computersGuess = {}; }; ///< As the view shows it, in its draft.
struct UnknownKey {};
struct RevealSecret {};                                         ///< Of a lost digit grid.
struct CrossOut { memo::Symbol symbol; };
struct ToggleHiding {};
struct AddMark { std::optional<memo::Mark> mark; };             ///< No mark takes the last one back.
struct ReopenRow { int row; };
struct CycleNote { proof::Fact statement; };                    ///< From empty to a cross, a tick, and empty.
struct EraseNotes { std::vector<proof::Fact> statements; };
struct WriteNotes { std::vector<proof::Fact> facts; };
struct ClearNotes {};
struct UndoNote {};
struct AnswerHint { proof::Reply reply; };                      ///< As the view gives it for a click.
struct ShowCodes {};                                            ///< Those that are left, until the next row.
using Move = std::variant<TakeBack, GiveUp, ShowHint, Toggle, GuessLetter, ShowClue, TypeSecret, SetSecret,
                          AnswerLetter, TakeBackAnswer, ChooseLength, memo::DraftEdit, UseGuess, Check,
                          UnknownKey, RevealSecret, CrossOut, ToggleHiding, Review, AddMark, ReopenRow,
                          CycleNote, EraseNotes, WriteNotes, ClearNotes, UndoNote, AnswerHint, ShowCodes,
                          Proceed, ReenterSecret>;

struct SetTeams { std::vector<std::string> names; int turnSeconds = 0; }; ///< A new name starts from 0.
struct EndTeams {};                                                       ///< The class keeps them.
struct ResetTeamScores {};
struct RestoreTeamScores {};                                              ///< Undoes the last reset.
struct GiveTurn { int team; };
struct ToggleTimer {};
struct SecondPassed {};
struct AddPoints { int team; int points; };                               ///< Negative to take them away.
struct GuessWord { std::string typed; };                                  ///< For the team in turn.
using TeamCommand = std::variant<SetTeams, EndTeams, ResetTeamScores, RestoreTeamScores, GiveTurn,
                                 ToggleTimer, SecondPassed, AddPoints, GuessWord>;

struct ChoosePicture { bool flower; }; ///< For the class.

// On the Classroom page.
struct ChooseClass { ClassId id; };
struct AddClass { std::string name; };
struct RenameClass { std::string name; }; ///< Naming the lesson without a class makes a class of it.
struct RemoveClass {};

using ClassCommand = std::variant<ChooseClass, AddClass, RenameClass, RemoveClass>;

// In a match.
struct StartMatch { MatchPlan plan; };
struct Rematch {};
struct FinishMatch {}; ///< One that has no set length.
struct Resign { int seat; };
struct AgreeNoWord {};
struct NamePlayers { std::array<std::string, 2> names; };

using MatchCommand = std::variant<StartMatch, Rematch, FinishMatch, Resign, AgreeNoWord, NamePlayers>;

// In the questions before a puzzle.
struct AnswerQuestion { int choice; };
struct NextQuestion {}; ///< Once this one has its right answer.
struct SkipQuestions {};

using OpeningCommand = std::variant<AnswerQuestion, NextQuestion, SkipQuestions>;

// From one screen to another. Whatever is left waits as it is.
struct ShowBoard { BoardId board; };                      ///< Within a lesson, it is that of the class.
/// Out of a lesson or homework too. The game on the board goes on, unless another is to guess.
struct PlayFreely { std::optional<BoardId> board = {}; std::optional<Guesser> guesser = {}; };
struct ShowOverview {};
struct ShowClassroom {};
struct OpenLesson { bool withoutClass = false; };         ///< Otherwise that of the chosen class.
struct PlayDaily { BoardId board; std::optional<Day> day = {}; }; ///< Today's, unless it names an earlier day.
struct NoteDate {};                                       ///< It has changed while nobody made a move.
struct OpenPuzzle { PuzzleChoice choice; bool withOpening = false; }; ///< Even if it is solved or under way.
struct OpenHomework { std::shared_ptr<const homework::Homework> homework; homework::Work work; };
/// Goes on with the match that waits on this board, or else starts one of no set length.
struct PlayTwo {
    BoardId board;
    std::array<std::string, 2> names = {};
    std::optional<AnyRules> rules = {};
    bool afresh = false;
};

using Navigation = std::variant<ShowBoard, PlayFreely, ShowOverview, ShowClassroom, OpenLesson, PlayDaily,
                                NoteDate, OpenPuzzle, OpenHomework, PlayTwo>;

struct Undo {};                             ///< "Back to my last game".
struct TryAgain { int move; };              ///< Goes back to before that row or letter, with another secret.
struct NoteSecretSeen {};                   ///< In the teacher's window.
struct NoteCodeShown {};
struct NoteGuessWeighed {};
struct UpdateList { words::OwnList list; }; ///< Gives a kept list's present words. They may have been edited.

// clang-format on

/// The first command after a launch. It fills in the boards that were not saved, and applies the flags.
struct Start {
    std::string language; ///< Of the built-in words.
    bool languageIsChosen = false;
    std::optional<BoardId> board = {};
    std::optional<AnyRules> rules = {};
    bool afresh = false;                   ///< Every board gets a new round, as it must for a seed.
    std::optional<Mode> mode = {};         ///< Of the board in view.
    std::array<std::string, 2> names = {}; ///< For two players.
    std::optional<ClassId> lesson = {};    ///< The board, the rules and the mode are then for this class.
};

} // namespace command

using Command =
    std::variant<command::Setup, command::Move, command::TeamCommand, command::MatchCommand,
                 command::ClassCommand, command::NoteGuessWeighed, command::Navigation, command::Undo,
                 command::TryAgain, command::ChoosePicture, command::NoteSecretSeen, command::NoteCodeShown,
                 command::UpdateList, command::Start, command::OpeningCommand>;

inline bool isNewGame(const Command& command) {
    const auto* setup = std::get_if<command::Setup>(&command);
    return setup != nullptr && std::holds_alternative<command::NewGame>(*setup);
}

template <typename... Kinds, typename Variant>
bool isAnyOf(const Variant& value) {
    return (std::holds_alternative<Kinds>(value) || ...);
}

/// Joins lambdas into one visitor for std::visit.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace guesswork

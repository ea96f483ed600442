#pragma once

#include "core/formats/json_fields.h"
#include "core/formats/saves/save_file.h"

/// The parts that saves and records are made of. A game is its set-up and its moves.
namespace guesswork::saving {

inline constexpr std::array<std::string_view, 4> handOverNames{"none", "look-away", "entered", "take-over"};

/// Reads boards, and notes what went wrong with any of them.
class BoardReader {
public:
    explicit BoardReader(ListLoader loadList) : loadList_(std::move(loadList)) {}

    bool hasDamage = false;
    bool listMissing = false;

    /// Runs `read`, and notes damage if it throws. So one damaged part does not take the others with it.
    void readPart(const std::function<void()>& read);
    Board readBoard(const Json& saved, BoardId id);
    /// Each is read once, though several games may name it.
    words::ListPointer list(const std::string& name);

private:
    Snapshot readSnapshot(const Json& saved, BoardId id);

    ListLoader loadList_;
    std::map<std::string, words::ListPointer> lists_;
};

Json toJson(const Board& board);
/// Any but that of the puzzles.
BoardId readGameBoard(const Json& name);
Json boardInViewToJson(const ThreeBoards& boards);
void readBoardInView(const Json& saved, ThreeBoards& boards);

Json toJson(const Preferences& preferences);
Preferences readPreferences(const Json& saved);

Json toJson(const Attempt& attempt);
Attempt readAttempt(const Json& saved);

Json toJson(const TeamGame& game);
TeamGame readTeamGame(const Json& saved);

Json toJson(const ListPlace& list);
ListPlace readListPlace(const Json& saved);
hangman::Secret readSecret(const Json& saved);

Json toJson(const HangmanGame& game);
/// If the list in play is missing, the game comes back without a round, and with an attempt whose id is 0.
HangmanGame readHangman(const Json& saved, Mode mode, const Attempt& attempt, const ListLoader& loadList);

Json toJson(const std::vector<proof::Fact>& notes, const memo::Rules& rules);
std::vector<proof::Fact> readNotes(const Json& saved, const memo::Rules& rules);

Json toJson(const MemoGame& game);
MemoGame readMemo(const Json& saved, Mode mode, const Attempt& attempt, memo::Board board);

Json toJson(const PuzzleGame& game);
PuzzleGame readPuzzle(const Json& saved, const Attempt& attempt);

Json toJson(const MatchPlay& play);
/// Who plays and how it stands, which version 3 wrote in the same way.
Match readStanding(const Json& saved);
/// Throws unless the board of the round agrees with the rest.
void checkMatch(const MatchPlay& play);
MatchPlay readMatch(const Json& saved, BoardReader& reader);

} // namespace guesswork::saving

#pragma once

#include "core/formats/json_fields.h"
#include "core/formats/saves/save_file.h"

/// Each game's own part of a save: its set-up and its moves.
namespace guesswork::saving {

Json toJson(const Attempt& attempt);
Attempt readAttempt(const Json& saved);

Json toJson(const ClosedList& list);
ClosedList readClosedList(const Json& saved);
hangman::Secret readSecret(const Json& saved);
Json toJson(const HangmanGame& game);
/// If the list in play is missing, the game comes back without a round, and with an attempt whose id is 0.
HangmanGame readHangman(const Json& saved, Mode mode, const Attempt& attempt, const ListLoader& loadList);

Json toJson(const MemoGame& game);
MemoGame readMemo(const Json& saved, Mode mode, const Attempt& attempt, memo::Board board);

Json toJson(const Match& match);
/// Its round must be on one of `boards`.
Match readMatch(const Json& saved, const std::map<BoardId, Board>& boards);

Json toJson(const PuzzleGame& game);
PuzzleGame readPuzzles(const Json& saved, const Attempt& attempt);

} // namespace guesswork::saving

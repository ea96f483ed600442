#pragma once

#include "core/play/games/hangman_game.h"
#include "core/play/games/memo_game.h"
#include "core/play/games/puzzle_game.h"
#include "core/play/homework.h"

namespace guesswork::homework {

using ItemGame = std::variant<HangmanGame, MemoGame, PuzzleGame>;

/// Marking needs no clue, and blanking the word in one takes as long as all the rest.
enum class Clue { Shown, LeftOut };

/// One item after the first `moves` of a try. None if the rules refuse one of them. The pupil's board and the
/// teacher's marks both come from this, so they cannot disagree.
std::optional<ItemGame> gameAfter(const Homework& homework, int item, const Try& tried, int moves, Clue clue);

} // namespace guesswork::homework

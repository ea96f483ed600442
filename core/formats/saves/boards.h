#pragma once

#include "core/formats/saves/fields.h"
#include "core/formats/saves/save_file.h"

/// Each board's game as its set-up and its moves.
namespace guesswork::saving {

Json toJson(const HangmanState& state, const NameOfList& nameOfList);
HangmanState readHangman(const Json& saved, Mode mode, const ListNamed& listNamed);

Json toJson(const MemoState& state);
MemoState readMemo(const Json& saved, Mode mode, memo::Board board);

} // namespace guesswork::saving

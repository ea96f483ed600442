#pragma once

#include "core/formats/game_code/fields.h"
#include "core/formats/game_code/game_code.h"

namespace guesswork::coding {

/// The challenge must be a valid game.
void putMemo(const MemoChallenge& challenge, FieldWriter& fields);

/// What it reads may be no valid game.
MemoChallenge takeMemo(FieldReader& fields);

} // namespace guesswork::coding

#pragma once

#include "core/formats/saves/boards.h"

namespace guesswork::saving {

/// Up to version 3, every way of playing borrowed the same three boards, and the classes lived beside them.
/// This gives each game to the activity that it was part of. The same save gives the same classes, with the
/// same ids.
PlayState readOldSave(Json saved, int version, BoardReader& reader);

} // namespace guesswork::saving

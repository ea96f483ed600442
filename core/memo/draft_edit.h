#pragma once

#include "core/memo/code.h"

namespace guesswork::memo {

/// One thing that a player does to the row being entered.
struct DraftEdit {
    enum class Kind {
        Add,    ///< `symbol`, at the cursor
        Put,    ///< `symbol`, in `place`
        Remove, ///< `place`
        Backspace,
        Swap,       ///< `place` and `other`
        MoveCursor, ///< by `step`
        MovePeg,    ///< by `step`
        CopyLastRow,
    };
    Kind kind;
    Symbol symbol = 0;
    int place = 0;
    int other = 0;
    int step = 0;
};

} // namespace guesswork::memo

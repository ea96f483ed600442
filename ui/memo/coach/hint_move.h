#pragma once

#include "core/play/board_view.h"

#include <QCoreApplication>

#include <optional>

namespace guesswork::ui {

/// What the main button of a hint does next.
struct HintMove {
    QString caption;
    command::Move move;
    bool isSuggested = true; ///< Otherwise the player is meant to try first.

    /// None while there is nothing to go on to.
    static std::optional<HintMove> of(const MemoBoardView& board);
    /// What the Hint button does: it goes through the hint without writing anything, and then puts it away.
    static command::ShowHint afterPress(const MemoBoardView& board);

    Q_DECLARE_TR_FUNCTIONS(HintMove)
};

} // namespace guesswork::ui

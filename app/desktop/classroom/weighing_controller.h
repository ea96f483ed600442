#pragma once

#include "app/desktop/play/play_controller.h"

namespace guesswork::desktop {

/// Whether the board in view awaits a Memo guess that nobody plays for points against a rival.
bool canWeigh(const PlayState& state);

/// Opens the dialog that weighs a guess, which then looks after itself.
void weighGuess(QWidget& window, PlayController& play);

} // namespace guesswork::desktop

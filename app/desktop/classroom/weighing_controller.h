#pragma once

#include "app/desktop/play/play_controller.h"

namespace guesswork::desktop {

/// Opens the dialog that weighs a guess, which then looks after itself. A Memo board must be in view.
void weighGuess(ui::MainWindow& window, PlayController& play);

} // namespace guesswork::desktop

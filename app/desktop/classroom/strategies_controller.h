#pragma once

#include "core/memo/rules.h"

class QWidget;

namespace guesswork::desktop {

/// Opens a dialog over `window` that plays every secret with each strategy. The work ends when it closes.
void compareStrategies(QWidget& window, const memo::Rules& rules);

} // namespace guesswork::desktop

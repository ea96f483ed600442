#pragma once

#include "core/play/result.h"

class QWidget;

namespace guesswork::desktop {

/// Opens the statistics at the rules `inView`.
void showStatistics(QWidget& window, const AnyRules& inView);

} // namespace guesswork::desktop

#pragma once

#include "core/play/result.h"

#include <functional>

class QWidget;

namespace guesswork::desktop {

/// Opens the statistics at the rules `inView`. `waitForLog` is called on another thread, before the log is
/// read.
void showStatistics(QWidget& window, const AnyRules& inView, const std::function<void()>& waitForLog = [] {});

} // namespace guesswork::desktop

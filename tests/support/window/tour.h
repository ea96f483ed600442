#pragma once

#include "tests/support/window/player.h"

#include <functional>

namespace guesswork::test {

using Visit = std::function<void(const Player& player, const QString& stop, QWidget& window)>;

/// Starts the program and brings up each stage of each board, and then each dialog and window, in any
/// language. `prepare` runs first.
void tour(const std::string& language, const std::function<void(const Player&)>& prepare, const Visit& visit);

} // namespace guesswork::test

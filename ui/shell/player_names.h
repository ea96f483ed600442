#pragma once

#include <QString>

#include <array>

namespace guesswork::ui {

/// As typed. An empty name stands for "Player 1" or "Player 2" in whatever language is shown.
using Names = std::array<QString, 2>;

} // namespace guesswork::ui

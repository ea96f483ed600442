#pragma once

namespace guesswork {

/// How a game stands, from the guesser's side.
enum class Outcome { Playing, Won, Lost };

} // namespace guesswork

#pragma once

namespace guesswork {

/// What a move sounds like. It tells no more than the board shows.
enum class Cue { Row, Hit, Miss, Win, Loss };

} // namespace guesswork

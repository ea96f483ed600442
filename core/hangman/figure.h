#pragma once

#include "core/hangman/view.h"

namespace guesswork::hangman {

/// The strokes of the figure, in the order they are drawn.
enum class Stroke {
    Rope,
    Head,
    Trunk,
    LeftArm,
    LeftHand,
    RightArm,
    RightHand,
    LeftLeg,
    LeftFoot,
    RightLeg,
    RightFoot,
};

inline constexpr int strokeCount = static_cast<int>(Stroke::RightFoot) + 1;

/// How many strokes stand after `misses` of the `allowed`. Each miss adds some; the last adds the rest.
int strokesAfter(int misses, int allowed);

/// Whether the figure of this game has `stroke` yet.
bool isDrawn(Stroke stroke, const View& view);

} // namespace guesswork::hangman

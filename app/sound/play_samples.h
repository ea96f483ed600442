#pragma once

#include <QtGlobal>

namespace guesswork::sound {

inline constexpr int samplesPerSecond = 44'100;

/// Plays one channel of samples, and returns when they have been heard. Without an audio device it does
/// nothing.
extern "C" Q_DECL_EXPORT void guessworkPlaySamples(const qint16* samples, qsizetype count);

} // namespace guesswork::sound

#include "app/desktop/sound/tunes.h"

#include "app/sound/play_samples.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace guesswork::desktop {
namespace {

/// In semitones above middle C.
QList<int> notesOf(Cue cue) {
    switch (cue) {
    case Cue::Row: return {7};
    case Cue::Hit: return {12, 16};
    case Cue::Miss: return {-3};
    case Cue::Win: return {12, 16, 19, 24};
    case Cue::Loss: break;
    }
    return {7, 4, 0};
}

} // namespace

QList<qint16> tuneFor(Cue cue) {
    constexpr double middleC = 261.63; // Hertz.
    constexpr double loudness = 0.16 * std::numeric_limits<qint16>::max();
    constexpr int betweenNotes = sound::samplesPerSecond / 10;
    constexpr int noteLength = 3 * betweenNotes;
    constexpr double attack = sound::samplesPerSecond / 200.0; // A sudden start would click.
    const QList<int> notes = notesOf(cue);
    QList<qint16> samples((notes.size() - 1) * betweenNotes + noteLength);
    for (qsizetype note = 0; note < notes.size(); ++note) {
        const double step =
            2 * std::numbers::pi * middleC * std::exp2(notes[note] / 12.0) / sound::samplesPerSecond;
        for (int time = 0; time < noteLength; ++time) {
            const double envelope =
                std::min(1.0, time / attack) * std::pow(1 - static_cast<double>(time) / noteLength, 3);
            qint16& sample = samples[note * betweenNotes + time];
            sample = static_cast<qint16>(
                sample + loudness * envelope * (std::sin(step * time) + 0.2 * std::sin(2 * step * time)));
        }
    }
    return samples;
}

} // namespace guesswork::desktop

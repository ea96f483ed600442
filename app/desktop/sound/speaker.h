#pragma once

#include "core/play/cue.h"

#include <QThreadPool>

namespace guesswork::desktop {

/// Plays sound effects on a thread of its own. Where there is no sound module or no audio, it stays silent.
class Speaker {
public:
    Speaker();

    /// Whether this build has sound at all.
    static bool exists();
    /// Returns at once. While one effect plays, only the latest of those that follow waits for its turn.
    void play(Cue cue);

private:
    QThreadPool thread_;
};

} // namespace guesswork::desktop

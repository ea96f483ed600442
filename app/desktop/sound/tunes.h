#pragma once

#include "core/play/cue.h"

#include <QList>

namespace guesswork::desktop {

/// A few soft notes, like those of a toy xylophone. They are computed, so the project ships no recordings.
QList<qint16> tuneFor(Cue cue);

} // namespace guesswork::desktop

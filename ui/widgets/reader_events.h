#pragma once

namespace guesswork::ui {

/// Mends two faults in what Qt 6.4 tells screen readers: it sends the very letters that enter or leave a
/// masked field, and it reports a new name each time the same one is set, hundreds of times for each move.
void filterReaderEvents();

} // namespace guesswork::ui

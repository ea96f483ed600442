#pragma once

namespace guesswork::ui {

/// Works around two Qt 6.4 accessibility bugs: it sends screen readers the actual letters typed or deleted in
/// a masked field, and it reports a name change even if the name is the same, hundreds of times per move.
void filterReaderEvents();

} // namespace guesswork::ui

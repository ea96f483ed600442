#pragma once

class QWidget;

namespace guesswork::desktop {

/// Opens the dialog of the sheets that were saved or printed, which then looks after itself.
void openEarlierSheets(QWidget& parent);

} // namespace guesswork::desktop

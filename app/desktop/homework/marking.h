#pragma once

class QWidget;

namespace guesswork::desktop {

/// Asks for a homework file, and then opens the dialog that marks its receipts.
void markHomework(QWidget& window);

} // namespace guesswork::desktop

#pragma once

#include "core/play/page_view.h"

class QWidget;

namespace guesswork::desktop {

/// Opens the dialog of the certificate for the trail, which then looks after itself.
void openCertificate(QWidget& window, const OverviewView& view);

} // namespace guesswork::desktop

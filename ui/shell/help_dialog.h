#pragma once

#include "ui/widgets/dialog.h"

namespace guesswork::ui {

/// "How to play": a few numbered steps, an example if there is one, and the keys.
class HelpDialog : public Dialog {
    Q_OBJECT
public:
    HelpDialog(const QStringList& steps, QWidget* example, const QString& keys, QWidget* parent);
};

} // namespace guesswork::ui

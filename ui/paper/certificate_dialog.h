#pragma once

#include "ui/paper/sheet_dialog.h"

class QComboBox;
class QLineEdit;

namespace guesswork::ui {

/// Asks for the name on the certificate, and for the paper.
class CertificateDialog : public SheetDialog {
    Q_OBJECT
public:
    explicit CertificateDialog(QWidget* parent);

    [[nodiscard]] QString name() const;
    [[nodiscard]] Paper paperSize() const;

Q_SIGNALS:
    void changed();

private:
    QLineEdit* name_;
    QComboBox* paper_;
};

} // namespace guesswork::ui

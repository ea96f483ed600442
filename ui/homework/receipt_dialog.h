#pragma once

#include "ui/widgets/dialog.h"
#include "ui/widgets/label.h"

namespace guesswork::ui {

/// The end of a pupil's homework: the result, and the receipt to copy or save.
class ReceiptDialog : public Dialog {
    Q_OBJECT
public:
    ReceiptDialog(const QString& receipt, int solved, int items, int starts, QWidget* parent);

    void showMessage(const Message& message);

Q_SIGNALS:
    void copied();
    void saveWanted();

private:
    QLabel* note_;
};

} // namespace guesswork::ui

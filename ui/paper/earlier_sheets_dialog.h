#pragma once

#include "core/formats/records/kept_sheets.h"
#include "ui/paper/sheet_dialog.h"

class QListWidget;

namespace guesswork::ui {

/// The worksheets that were saved or printed, to be had again.
class EarlierSheetsDialog : public SheetDialog {
    Q_OBJECT
public:
    explicit EarlierSheetsDialog(QWidget* parent);

    /// Also chooses one of them, if there is any.
    void showSheets(std::vector<saving::KeptSheet> sheets);

Q_SIGNALS:
    void chosen(const std::string& id);
    void forgetWanted(const std::string& id);

private:
    void askToForget();

    std::vector<saving::KeptSheet> sheets_;
    QListWidget* list_;
    QPushButton* forget_ = nullptr;
};

} // namespace guesswork::ui

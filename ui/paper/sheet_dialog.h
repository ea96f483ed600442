#pragma once

#include "ui/paper/sheet_choices.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/label.h"

#include <memory>

namespace guesswork::ui {

namespace paper {
class Document;
}

class PagePreview;

/// A preview of a worksheet, with the buttons that print and save it.
class SheetDialog : public Dialog {
    Q_OBJECT
public:
    /// Whether the answer key is printed and saved by itself.
    [[nodiscard]] bool keepsKeyApart() const { return keepsKeyApart_; }

    /// Keeps the previous sheet visible while a new one is generated, but disables printing.
    void showMaking();
    /// Null if there is nothing to print.
    void showDocument(std::shared_ptr<const paper::Document> document, const Message& note);
    void showMessage(const Message& message);

Q_SIGNALS:
    void printWanted(guesswork::ui::Pages pages);
    void pdfWanted();

protected:
    SheetDialog(const QString& title, QWidget* parent);

    /// Puts `controls` beside the preview, above the note.
    void arrangeWith(QLayout* controls, int stretch);
    void keepKeyApart(bool apart);

private:
    QPushButton* addButton(const QString& caption, QDialogButtonBox::ButtonRole role);
    void allowDelivery(bool allowed);

    bool keepsKeyApart_ = true;
    bool hasKey_ = true;
    Label* note_;
    PagePreview* preview_;
    QPushButton* print_;
    QPushButton* printKey_;
    QPushButton* save_;
};

} // namespace guesswork::ui
